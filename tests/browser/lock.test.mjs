import assert from "node:assert/strict";
import { visits } from "./visitor.mjs";

const visit = visits();
const at = "#lock";
const START = "#fields .field:first-child textarea";
const TARGET = "#fields .field:last-child textarea";
const FIRST = "1 0 0 1    0 0 0 0\n0 1 1 0 -> 0 0 0 0\n0 1 1 0 -> 1 1 1 1\n1 0 0 1    1 1 1 1\n";
const digits = async (user, field) => (await user.text(field)).replace(/\s/g, "");

visit("pasting both matrices into one field fills both", { at }, async (user) => {
  await user.paste(FIRST, TARGET);
  await user.sees("#headline", /2 steps\s+shortest possible/);
  await user.sees("#details", /score (under )?[\d.,]+ \(ms × steps\)/);
  await user.until(() => digits(user, START), "1001011001101001");
  await user.until(() => digits(user, TARGET), "0000000011111111");
  await user.scrub(0.5);
  await user.sees("#counter", "1 / 2");
});

visit("paints with a running count of 1s, and scrambles", { at }, async (user) => {
  await user.paste("100\n000\n000\n\n000\n000\n001\n");
  await user.sees("#count", "1 step");
  await user.click("#mode-edit");
  await user.sees("#tool", /1 one in each/);
  await user.drag([0.5, 1.5], [2.5, 1.5]);
  await user.sees("#tool", /4 ones in the start, but 1 in the target/);
  await user.sees("#error", /4[\s\S]*1/);
  await user.drag([4.2, 0.5], [6.2, 0.5]);
  await user.sees("#tool", /4 ones in each/);
  await user.until(() => digits(user, TARGET), "111000001");
  await user.sees("#count", /^\d steps?$/);
  await user.paste("1", "#tool input");
  await user.click("#tool button");
  await user.sees("#notice", /Undo/);
  await user.sees("#count", "1 step");
  await user.until(() => digits(user, TARGET), "111000001");
});

visit("plays to the end with an undo and a hint", { at }, async (user) => {
  await user.paste(FIRST);
  await user.sees("#count", "2 steps");
  await user.click("#mode-play");
  await user.drag([0.5, 0.5], [2.5, 1.5]);
  await user.page.waitForSelector("[data-operation=rotate-right]:disabled");
  await user.click("[data-operation=flip-horizontal]");
  await user.sees("#steps code", "flip-horizontal 1,1 2,3");
  await user.click("#game-undo");
  await user.sees("#count", "0 steps");
  await user.page.focus("#canvas");
  await user.keys(
    "ArrowUp",
    "ArrowRight",
    ...Array(3).fill(["Shift+ArrowDown", "Shift+ArrowLeft"]).flat(),
  );
  await user.click("[data-operation=cycle-up]");
  await user.sees("#steps code", "cycle-up 1,1 4,4 by 1");
  await user.click("#hint");
  await user.sees("#advice", /^Hint: /);
  await user.click("#hint");
  await user.sees("#advice", "You did it in 2 steps, with hints.");
});

visit("checks a wrong answer", { at }, async (user) => {
  await user.check("flip-vertical 1,1 2,5\nrotate-right 1,1 2,3\n");
  await user.sees("#headline", /1 step\s+checked answer: not valid\s+Line 2[\s\S]*square/);
});

visit("an error in the second field leads there", { at }, async (user) => {
  await user.paste("1 0\n0 0", START);
  await user.paste("0 0\n0 2", TARGET);
  await user.sees("#error", /column 3/);
  await user.click("#error button");
  await user.keys("1");
  await user.sees(TARGET, "0 0\n0 1");
  await user.sees("#count", "1 step");
});

visit("two fields that are filled in one instant both keep their text", { at }, async (user) => {
  await user.page.$$eval("#fields textarea", (areas) => {
    for (const [index, area] of areas.entries()) {
      area.value = ["1 0\n0 0", "0 0\n0 1"][index];
      area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
    }
  });
  await user.sees("#count", "1 step");
  await user.sees("#fields textarea", "1 0\n0 0\n0 0\n0 1");
});

visit("Stop keeps the best answer, and the next solve works", { at }, async (user) => {
  await user.example("A vault");
  await user.sees("#counter", /\/ \d{3}$/);
  await user.page.select("#effort", "max");
  await user.sees("#badge", "best so far");
  await user.click("#solve");
  await user.sees("#headline", /\d{3} steps\s+best so far[\s\S]*stopped/);
  await user.sees("#counter", /\/ \d{3}$/);
  await user.example("first lock");
  await user.sees("#count", "2 steps");
});

visit("a long solve cannot overwrite a newer puzzle's result", { at }, async (user) => {
  await user.example("The contest");
  await user.sees("#counter", /\/ \d\d$/);
  await user.page.select("#effort", "deep");
  await user.sees("#badge", "best so far");
  await user.paste(FIRST);
  await user.sees("#headline", /2 steps\s+shortest possible/);
  await user.until(() => user.page.workers().length <= 4, true);
  await user.sees("#counter", "2 / 2");
  await user.sees("#count", "2 steps");
});

function fixSeed() {
  const { getRandomValues } = Crypto.prototype;
  crypto.getRandomValues = (numbers) =>
    numbers instanceof Uint32Array ? numbers.fill(1) : getRandomValues.call(crypto, numbers);
}

visit("hints keep to a scramble's steps", { at, setUp: fixSeed }, async (user) => {
  await user.example("A vault");
  await user.sees("#facts", /^64/);
  await user.click("#mode-edit");
  await user.paste("12", "#tool input");
  await user.click("#tool button");
  await user.sees("#mine-name", "Scrambled by 12 steps");
  await user.sees("#headline", /12 steps\s+shortest known/);
  assert.doesNotMatch(await user.text("#details"), /score/, "the solver did not earn it");
  await user.click("#mode-play");
  await user.sees("#details", "best known 12");
  await user.keys(...Array(2 * 12).fill("h"));
  await user.sees("#advice", /^You did it in 12 steps/);
});

function countWorkers() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  const { postMessage } = Worker.prototype;
  window.sharers = new Set();
  Worker.prototype.postMessage = function count(message, ...rest) {
    if (message.name === "runPart") window.sharers.add(this);
    postMessage.call(this, message, ...rest);
  };
}

visit("a deep search has a worker for each core", { at, setUp: countWorkers }, async (user) => {
  await user.example("The contest");
  await user.sees("#details", /at normal effort/);
  await user.click("#solve");
  await user.until(() => user.page.evaluate(() => window.sharers.size), 4);
});
