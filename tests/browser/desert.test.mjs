import assert from "node:assert/strict";
import { cornerToCorner } from "../desert/maps.mjs";
import { run, wayout } from "../support/product.mjs";
import { PHONE, visits } from "./visitor.mjs";

const visit = visits();
const REQUIRED = "S........\n.........\n.........\n........E\n";

visit("opens on the required map, solved, with its deaths", {}, async (user) => {
  await user.sees("#headline", /89 moves\s+shortest possible\s+6 deaths/);
  await user.sees("#counter", /^[1-9]\d* \/ 89$/);
  await user.click("#deaths-1");
  await user.sees("#headline", /Death 2\s+8 moves/);
  await user.sees("#counter", "8 / 8");
  await user.click("#to-answer");
  await user.sees("#count", "89 moves");
});

visit(
  "downloads the whole output, and the answer alone, as the command prints them",
  {},
  async (user) => {
    assert.equal(String(await user.download("#save-log")), run(["desert"], REQUIRED).stdout);
    const answer = String(await user.download("#save-answer"));
    assert.equal(answer, run(["desert", "--no-deaths"], REQUIRED).stdout);
  },
);

visit("solves a pasted map, and scrubs through it", {}, async (user) => {
  await user.paste(".....S.\r\n.......\r\n.......\r\nE......\r\n....8..\r\n");
  await user.sees("#count", "10 moves");
  await user.scrub(0);
  await user.sees("#counter", "0 / 10");
  const atStart = await user.picture();
  await user.scrub(0.5);
  await user.sees("#counter", "5 / 10");
  await user.sees("#steps [aria-selected=true] code", /^[UDLR][+-]\d$/);
  await user.until(async () => (await user.picture()) === atStart, false);
  await user.click("#first");
  await user.until(async () => (await user.picture()) === atStart, true);
});

visit("scrubs to the last of six million moves", {}, async (user) => {
  await user.example("Six and a half million");
  await user.sees("#counter", /\/ 6,51\d,\d{3}$/);
  await user.click("#last");
  await user.sees("#counter", /^(.+) \/ \1$/);
  await user.sees("#steps [aria-selected=true] code", /^[UDLR][+-]\d$/);
  assert.ok((await user.page.$$("#steps [role=option]")).length < 500);
});

visit("gives every digit of a plan too long to walk", {}, async (user) => {
  const map = `S${".".repeat(99)}E\n`;
  await user.paste(map);
  await user.sees("#count", /^\d\.\d\d × 10²¹ moves$/);
  const remark = await user.sees("#answer-remark", /exactly/);
  assert.ok(remark.replaceAll(",", "").includes(String(wayout.solve("desert", map).steps)));
  await user.sees("#steps-0", /^R/);
});

visit("paints water, drags the ends and resizes", {}, async (user) => {
  await user.paste("S.....E\n.......\n");
  await user.sees("#count", "8 moves");
  await user.click("#mode-edit");
  await user.drag([2.5, 0.5], [3.5, 0.5]);
  await user.sees("#fields textarea", "S.99..E\n.......\n");
  await user.sees("#count", "6 moves");
  await user.drag([3.5, 0.5], [5.5, 0.5]);
  await user.sees("#fields textarea", "S.9...E\n.......\n");
  await user.drag([6.5, 0.5], [1.5, 0.5], [1.5, 1.5]);
  await user.sees("#fields textarea", "S.9....\n.E.....\n");
  await user.sees("#facts", /Trivial/);
  await user.keys("ArrowDown", "4");
  await user.sees("#fields textarea", "S.9....\n.E....4\n");
  await user.paste("3", "#tool label:nth-child(3) input");
  await user.keys("Enter");
  await user.sees("#fields textarea", "S.9\n.E.\n");
  await user.click("#undo");
  await user.sees("#fields textarea", "S.9....\n.E....4\n");
});

visit("plays: a death, undo, a cache, hints to the end", {}, async (user) => {
  await user.paste("S.....E\n");
  await user.sees("#count", "8 moves");
  await user.click("#mode-play");
  await user.keys("ArrowUp");
  await user.sees("#advice.remark", /map/);
  await user.keys(...Array(5).fill("ArrowRight"));
  await user.sees("#count", "5 moves");
  await user.sees("#deaths", /Your death 1/);
  await user.click("#game-undo");
  await user.sees("#count", "4 moves");
  await user.keys("h");
  await user.sees("#advice", /^Hint: (take back|now)/);
  await user.click("#game-restart");
  await user.sees("#count", "0 moves");
  await user.click("#tool [aria-label=Right]");
  await user.page.waitForSelector(".bottle > .filled:enabled + :disabled");
  await user.keys("p");
  await user.sees("#advice", "That picks up more water than there is on the tile.");
  await user.keys("d", "d", "p", "ArrowLeft");
  await user.sees("#steps code", "R-1\nL+3");
  for (let moves = 3; moves <= 8; moves++) {
    await user.click("#hint");
    await user.sees("#advice", /^Hint: go right/);
    await user.click("#hint");
    await user.sees("#count", `${moves} moves`);
  }
  await user.sees("#advice", "You did it in 8 moves, with hints.");
});

visit("plays by tapping on a phone", { screen: PHONE }, async (user) => {
  await user.page.tap("#mode-play");
  await user.sees("#count", "0 moves");
  await user.painted();
  const [tile] = await user.pixels([[0.5, 2.5]]);
  await user.page.touchscreen.tap(...tile);
  await user.sees("#announcer", "go down");
});

visit("runs a wrong answer up to its first illegal move", {}, async (user) => {
  await user.check("R+0\nR+0\nR+4\nR+0");
  await user.sees("#headline", /2 moves\s+checked answer: not valid\s+Line 3/);
  await user.sees("#counter", "2 / 2");
  await user.check("R+0");
  await user.sees("#badge", "checked answer: unfinished");
});

visit("points at an error, and keeps the text and the picture", {}, async (user) => {
  await user.paste("S...\n.x..\n...E\n");
  await user.sees("#error", /^Line 2, column 2[\s\S]*"x"/);
  await user.page.waitForSelector("#canvas.dimmed");
  await user.sees("#answer-size, #steps", "\n");
  await user.click("#error button");
  await user.keys(".");
  await user.sees("#fields textarea", "S...\n....\n...E\n");
  await user.sees("#count", "5 moves");
});

visit("keeps the best answer when a long solve is stopped", {}, async (user) => {
  await user.example("Six and a half million");
  await user.sees("#details", /at normal effort/);
  await user.page.select("#effort", "max");
  await user.sees("#badge", "best so far");
  await user.click("#solve");
  await user.sees("#headline", /6,5\d\d,\d{3} moves[\s\S]*stopped/);
  await user.sees("#counter", /\/ 6,5/);
});

visit("says when a far shorter way may exist, and searches deeper", {}, async (user) => {
  const map = [4, 5, 6, 3]
    .map((percent) => cornerToCorner(60, percent))
    .find((each) => wayout.solve("desert", each).farFromBound);
  await user.paste(map);
  await user.sees("#details", /at normal effort/);
  await user.sees("#doubt", /^A far shorter way may exist/);
  await user.click("#try-harder");
  await user.sees("#effort", "deep");
  await user.paste(REQUIRED);
  await user.page.waitForSelector("#doubt", { hidden: true });
});
