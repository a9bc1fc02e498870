// The command line itself: help, usage errors and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { run, runJson } from "../support/product.mjs";
import { scratchFile, scratchFolder, shell } from "../support/shell.mjs";

const MAZE = "#####\n#S.E#\n#####\n";
const CONTROL = /[^\P{Cc}\n\t]|[\u202a-\u202e]/u;

test("--version agrees with the package", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url)));
  assert.equal(run(["--version"]).stdout, `wayout ${version}\n`);
});

test("every example in --help runs", () => {
  const { stdout, status } = run(["maze", "--help"]);
  assert.equal(status, 0);
  const examples = stdout.match(/Examples:\n((?: {2}.*\n)+)/)[1];
  const ran = shell(examples, scratchFolder());
  assert.equal(ran.status, 0, ran.stderr);
  assert.match(ran.stdout, /^Valid\./m);
});

for (const [args, code, message] of [
  [[], "usage", /Name a puzzle/],
  [["sudoku"], "usage", /no puzzle "sudoku"/],
  [["check", "check"], "usage", /no puzzle "check"/],
  [["check", "maze", "a"], "usage", /two files/],
  [["check", "desert", "a", "b", "--after", "c"], "usage", /whole answer is checked/],
  [["check", "maze", "-", "-"], "usage", /Only one/],
  [["check", "maze", "a", "b", "c"], "usage", /two files/],
  [["maze", "a", "b", "--svg"], "usage", /one puzzle/],
  [["maze", "--no-answer"], "usage", /needs --svg/],
  [["lock", "--threads", "0"], "bad-option", /from 1/],
  [["generate", "maze", "a"], "usage", /extra argument "a"/],
  [["maze", "--fast"], "usage", /no option "--fast"/],
  [["maze", "-x"], "usage", /no option "-x"/],
  [["maze", "--effort"], "usage", /needs a value/],
  [["maze", "--effort=hard"], "bad-option", /"hard"; expected quick, normal, deep or max/],
  [["maze", "--start", "0,0"], "bad-option", /counted from 1/],
  [["maze", "no-such-file"], "unreadable-file", /No such file/],
  [["maze", "."], "unreadable-file", /directory/],
]) {
  test(`refuses: wayout ${args.join(" ")}`, () => {
    const plain = run(args);
    assert.deepEqual([plain.status, plain.stdout], [2, ""]);
    assert.match(plain.stderr, message);
    const json = run(["--json", ...args]);
    const error = JSON.parse(json.stdout);
    assert.deepEqual([json.status, json.stderr], [2, ""]);
    assert.deepEqual([error.event, error.code, error.line], ["error", code, null]);
    assert.match(error.message, message);
  });
}

test("--json counts even when it follows the fault", () => {
  assert.equal(runJson(["maze", "--fast"])[0].code, "usage");
});

test("a file, a dash and standard input are the same", () => {
  for (const args of [[], ["-"], [scratchFile(MAZE)], ["--", scratchFile(MAZE)]])
    assert.equal(run(["maze", ...args], MAZE).stdout, ">>\n");
});

test("an option's value may follow an equals sign, or begin with a dash", () => {
  assert.equal(run(["maze", "--start=2,3"], MAZE).stdout, ">\n");
  assert.equal(run(["maze", "--wall", "-#"], MAZE).stdout, ">>\n");
});

test("an error names the file, the line and the column", () => {
  const file = scratchFile("S...\n.x..\n...E\n");
  assert.ok(run(["desert", file]).stderr.startsWith(`wayout: ${file}: line 2, column 2: `));
  const [error] = runJson(["desert", file]);
  assert.deepEqual([error.file, error.line, error.column], [file, 2, 2]);
});

test("no control character reaches the terminal", () => {
  const controls = "\x1b[2J\x07\x9b\x7f\u202e";
  for (const [args, input] of [
    [[controls]],
    [["maze", `--${controls}`]],
    [["maze", "--effort", controls]],
    [["maze", controls]],
    [["maze", "--wall", `#${controls}`], MAZE],
    [["maze", "--draw"], `My own favourite maze ${controls}\n${MAZE}`],
    [["desert"], "S...\n.\x1b..\n...E\n"],
    [["lock"], "1 0\n0 \x9b\n\n0 1\n0 0\n"],
    [["check", "maze", scratchFile(MAZE), "-"], `>${controls}`],
  ])
    for (const format of [[], ["--json"]]) {
      const { stdout, stderr } = run([...format, ...args], input);
      assert.notEqual(stdout + stderr, "");
      assert.doesNotMatch(stdout + stderr, CONTROL);
    }
});

test("a file name that is not UTF-8 is shown safely", () => {
  assert.match(shell("wayout maze $'a\\x9bb'").stderr, /^wayout: a\ufffdb: /);
  assert.equal(JSON.parse(shell("wayout maze --json $'a\\x9bb'").stdout).file, null);
});
