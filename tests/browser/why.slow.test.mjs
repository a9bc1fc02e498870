// The page explains its answers. Each number that it shows is counted again here, from the moves.
import assert from "node:assert/strict";
import { wayout } from "../support/product.mjs";
import { CALM, PHONE, visits } from "./visitor.mjs";

const visit = visits();
const WAYS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** Keeps the texts of the board's last frame in `window.written`. */
function noteWriting() {
  const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(CanvasRenderingContext2D.prototype, {
    clearRect(...values) {
      if (this.canvas.id === "canvas") window.written = [];
      clearRect.apply(this, values);
    },
    fillText(...values) {
      if (this.canvas.id === "canvas") window.written.push(values[0]);
      fillText.apply(this, values);
    },
  });
}
const READER = { ...CALM, setUp: noteWriting };

async function written(user, pattern) {
  await user.painted();
  return (await user.page.evaluate(() => window.written)).filter((text) => pattern.test(text));
}

/** The heights of the profile, from left to right. */
const profileOf = ({ page }) =>
  page.$eval("#timeline .ground", ({ points, ownerSVGElement }) =>
    [...points].slice(1, -1).map(({ y }) => ownerSVGElement.viewBox.baseVal.height - y),
  );

/** The row and column, from 0, before each of a desert's moves and after the last. */
function placesOf(moves) {
  const places = [[0, 0]];
  for (const [way] of moves) places.push(places.at(-1).map((at, axis) => at + WAYS[way][axis]));
  return places;
}

visit(
  "a desert shows its crossings, its water, its profile and its reason",
  READER,
  async (user) => {
    await user.sees("#why-words", /bottle lasts for 5.*8, 13, 20, 33, 54, 89\./s);
    const moves = wayout.solve("desert", await user.text("#fields textarea")).answer.split(" ");
    const places = placesOf(moves);
    const [crossings, brought] = [new Map(), new Map()];
    let carried = 5;
    for (const [index, move] of moves.entries()) {
      const [near, far] = places.slice(index, index + 2).map(([row, column]) => row + column);
      const edge = Math.max(near, far);
      crossings.set(edge, (crossings.get(edge) ?? 0) + 1);
      brought.set(edge, (brought.get(edge) ?? 0) + (far > near ? carried - 1 : -carried));
      carried += Number(move.slice(1)) - 1;
    }
    const tags = [...crossings.values()].filter((count) => count > 1).map((count) => `×${count}`);
    assert.deepEqual(await written(user, /^×/), tags);
    const amounts = [...brought.values()].filter(Boolean).join();
    assert.ok((await written(user, /^\d+$/)).join().includes(amounts), amounts);
    assert.deepEqual(
      await profileOf(user),
      places.map(([row, column]) => row + column),
    );
    await user.sees("#why-key", /times crossed\s+water brought\s+an attempt died/);
    await user.sees("#steps [aria-selected=true] span", /^Go (down|right)$/);
  },
);

visit(
  "the key has only what the board has room for",
  { ...READER, screen: PHONE },
  async (user) => {
    await user.sees("#why-key", /^times crossed\s+an attempt died$/);
    assert.deepEqual(await written(user, /^54$/), []);
    await user.click("#zoom-in");
    await user.sees("#why-key", /water brought/);
  },
);

visit("guessed ends are called so beside the count", { ...CALM, at: "#maze" }, async (user) => {
  await user.paste("#####\n#...#\n#.#.#\n#####\n");
  await user.sees("#details", "guessed: from the top left to the bottom right");
});

visit("a list goes back to its top with the answer", CALM, async (user) => {
  await user.page.waitForSelector("#steps-88");
  await user.scrub(0);
  await user.page.waitForSelector("#steps-0");
});

visit("an oasis is tagged with the moves that it saves", READER, async (user) => {
  const map = "S...4..E\n";
  const [wet, dry] = [map, map.replace("4", ".")].map((each) => wayout.solve("desert", each).steps);
  await user.paste(map);
  await user.sees("#why-words", new RegExp(`saves ${dry - wet} moves`));
  assert.deepEqual(await written(user, /^saves/), [`saves ${dry - wet}`]);
});

visit("a death tells what it lacked, and what the next attempt changes", READER, async (user) => {
  await user.sees("#deaths-0", /5 moves · 6 water short\s+The next attempt sets out from S twice/);
  await user.click("#deaths-0");
  await user.sees("#why-words", /6 tiles short of E.*6 more water.*The next attempt/s);
  await user.sees("#why-key", /left to walk/);
  assert.deepEqual(await written(user, /short/), ["6 water short"]);
});

visit(
  "a maze floods, is traced back, and is then proven",
  { ...READER, at: "#maze" },
  async (user) => {
    const numbers = async () => (await written(user, /^\d+$/)).join(" ");
    await user.paste("########\n#..S..E#\n########\n");
    await user.sees("#why-words", /All 5 cells within 2 steps.*3 steps are the fewest/);
    assert.deepEqual(await profileOf(user), [0, 1, 2, 3, 2, 1, 0]);
    await user.page.focus("#canvas");
    await user.keys("Home", "ArrowRight");
    await user.sees("#announcer", /within 1 step of the start/);
    assert.equal(await numbers(), "1 1");
    await user.keys("ArrowRight");
    await user.sees("#counter", "out 2 / 3");
    assert.equal(await numbers(), "2 1 1 2");
    await user.keys("ArrowRight", "ArrowRight");
    await user.sees("#why-words", /reaches the exit at 3/);
    assert.equal(await numbers(), "2 1 1 2 2 3");
    await user.click("#route-alone");
    await user.sees("#counter", "3 / 3");
    assert.equal(await numbers(), "");
    assert.deepEqual(await profileOf(user), [3, 2, 1, 0]);
  },
);

visit("each step of a lock says what it puts right", { ...CALM, at: "#lock" }, async (user) => {
  await user.paste("110\n000\n000\n\n000\n000\n011\n");
  await user.sees("#count", "1 step");
  await user.check("flip-horizontal 1,1 1,3\nflip-vertical 1,1 3,3");
  await user.sees("#steps small", "4 → 4 wrong\n4 → 0 wrong");
  assert.deepEqual(await profileOf(user), [4, 4, 0]);
  await user.scrub(0);
  await user.sees(
    "#why-words",
    /Step 1: flip row 1 left to right\.\s+That puts 1 cell right, and 1 wrong/,
  );
});

visit(
  "a win over par shows where it first lost time",
  { ...CALM, at: "#maze", screen: PHONE },
  async (user) => {
    await user.paste("######\n#S..E#\n##.###\n######\n");
    await user.sees("#count", "3 steps");
    await user.click("#mode-play");
    await user.keys("ArrowRight", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowRight");
    await user.page.waitForSelector("#why-words::-p-text(at step 2)", { visible: true });
    await user.sees("#why-words", /go right/);
    const atEnd = await user.picture();
    await user.click("#show-detour");
    await user.page.waitForSelector("#show-detour::-p-text(To the end)");
    await user.until(async () => (await user.picture()) === atEnd, false);
    await user.click("#win-again");
    await user.keys("ArrowRight", "ArrowRight", "ArrowRight");
    await user.page.waitForSelector("#win", { visible: true });
    await user.page.waitForSelector("#why", { hidden: true });
  },
);
