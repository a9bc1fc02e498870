// Each number that explains a maze's answer, against a search made here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { distances, STEPS, step, trail } from "../maze/referee.mjs";
import { wayout } from "../support/product.mjs";
import { profileOf } from "./profile.mjs";

test("the sentence counts the cells that are nearer than the exit", () => {
  for (const [seed, ends] of ["doors", "corners", "centre", "random"].entries()) {
    const text = wayout.generate("maze", { seed, size: 40, loops: 5 * seed, ends });
    const { answer, steps } = wayout.solve("maze", text);
    const nearer = [...distances(wayout.read("maze", text)).values()].filter((far) => far < steps);
    const { why, profile, detour } = wayout.explain("maze", text, answer);
    assert.deepEqual(why[0].replaceAll(",", "").match(/\d+/g).map(Number), [
      nearer.length,
      steps - 1,
      steps,
    ]);
    assert.deepEqual(
      [...profile],
      profileOf(Array.from({ length: steps + 1 }, (_, made) => steps - made)),
    );
    assert.equal(detour, null);
  }
});

test("a longer walk has its true distances, and its first step that is no nearer", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const text = wayout.generate("maze", { seed, size: 9, loops: 20, ends: "corners" });
    const board = wayout.read("maze", text);
    const left = distances({ ...board, start: board.goal });
    let walk = wayout.solve("maze", text).answer.slice(0, seed % 12);
    for (let turn = 0; turn < 6; turn++) {
      const open = Object.keys(STEPS).filter((arrow) =>
        step(board, trail(board, walk).at(-1), arrow),
      );
      walk += open[(seed + turn) % open.length];
    }
    walk += wayout.solve("maze", text, { after: walk }).answer;
    const heights = trail(board, walk).map((place) => left.get(String(place)));
    const first = heights.findIndex((height, made) => height > heights[0] - made);
    const { profile, detour, instead } = wayout.explain("maze", text, walk);
    assert.deepEqual([...profile], profileOf(heights));
    assert.equal(detour, first < 0 ? null : first);
    if (detour)
      assert.equal(
        left.get(String(trail(board, walk.slice(0, first - 1) + instead).at(-1))),
        heights[0] - first,
      );
  }
});

test("the nearest of several exits counts, and a maze with no way out says so", () => {
  const { why, detourSaid } = wayout.explain("maze", "#######\n#E.S..E\n#######\n", ">>>");
  assert.match(why[0], /^All 3 cells within 1 step .* an exit, so 2 steps/);
  assert.match(detourSaid, /at step 1\. .* go left\.$/);
  assert.match(wayout.explain("maze", "######\n#S.#E#\n######\n", ">").why[0], /covers 2 cells/);
});

test("steps are said in words, whatever the arrows", () => {
  const replay = wayout.replay("maze", "####\n#S.#\n##E#\n####\n", "RD", { arrows: "RLUD" });
  assert.deepEqual([replay.words(0, 9), replay.at(1).said], [["go right", "go down"], "go down"]);
});
