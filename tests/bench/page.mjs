// The longest main-thread task while a large puzzle is played, scrubbed, zoomed and scrolled.
import { setTimeout as sleep } from "node:timers/promises";
import { Visitor } from "../browser/visitor.mjs";
import { launchChromium } from "../support/browsers.mjs";

const SCREEN = { width: 1440, height: 900 };
const PLAY_MILLISECONDS = 2000;
const SCRUB_POINTS = 60;

/** No solver dies thousands of times, so each real death is delivered many times over. */
function repeatDeaths() {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(receive) {
      const repeat = (message) => {
        const times = message.data.event?.event === "death" ? 500 : 1;
        for (let time = 0; time < times; time++) receive(message);
      };
      set.call(this, receive && repeat);
    },
  });
}

const CASES = [
  { name: "10-move desert", at: "#desert", example: "One oasis", ready: /\/ 10$/ },
  { name: "37x16 desert", at: "#desert", example: "Six and a half million", ready: /\/ 6,5/ },
  { name: "1000x1000 maze", at: "#maze", example: "A million cells", ready: /\/ \d+,\d{3}$/ },
  { name: "256x256 lock", at: "#lock", example: "65,536 pins", ready: /\/ \d+,\d{3}$/ },
  { name: "3,000 deaths", at: "#desert", setUp: repeatDeaths, ready: /\/ 89$/, list: "#deaths" },
];

function watchTasks() {
  window.longest = 0;
  window.framesDrawn = 0;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  const count = () => requestAnimationFrame(count) && window.framesDrawn++;
  count();
}

async function scrub({ page }) {
  const { x, y, width, height } = await (await page.$("#scrub")).boundingBox();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: SCRUB_POINTS });
  await page.mouse.move(x + width / 2, y + height / 2, { steps: SCRUB_POINTS / 2 });
  await page.mouse.up();
}

async function wheel(user, selector, deltaY, turns) {
  await user.page.hover(selector);
  for (let turn = 0; turn < turns; turn++) {
    await user.page.mouse.wheel({ deltaY });
    await user.painted();
  }
}

const browser = await launchChromium();
const rows = {};
for (const { name, example, ready, list = "#steps", ...arrival } of CASES) {
  const user = await Visitor.arrive(browser, { ...arrival, screen: SCREEN });
  if (example) await user.example(example);
  await user.sees("#counter", ready);
  await user.sees("#profile-name", /./);
  await user.page.evaluate(watchTasks);
  const measure = async (act) => {
    await user.page.evaluate(() => Object.assign(window, { longest: 0, framesDrawn: 0 }) && null);
    const started = performance.now();
    await act();
    await user.painted();
    const [longest, frames] = await user.page.evaluate(() => [window.longest, window.framesDrawn]);
    const rate = Math.round((1000 * frames) / (performance.now() - started));
    // Chromium reports only the tasks that pass 50 ms.
    return `${longest ? Math.round(longest) : "<50"} ms, ${rate} fps`;
  };
  rows[name] = {
    play: await measure(() => sleep(PLAY_MILLISECONDS)),
    scrub: await measure(() => scrub(user)),
    scroll: await measure(() => wheel(user, list, 900, 30)),
    zoom: await measure(() => wheel(user, "#canvas", -100, 30)),
  };
  await user.leave();
}
await browser.close();
console.log("The longest main-thread task, and frames a second");
console.table(rows);
