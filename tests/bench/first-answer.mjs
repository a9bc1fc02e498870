// From opening the page to its first answer, with the processor slowed fourfold.
import { pathToFileURL } from "node:url";
import { launchChromium } from "../support/browsers.mjs";
import { median, TREES } from "./support/trees.mjs";

const VISITS = 7;
const SLOWDOWN = 4;

/** Runs in the page, and notes the first frame whose headline has a count. */
function watchHeadline() {
  window.answered = new Promise((resolve) => {
    new MutationObserver(() => {
      if (/\d (moves|steps)/.test(document.getElementById("headline")?.textContent))
        requestAnimationFrame(() => resolve(performance.now()));
    }).observe(document, { childList: true, characterData: true, subtree: true });
  });
}

async function visit(browser, address) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 860 });
  await page.emulateCPUThrottling(SLOWDOWN);
  await page.evaluateOnNewDocument(watchHeadline);
  await page.goto(address);
  const milliseconds = await page.evaluate(() => window.answered);
  await context.close();
  return milliseconds;
}

const browser = await launchChromium();
const times = TREES.map(() => []);
for (let turn = 0; turn < VISITS; turn++)
  for (const [index, { root }] of TREES.entries())
    times[index].push(await visit(browser, pathToFileURL(`${root}/dist/wayout.html`).href));
await browser.close();

const medians = times.map(median);
console.log(`Milliseconds to the first answer, the median of ${VISITS} first visits`);
console.table(
  TREES.map(({ name }, index) => ({
    tree: name,
    milliseconds: Math.round(medians[index]),
    ratio: (medians[index] / medians[0]).toFixed(2),
  })),
);
