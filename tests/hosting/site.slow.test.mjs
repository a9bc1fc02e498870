// What is in dist/: its policy, and that it installs as an app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../support/browsers.mjs";
import { answerShown, paste } from "../support/scripted.mjs";
import { ROOT } from "../support/shell.mjs";
import { startHost, visit } from "./deployment.mjs";

const browser = await launchChromium();
after(() => browser.close());

const singleFile = readFileSync(join(ROOT, "dist/wayout.html"));

test("the hosted page installs as an app, and offers the single file", async (t) => {
  const page = await visit(browser, (await startHost(t)).url);
  const devtools = await page.createCDPSession();
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
  const address = await page.$eval("#offline-copy:not([hidden]) a[download]", (link) => link.href);
  assert.ok(singleFile.equals(Buffer.from(await (await fetch(address)).arrayBuffer())));
  await page.close();
});

for (const file of ["index.html", "wayout.html"])
  test(`the policy of ${file} allows the page and nothing else`, async (t) => {
    const host = await startHost(t);
    const page = await browser.newPage();
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    await page.goto(host.url + file);
    await answerShown(page, 89);
    assert.deepEqual(complaints, []);

    const blocked = await page.evaluate(async () => {
      const directives = new Set();
      const all = new Promise((resolve) =>
        addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
          if (directives.add(effectiveDirective).size === 3) resolve();
        }),
      );
      for (const [tag, textContent] of [
        ["script", "document.title = 'ran'"],
        ["style", "body { display: none }"],
      ])
        document.body.append(Object.assign(document.createElement(tag), { textContent }));
      await fetch("manifest.webmanifest").catch(() => {});
      await all;
      return [...directives].sort();
    });
    assert.deepEqual(blocked, ["connect-src", "script-src-elem", "style-src-elem"]);
    await page.close();
  });

test("the hosted page works with every kind of storage blocked", async (t) => {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.evaluateOnNewDocument(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await page.goto((await startHost(t)).url);
  await answerShown(page, 89);
  await paste(page, "desert", "S......E");
  await answerShown(page, 13);
  assert.deepEqual(errors, []);
  await page.close();
});
