// Drawing changes what was drawn on, and nothing else.
import assert from "node:assert/strict";
import { channelsOf } from "../../web/puzzles/common/paint.js";
import { paletteOf } from "../../web/puzzles/maze/palette.js";
import { wayout } from "../support/product.mjs";
import { pinch, stroke, tap, touch, UPRIGHT } from "./fingers.mjs";
import { visits } from "./visitor.mjs";

const visit = visits();
const TEXT = "#fields textarea";
const field = (number) => `#tool label:nth-child(${number}) > :last-child`;
const phone = (at) => ({ at, screen: UPRIGHT });

async function edit(user, text, count) {
  await user.paste(text);
  await user.sees("#count", count);
  await tap(user, "#mode-edit");
}

visit(
  "a maze keeps its exits, and a rewritten text can be had back",
  phone("#maze"),
  async (user) => {
    await edit(user, "#######\n#E.S..#\n#.....#\n#E...E#\n#######\n", "2 steps");
    await stroke(user, [2.5, 1.5]);
    await user.sees(TEXT, "#######\n#E#S..#\n#.....#\n#E...E#\n#######\n");
    await stroke(user, [5.5, 3.5], [5.5, 1.5]);
    await user.sees(TEXT, "#######\n#E#S.E#\n#.....#\n#E....#\n#######\n");
    assert.doesNotMatch(await user.text("#notice"), /rewritten/);

    const sheet = "1,1,1,1,1\n1,S,0,E,1\n1,0,0,0,1\n1,1,1,1,1\n";
    await user.paste(sheet);
    await user.sees("#facts", /4.* 5|5.* 4/);
    await stroke(user, [2.5, 1.5]);
    await user.sees("#count", "4 steps");
    await user.sees("#notice", /rewritten/);
    await stroke(user, [2.5, 2.5]);
    await user.sees("#count", "No way out");
    await user.page.$eval("#notice ::-p-text(Undo)", (undo) => undo.click());
    await user.sees(TEXT, sheet);

    await user.paste("My maze\n#####\n#S.E#\n#...#\n#####\n");
    await user.sees("#facts", /title/);
    await stroke(user, [2.5, 1.5]);
    await user.sees("#notice", /rewritten/);
  },
);

visit(
  "a pinch paints nothing, and the board holds still under a stroke",
  phone("#maze"),
  async (user) => {
    const maze = "#######\n#S...E#\n#.....#\n#.....#\n#######\n";
    await edit(user, maze, "4 steps");
    const boardBox = async () => JSON.stringify(await (await user.page.$("#canvas")).boundingBox());
    const { finger, pixels } = await touch(user, [3.5, 1.5], [3.5, 3.5]);
    const before = await boardBox();
    await finger.move(...pixels[1]);
    await user.sees("#headline", /No way out/);
    assert.equal(await boardBox(), before);
    await finger.end();
    assert.equal(await boardBox(), before);

    const [drawn, picture] = [await user.text(TEXT), await user.picture()];
    await pinch(user, [2.5, 2.5], [4.5, 2.5]);
    await user.until(async () => (await user.picture()) === picture, false);
    await user.settles();
    assert.equal(await user.text(TEXT), drawn);
  },
);

visit("a desert follows its size fields key by key", phone(""), async (user) => {
  await edit(user, "S...E\n..3..\n", "4 moves");
  const type = async (number, ...keys) => {
    await user.page.focus(field(number));
    await user.keys("Control+a", ...keys);
  };
  // One column cannot be had, and two would lose the oasis; twelve keeps it.
  await type(3, "1");
  await user.sees("#advice", /one tile/);
  await user.keys("2");
  await user.sees(TEXT, "S...E.......\n..3.........\n");
  await type(2, "3");
  await user.sees(TEXT, /^(.{12}\n){3}$/);
  await user.page.select(field(1), "4");
  await stroke(user, [6.5, 2.5], [7.5, 2.5]);
  await user.sees(TEXT, "S...E.......\n..3.........\n......44....\n");

  await type(2, "0");
  await user.sees("#advice", /from 1 to/);
  await user.page.select(field(1), "0");
  await stroke(user, [5.5, 2.5], [6.5, 2.5]);
  await user.sees(TEXT, "S...E.......\n..3.........\n.......4....\n");
  await user.sees(field(2), "3");

  await type(2, "2");
  await user.settles();
  await tap(user, "#solve");
  await user.settles();
  assert.equal(await user.text(TEXT), "S...E.......\n..3.........\n");
  assert.doesNotMatch(await user.text("#details"), /stopped/);
});

visit(
  "a blank maze can be sized and drawn on, with its own letters",
  { at: "#maze" },
  async (user) => {
    await user.example("A blank maze");
    await user.sees("#count", "16 steps");
    await user.paste("3", field(1));
    await user.sees("#count", "11 steps");
    await user.paste("10", field(2));
    await user.sees("#count", "13 steps");
    await user.drag([1, 0.5], [1, 2.5]);
    await user.sees("#count", "No way out");
    await user.click("#mode-play");
    await user.sees("#goal", /from I to U/);

    await user.click("#generate");
    await user.paste("4", "#generate-menu [name=rows]");
    await user.paste("9", "#generate-menu [name=columns]");
    await user.page.select("#generate-menu [name=ends]", "corners");
    await user.click("#generate-menu [type=submit]");
    await user.sees(
      TEXT,
      wayout.generate("maze", { rows: 4, columns: 9, ends: "corners", seed: 1 }),
    );
  },
);

visit("the camera goes on following after the wheel zooms in", { at: "#maze" }, async (user) => {
  await user.paste(`${"#".repeat(400)}\n#S${".".repeat(396)}E#\n${"#".repeat(400)}\n`);
  await user.sees("#count", "397 steps");
  await user.click("#route-alone");
  await user.page.select("#speed", "0");
  await user.click("#first");
  await user.click("#play");
  const [start] = await user.pixels([[1.5, 1.5]]);
  await user.page.mouse.move(...start);
  await user.page.mouse.wheel({ deltaY: -1800 });
  const step = async () => Number(await user.text("#scrub"));
  const outOfFirstSight = (await step()) + 15;
  await user.until(async () => (await step()) > outOfFirstSight, true);
  // The route comes in at the left edge, and its head has not left by the right.
  const edges = await user.page.$eval("#canvas", (canvas) =>
    [1, canvas.width - 2].map((x) => [
      ...canvas
        .getContext("2d")
        .getImageData(x, canvas.height / 2, 1, 1)
        .data.slice(0, 3),
    ]),
  );
  const route = channelsOf(paletteOf(false).route);
  assert.deepEqual(edges[0], route);
  assert.notDeepEqual(edges[1], route);
});
