// In Chromium, Firefox and WebKit, served and from disk: released drafts move in, work outlasts a
// reload and Back, and two tabs that change one puzzle keep both versions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { RELEASED_DRAFTS } from "../kept/released.mjs";
import { answerShown, paste, textOf, typedText } from "../support/scripted.mjs";
import { until } from "../support/until.mjs";
import { addressesOf, ENGINES } from "./engines.mjs";

const click = (page, id) => page.evaluate((id) => document.getElementById(id).click(), id);
const shows = (page, text) => until(async () => (await typedText(page).catch(() => null)) === text);

async function reload(page) {
  await page.evaluate(() => {
    window.isOld = true;
    setTimeout(() => location.reload());
  });
  const isReady = () => !window.isOld && document.querySelector("#stage[aria-busy=false]") !== null;
  await until(() => page.evaluate(isReady).catch(() => false));
}

/** Types at the end of the text. */
const append = (page, text) =>
  page.evaluate((text) => {
    const area = document.querySelector("#fields textarea");
    area.setSelectionRange(area.value.length, area.value.length);
    area.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertText" }));
    area.value += text;
    area.dispatchEvent(new InputEvent("input", { inputType: "insertText" }));
  }, text);

async function listed(page) {
  await click(page, "mine");
  const count = () => document.querySelector("#mine-list[aria-busy=false]")?.children.length;
  const rows = await until(() => page.evaluate(count));
  await page.evaluate(() => document.getElementById("mine-dialog").close());
  return rows;
}

async function migrates(page, address) {
  await page.evaluate((items) => void Object.assign(localStorage, items), RELEASED_DRAFTS);
  await page.goto(`${address}?again`);
  await shows(page, "S....E\n");
  await reload(page);
  assert.equal(await typedText(page), "S....E\n");
  assert.equal(await page.evaluate(() => localStorage["wayout.draft.desert"] ?? null), null);
}

async function keepsWork(page, text) {
  const before = await listed(page);
  await paste(page, "desert", text);
  await answerShown(page, 3);
  await click(page, "mode-play");
  await page.evaluate(() =>
    document
      .getElementById("canvas")
      .dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true })),
  );
  const hasMove = () => until(async () => (await textOf(page, "#steps code")) === "R+0");
  await hasMove();
  await reload(page);
  await hasMove();
  await page.evaluate(() => history.go(-2));
  await shows(page, "S....E\n");
  await page.evaluate(() => history.go(1));
  await shows(page, text);
  await append(page, "....\n");
  await reload(page);
  assert.equal(await typedText(page), `${text}....\n`);
  assert.equal(await listed(page), before + 1);
}

async function keepsBoth(page, other, address) {
  const [text, before] = [await typedText(page), await listed(page)];
  await other.goto(address);
  await shows(other, text);
  await append(other, ".1..");
  await append(page, ".2..");
  for (const each of [page, other]) await reload(each);
  assert.deepEqual([await typedText(page), await typedText(other)], [`${text}.2..`, `${text}.1..`]);
  assert.equal(await listed(other), before + 1);
}

for (const [engine, launch] of Object.entries(ENGINES))
  for (const place of ["served", "the single file, from disk"])
    test(`${engine}, ${place}`, async (t) => {
      const address = (await addressesOf(t))[place];
      const browser = await launch();
      t.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(address);
      await answerShown(page, 89);
      await migrates(page, address);
      await keepsWork(page, "S..E\n");
      await keepsBoth(page, await browser.newPage(), address);
    });
