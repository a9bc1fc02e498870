// In Chromium, Firefox and WebKit, with the real keyboard and clipboard: after a paste, Ctrl+Z and
// Ctrl+Y mean the page's one history, from every control.
import assert from "node:assert/strict";
import { test } from "node:test";
import { answerShown, textOf, typedText } from "../support/scripted.mjs";
import { until } from "../support/until.mjs";
import { addressesOf, ENGINES } from "./engines.mjs";

const PASTED = "S...E\n.....\n.....\n";
const CONTROLS = "button, input, select, textarea, summary, canvas[tabindex], [role=listbox]";

const shows = (page, text) => until(async () => (await typedText(page)) === text);

async function withControl({ keyboard }, key) {
  await keyboard.down("Control");
  await keyboard.press(key);
  await keyboard.up("Control");
}

async function click(page, selector) {
  const middle = await page.evaluate((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }, selector);
  await page.mouse.click(...middle);
}

/** Copies from a field of the test's own, and pastes over the whole text. */
async function paste(page, text) {
  await page.evaluate((value) => {
    const area = Object.assign(document.createElement("textarea"), { id: "copied", value });
    document.body.prepend(area);
    area.focus();
    area.select();
  }, text);
  await withControl(page, "c");
  await page.evaluate(() => document.getElementById("copied").remove());
  await click(page, "#fields textarea");
  await withControl(page, "a");
  await withControl(page, "v");
}

/** Gives the focus to each control on the screen in turn, and returns how many there were. */
async function fromEveryControl(page, act) {
  const count = await page.evaluate((all) => {
    const isShown = (each) => each.getClientRects().length > 0 && !each.disabled;
    window.controls = [...document.querySelectorAll(all)].filter(isShown);
    return window.controls.length;
  }, CONTROLS);
  for (let index = 0; index < count; index++)
    await act(() => page.evaluate((index) => window.controls[index].focus(), index));
  return count;
}

for (const [engine, launch] of Object.entries(ENGINES))
  test(engine, async (t) => {
    const { served } = await addressesOf(t);
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    await page.goto(served);
    await answerShown(page, 89);
    const example = await typedText(page);
    await paste(page, PASTED);
    await answerShown(page, 4);
    await click(page, "#mode-edit");
    await click(page, "#canvas");
    await until(async () => (await typedText(page)) !== PASTED);
    const painted = await typedText(page);

    const inEdit = await fromEveryControl(page, async (focus) => {
      await focus();
      await withControl(page, "z");
      await shows(page, PASTED);
      await focus();
      await withControl(page, "y");
      await shows(page, painted);
    });
    assert.ok(inEdit > 15);

    await click(page, "#fields textarea");
    for (const [key, text] of Object.entries({ z: example, y: painted })) {
      await withControl(page, key);
      await shows(page, PASTED);
      await withControl(page, key);
      await shows(page, text);
    }

    const counts = (count) => until(async () => (await textOf(page, "#count")) === count);
    await answerShown(page, 4);
    await click(page, "#mode-play");
    await counts("0 moves");
    await click(page, "[aria-label=Right]");
    await counts("1 move");
    await fromEveryControl(page, async (focus) => {
      await focus();
      await withControl(page, "z");
      await withControl(page, "z");
      await counts("0 moves");
      await withControl(page, "y");
      await counts("1 move");
      assert.equal(await typedText(page), painted);
    });
  });
