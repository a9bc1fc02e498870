// The npm package, installed outside the checkout from a tarball and from a git URL.
import assert from "node:assert/strict";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blocksIn } from "../support/docs.mjs";
import { ROOT, scratchFolder, shell } from "../support/shell.mjs";
import { freshCheckout, succeed } from "./checkout.mjs";

const TSC = `${join(ROOT, "node_modules/.bin/tsc")} --strict --module nodenext --target es2022`;

function install(source, flags) {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  succeed(`npm install --no-audit --no-fund ${flags} ${source}`, project);
  return project;
}

function checkInstalled(project) {
  copyFileSync(new URL("consumer.ts", import.meta.url), join(project, "consumer.ts"));
  assert.equal(succeed(`${TSC} consumer.ts && node consumer.js`, project), "20 >> 1 empty\n");

  const [example] = blocksIn("docs/interfaces.md", "js");
  const shown = [...example.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g)].map((match) => match[1]);
  writeFileSync(join(project, "example.js"), example);
  assert.equal(succeed("node example.js", project), shown.join(""));

  const site = readdirSync(join(project, "node_modules/wayout/dist"));
  assert.deepEqual(site, readdirSync(join(ROOT, "dist")));
}

test("the tarball installs with no script run and nothing fetched", () => {
  const folder = scratchFolder();
  const [packed] = JSON.parse(succeed(`npm pack --json --pack-destination ${folder}`, ROOT));
  checkInstalled(install(join(folder, packed.filename), "--ignore-scripts --offline"));
});

test("a git URL installs", () => {
  const repository = freshCheckout();
  const author = "-c user.name=Test -c user.email=test@example.invalid";
  succeed(`git init --quiet && git add . && git ${author} commit --quiet -m Test`, repository);
  checkInstalled(install(`git+file://${repository}`, "--prefer-offline --allow-git=all"));
});

test("where a tool is missing, npm names the command and installs nothing", () => {
  const tools = scratchFolder();
  const link = (name) => `ln -s "$(command -v ${name})" ${tools}/${name}`;
  const present = "sh make node npm id find uname cut tr grep sort paste dirname mkdir cmp mv rm";
  succeed(present.split(" ").map(link).join("\n"));
  for (const installer of ["apt-get", "sudo"])
    writeFileSync(join(tools, installer), `#!/bin/sh\n: > ${tools}/called\n`, { mode: 0o755 });
  const { status, stderr } = shell(`PATH=${tools} npm run prepare`, freshCheckout());
  assert.notEqual(status, 0);
  assert.match(stderr, /apt-get install emscripten/);
  assert.ok(!readdirSync(tools).includes("called"));
});
