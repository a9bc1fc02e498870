// The hosted site in Chromium: offline, and across a new deployment.
import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, cpSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../support/browsers.mjs";
import { answerShown, drop, paste, textOf, typedText } from "../support/scripted.mjs";
import { scratchFolder } from "../support/shell.mjs";
import { until } from "../support/until.mjs";
import { deploy, isSecondVersion, newVisitor, startHost, visit } from "./deployment.mjs";

const browser = await launchChromium();
after(() => browser.close());

const DESERT = "S......E";
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** A first visit, with a puzzle typed in. */
async function firstVisit(t) {
  const host = await startHost(t);
  const visitor = await newVisitor(t, browser);
  const page = await visit(visitor, host.url);
  await answerShown(page, 89);
  await paste(page, "desert", DESERT);
  await answerShown(page, 13);
  return { host, visitor, page };
}

async function assertShows(page, { second }) {
  await answerShown(page, 13);
  assert.equal(await typedText(page), DESERT);
  assert.equal(await isSecondVersion(page), second);
}

test("after one visit the page loads with the server stopped", async (t) => {
  const { host, visitor, page } = await firstVisit(t);
  assert.equal(await textOf(page, "#notice"), "", "a first visit is no update");
  await page.close();
  host.stop();
  for (const ending of ["", "index.html", "?from=chat#desert"])
    await assertShows(await visit(visitor, host.url + ending), { second: false });
});

test("a server that never answers is not waited for", async (t) => {
  const { host, visitor } = await firstVisit(t);
  host.stop();
  const silent = createServer((socket) => t.after(() => socket.destroy()));
  await once(silent.listen(new URL(host.url).port, "127.0.0.1"), "listening");
  t.after(() => silent.close());
  await assertShows(await visit(visitor, host.url), { second: false });
});

test("an open page offers a new deployment, and keeps its text", async (t) => {
  const { host, page } = await firstVisit(t);
  await deploy(host.folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await until(async () => /new version/.test(await textOf(page, "#notice")));
  await assertShows(page, { second: false });
  await drop(page, "Not a puzzle");
  await until(async () => /new version.*not opened/.test(await textOf(page, "#notice")));
  await Promise.all([page.waitForNavigation(), page.click("#notice ::-p-text(Reload)")]);
  await assertShows(page, { second: true });
});

test("while offline, the link to the single file says why it does nothing", async (t) => {
  const { page } = await firstVisit(t);
  await page.setOfflineMode(true);
  await page.click("#help");
  await page.click("#offline-link");
  await page.waitForSelector("#offline-fault", { visible: true });
  assert.match(await textOf(page, "#offline-fault"), /You are offline/);
});

test("a returning visitor gets a new deployment at once, and then offline too", async (t) => {
  const { host, visitor, page } = await firstVisit(t);
  const [oldCache] = await cacheNames(page);
  await page.close();
  await deploy(host.folder);
  const again = await visit(visitor, host.url);
  await assertShows(again, { second: true });
  await until(async () => !(await cacheNames(again)).includes(oldCache));
  assert.equal((await cacheNames(again)).length, 1);
  assert.equal(await textOf(again, "#notice"), "", "this page is already the new one");
  host.stop();
  await assertShows(await visit(visitor, host.url), { second: true });
});

test("half a deployment is not kept", async (t) => {
  const { host, visitor, page } = await firstVisit(t);
  const before = await cacheNames(page);
  const next = scratchFolder();
  await deploy(next);
  copyFileSync(join(next, "service-worker.js"), join(host.folder, "service-worker.js"));
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
  assert.equal(fate, "redundant");
  assert.deepEqual(await cacheNames(page), before);
  host.stop();
  await assertShows(await visit(visitor, host.url), { second: false });
});

test("another copy on the same host leaves this one's cache alone", async (t) => {
  const { host, visitor } = await firstVisit(t);
  cpSync(host.folder, join(host.root, "some"), { recursive: true });
  await deploy(join(host.root, "some"));
  await visit(visitor, `${host.origin}some/`);
  host.stop();
  await assertShows(await visit(visitor, host.url), { second: false });
});

test("a cache that the browser has deleted is filled again", async (t) => {
  const { host, visitor, page } = await firstVisit(t);
  const [name] = await cacheNames(page);
  const fileCount = () =>
    page.evaluate(async (name) => (await (await caches.open(name)).keys()).length, name);
  const files = await fileCount();
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await until(async () => (await fileCount()) === files);
  host.stop();
  await assertShows(await visit(visitor, host.url), { second: false });
});

test("the host's headers reach the page, online and offline", async (t) => {
  const { host, page } = await firstVisit(t);
  for (const change of [() => {}, host.stop]) {
    change();
    const response = await page.reload();
    assert.ok(response.fromServiceWorker());
    assert.equal(response.headers()["x-frame-options"], "SAMEORIGIN");
  }
});
