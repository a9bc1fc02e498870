import assert from "node:assert/strict";
import { wayout } from "../support/product.mjs";
import { PHONE, visits } from "./visitor.mjs";

const visit = visits();
const at = "#maze";
const BEND = [" +--+--+--+", "I      |   U", " +--+  +  +", " |        |", " +--+--+--+", ""].join(
  "\n",
);

visit("says beside the result what it guessed", { at }, async (user) => {
  await user.paste("0 0 1\n1 0 1\n1 0 0\n");
  await user.sees(
    "#headline",
    /4 steps.*from the top left to the bottom right, taking "1" as wall/s,
  );
});

visit("solves a pasted maze, and steps through it by keyboard", { at }, async (user) => {
  await user.paste(BEND);
  await user.sees("#headline", /6 steps\s+shortest possible/);
  await user.sees("#steps code", [...">>v>^>"].join("\n"));
  await user.click("#route-alone");
  await user.scrub(0.5);
  await user.sees("#counter", "3 / 6");
  await user.page.focus("#canvas");
  await user.keys("ArrowRight");
  await user.sees("#counter", "4 / 6");
  await user.sees("#announcer", "4 of 6. Next: go up.");
  assert.equal(String(await user.download("#save-answer")), ">>v>^>\n");
  await user.click("#save-picture");
  assert.equal((await user.download("#save-png")).toString("latin1", 1, 4), "PNG");
});

visit("the route follows walls and ends as they are dragged", { at }, async (user) => {
  await user.paste(BEND);
  await user.sees("#count", "6 steps");
  await user.click("#mode-edit");
  await user.drag([2, 0.5]);
  await user.sees("#count", "4 steps");
  await user.drag([2, 0.5], [2, 1.5]);
  await user.sees("#headline", /No way out[\s\S]*4 cells can be reached/);
  await user.drag([3.5, 0.5], [3.5, 2.5], [0.5, 2.5]);
  await user.sees("#count", "5 steps");
  assert.equal(wayout.solve("maze", await user.text("#fields textarea")).answer, ">>v<v");
  await user.drag([-0.5, 0.5], [1.5, 0.5]);
  await user.sees("#count", "3 steps");
});

visit("edits tiles by keyboard alone", { at }, async (user) => {
  await user.paste("#####\n#S#E#\n#...#\n#####\n");
  await user.sees("#count", "4 steps");
  await user.click("#mode-edit");
  await user.keys("ArrowDown", "ArrowRight", "ArrowRight", "Space");
  await user.sees("#count", "2 steps");
});

visit("plays to the end with a hint and an undo", { at }, async (user) => {
  await user.paste(BEND);
  await user.sees("#count", "6 steps");
  await user.click("#mode-play");
  await user.keys("ArrowRight", "ArrowDown");
  await user.sees("#advice.remark", /wall/);
  await user.keys("ArrowRight", "ArrowDown", "ArrowLeft", "Control+z", "h");
  await user.sees("#advice", "Hint: go right.");
  await user.keys("h", "ArrowUp", "ArrowRight");
  await user.sees("#advice", "You did it in 6 steps, with hints.");
});

visit("plays by swiping, and zooms by pinching", { at, screen: PHONE }, async (user) => {
  await user.page.tap("#mode-play");
  await user.sees("#count", "0 steps");
  await user.painted();
  const [[x, y]] = await user.pixels([[4, 4]]);
  const finger = await user.page.touchscreen.touchStart(x, y);
  await finger.move(x + 40, y);
  await finger.end();
  await user.sees("#announcer", "go right");
  await user.page.$eval("#game-undo", (undo) => undo.click());
  await user.sees("#count", "0 steps");
  const before = await user.picture();
  const left = await user.page.touchscreen.touchStart(x - 20, y);
  const right = await user.page.touchscreen.touchStart(x + 20, y);
  await right.move(x + 90, y);
  await left.end();
  await right.end();
  await user.until(async () => (await user.picture()) === before, false);
  await user.sees("#count", "0 steps");
  // A tap so soon after a quick gesture would only stop its momentum.
  await user.keys("f");
  await user.until(async () => (await user.picture()) === before, true);
});

visit("checks a wrong answer", { at }, async (user) => {
  await user.check(">>^>>");
  await user.sees("#headline", /2 steps\s+checked answer: not valid\s+Line 1, column 3/);
});

visit("explains collapsed spaces, and offers an intact maze", { at }, async (user) => {
  const collapsed = (await user.text("#fields textarea")).replace(/^ | (?= )/gm, "");
  await user.paste(collapsed);
  await user.sees("#error", /spaces/);
  await user.sees("#fields textarea", collapsed);
  await user.click("#error button:last-child");
  await user.sees("#count", "22 steps");
});

visit("takes the reader's options", { at }, async (user) => {
  await user.paste("#######\n#.....#\n#.###.#\n#.....#\n#######\n");
  await user.click("#options summary");
  await user.paste("2,2", "#options [name=start]");
  await user.paste("2,5", "#options [name=goal]");
  await user.sees("#count", "3 steps");
});

visit("keeps a million cells out of the text field, and across a reload", { at }, async (user) => {
  await user.example("A million cells");
  const steps = await user.sees("#count", /^\d+,\d{3} steps$/);
  await user.sees(".huge", /Too long to show/);
  await user.page.reload();
  await user.sees("#count", steps);
  await user.example("Tiles");
  await user.sees("#fields textarea", /^#+\n/);
});
