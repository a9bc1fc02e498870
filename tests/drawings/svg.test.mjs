// Each drawing is read back, and must show its puzzle and its answer exactly.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as maps from "../desert/maps.mjs";
import { afterSteps, stepsOf } from "../lock/referee.mjs";
import { DOWN, LEFT, RIGHT, trail, UP } from "../maze/referee.mjs";
import { run, wayout } from "../support/product.mjs";
import { strokeGroups, unitPieces, wellFormed } from "./svg.mjs";

const draw = (puzzle, text, answer) => wellFormed(wayout.svg(puzzle, text, { answer }));
const sorted = (items) => [...new Set(items.map(String))].sort();

test("a maze of lines has just its walls, and its route step by step", () => {
  // The larger is long enough to be cut into several paths.
  for (const size of [1, 7, 160]) {
    const text = wayout.generate("maze", { size, loops: 10 });
    const board = wayout.read("maze", text);
    const { answer } = wayout.solve("maze", text);
    const walls = [...board.cells].flatMap((cell, i) => {
      const [x, y] = [(i % size) + 1, Math.floor(i / size) + 1];
      const sides = {
        [UP]: [x, y, 1, 0],
        [DOWN]: [x, y + 1, 1, 0],
        [LEFT]: [x, y, 0, 1],
        [RIGHT]: [x + 1, y, 0, 1],
      };
      return Object.entries(sides).flatMap(([side, wall]) => (cell & side ? [] : [wall]));
    });
    const [drawnWalls, route] = strokeGroups(draw("maze", text, answer)).map(unitPieces);
    assert.deepEqual(sorted(drawnWalls), sorted(walls));
    assert.deepEqual(
      route.map(([x, y]) => [y, x]),
      trail(board, answer).slice(0, -1),
    );
    assert.equal(strokeGroups(draw("maze", text)).length, 1);
  }
});

test("a maze of tiles has its solid tiles and every goal, and a wrong route stops at the wall", () => {
  const svg = draw("maze", "#####\n#S.E#\n#.###\n#E###\n#####\n", ">vv");
  const [walls, route] = strokeGroups(svg).map(unitPieces);
  assert.equal(walls.length, 20);
  assert.deepEqual(route, [[2, 2, 1, 0]]);
  assert.equal(svg.match(/href="#goal"/g).length, 2);
});

test("a very long route is cut into paths without a gap", () => {
  const text = wayout.generate("maze", { size: 3 });
  const [, route] = strokeGroups(draw("maze", text, "><".repeat(40_000)));
  assert.equal(route.length, 80_000);
  assert.ok(route.every(([x], i) => x === i % 2));
});

const labelsOf = (svg) => Array.from(svg.matchAll(/>×([^<]+)</g), ([, label]) => Number(label));

test("a desert has its oases, and the crossings on its trail add up to the moves", () => {
  const { answer, plan, steps } = wayout.solve("desert", maps.NONTRIVIAL, { effort: "quick" });
  const svg = draw("desert", maps.NONTRIVIAL, answer);
  const oases = Array.from(svg.matchAll(/href="#water(\d)"/g), ([, water]) => water);
  assert.deepEqual(oases, maps.NONTRIVIAL.match(/\d/g).sort());
  const edges = svg.match(/d="M\d+ \d+L/g).length;
  assert.equal(
    labelsOf(svg).reduce((sum, crossings) => sum + crossings - 1, edges),
    Number(steps),
  );
  assert.equal(draw("desert", maps.NONTRIVIAL, plan), svg);
  assert.doesNotMatch(draw("desert", maps.NONTRIVIAL), /id="route"|moves/);
});

test("a plan too long to walk is drawn whole, and a death has its grave", () => {
  const map = maps.corridor(200);
  const { plan, steps } = wayout.solve("desert", map);
  const svg = draw("desert", map, plan);
  assert.equal(svg.match(/d="M\d+ \d+L/g).length, 200);
  const share = labelsOf(svg).reduce((sum, crossings) => sum + crossings) / Number(steps);
  assert.ok(share > 0.9 && share <= 1, `labels come to ${share} of the moves`);
  assert.doesNotMatch(svg, /href="#grave"/);
  assert.match(draw("desert", map, "R-4"), /href="#grave"/);
});

const onesOf = (matrix) =>
  sorted(matrix.flatMap((cells, y) => cells.flatMap((cell, x) => (cell ? [[x, y]] : []))));

/** The 1s of each frame, which are its last group of strokes. */
const framesOf = (svg) =>
  svg
    .split("<svg ")
    .slice(2)
    .map((frame) => sorted(unitPieces(strokeGroups(frame).at(-1)).map(([x, y]) => [x, y])));

function lockOf(size) {
  const text = wayout.generate("lock", { size });
  const matrixOf = (rows) => rows.split("\n").map((row) => row.match(/[01]/g).map(Number));
  const [start, target] = text.trim().split("\n\n").map(matrixOf);
  return { text, start, target, answer: wayout.solve("lock", text, { effort: "quick" }).answer };
}

test("a short answer to a lock has a frame for each step", () => {
  const { text, start, target, answer } = lockOf(6);
  const steps = stepsOf(answer);
  assert.deepEqual(framesOf(draw("lock", text)), [start, target].map(onesOf));
  const svg = draw("lock", text, answer);
  const moments = [...steps, "the end"].map((_, made) => afterSteps(start, steps.slice(0, made)));
  assert.deepEqual(framesOf(svg), moments.map(onesOf));
  for (const step of steps) assert.ok(svg.includes(step));
  assert.match(svg, /Open after/);
  assert.doesNotMatch(draw("lock", text, steps[0]), /Open after/);
});

test("a long answer to a lock has six frames, from the start to the target", () => {
  const { text, start, target, answer } = lockOf(40);
  const frames = framesOf(draw("lock", text, answer));
  assert.deepEqual([frames.length, frames[0], frames[5]], [6, onesOf(start), onesOf(target)]);
});

test("the command draws what the module draws", () => {
  for (const puzzle of ["desert", "maze", "lock"]) {
    const text = wayout.generate(puzzle, { size: 6 });
    const { answer } = wayout.solve(puzzle, text, { effort: "quick" });
    assert.equal(
      run([puzzle, "--svg", "--effort", "quick"], text).stdout,
      draw(puzzle, text, answer),
    );
    assert.equal(run([puzzle, "--svg", "--no-answer"], text).stdout, draw(puzzle, text));
  }
});

test("a maze's ends are named, beside their own borders or else in a legend", () => {
  const wordsOf = (ends) =>
    draw("maze", wayout.generate("maze", { size: 10, ends })).match(/<text[^>]*>(Start|Finish)</g);
  const [start, finish] = wordsOf("corners").map((word) => Number(/ y="(-?\d+)"/.exec(word)[1]));
  assert.ok(start < 20 && finish > 11 * 20, `${start}, ${finish}`);
  assert.equal(wordsOf("centre").filter((word) => word.includes('anchor="start"')).length, 2);
});
