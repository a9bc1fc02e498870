// The module in a browser, where solveAsync runs in the browser's own workers.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { serve } from "../../web/tools/server.js";
import { launchChromium } from "../support/browsers.mjs";
import { wayout } from "../support/product.mjs";
import { ROOT, scratchFolder } from "../support/shell.mjs";

const MODULE = join(ROOT, "dist/wayout.mjs");

test("solveAsync takes a worker a core, and gives the answer of solve", async (t) => {
  const folder = scratchFolder();
  copyFileSync(MODULE, join(folder, "wayout.mjs"));
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>A host</title>");
  const [server, browser] = await Promise.all([serve(folder), launchChromium()]);
  t.after(() => Promise.all([server.close(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(server.url);

  const lock = wayout.generate("lock", { size: 12 });
  const { result, aborted, workers } = await page.evaluate(async (lock) => {
    const workers = { started: 0, ended: 0 };
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    window.Worker = class extends Worker {
      number = ++workers.started;
      terminate() {
        workers.ended++;
        super.terminate();
      }
    };
    const wayout = await (await import("./wayout.mjs")).load();
    const result = await wayout.solveAsync("lock", lock, { effort: "deep" });
    const signal = AbortSignal.abort();
    const aborted = await wayout.solveAsync("lock", lock, { effort: "max", signal });
    return { result, aborted, workers };
  }, lock);
  assert.deepEqual(result, wayout.solve("lock", lock, { effort: "deep" }));
  assert.ok(wayout.check("lock", lock, aborted.answer).valid);
  assert.deepEqual(workers, { started: 3, ended: 1 }, "only the aborted worker is ended");
});

test("a bundler for browsers takes the module as it is", async () => {
  const options = { bundle: true, platform: "browser", format: "esm", write: false };
  const { errors, warnings } = await build({ entryPoints: [MODULE], ...options });
  assert.deepEqual([...errors, ...warnings], []);
});
