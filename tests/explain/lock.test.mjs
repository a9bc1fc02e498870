// Each number that explains a lock's answer, against the matrices themselves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { afterSteps, everyStep, everyTarget, stepsOf } from "../lock/referee.mjs";
import { wayout } from "../support/product.mjs";
import { profileOf } from "./profile.mjs";

const matrixOf = (rows) => rows.split("\n").map((row) => row.match(/[01]/g).map(Number));
const wrongCells = (matrix, target) =>
  matrix.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === target[row][column] ? [] : [[row + 1, column + 1]])),
  );

test("the cells that are wrong, their region, and what each step puts right", () => {
  for (const size of [3, 7, 70]) {
    const text = wayout.generate("lock", { size, seed: size });
    const [start, target] = text.trim().split("\n\n").map(matrixOf);
    const { answer } = wayout.solve("lock", text, { effort: "quick" });
    let matrix = start;
    const moments = [wrongCells(start, target)];
    for (const step of stepsOf(answer)) {
      matrix = afterSteps(matrix, [step]);
      moments.push(wrongCells(matrix, target));
    }
    const counts = moments.map(({ length }) => length);
    const { wrong, profile, why } = wayout.explain("lock", text, answer, { effort: "quick" });
    assert.deepEqual([[...wrong], [...profile]], [counts, profileOf(counts)]);
    const gains = counts.slice(1).map((count, made) => counts[made] - count);
    const most = Math.max(...gains);
    if (gains.length > 1)
      assert.deepEqual(why[0].replaceAll(",", "").match(/\d+/g).map(Number), [
        counts[0],
        gains.indexOf(most) + 1,
        most,
      ]);
    assert.equal(
      why.length > 1,
      gains.some((gain) => gain <= 0),
    );

    const replay = wayout.replay("lock", text, answer);
    for (let made = 0; made < gains.length; made += Math.ceil(gains.length / 10)) {
      const [now, next] = [made, made + 1].map((at) => new Set(moments[at].map(String)));
      const edge = (pick, axis) => pick(...moments[made].map((place) => place[axis]));
      const frame = replay.at(made);
      assert.deepEqual(
        [...frame.region],
        [edge(Math.min, 0), edge(Math.min, 1), edge(Math.max, 0), edge(Math.max, 1)],
      );
      assert.equal(frame.wrong, now.size);
      assert.equal(frame.fixed, [...now].filter((cell) => !next.has(cell)).length);
      assert.equal(frame.spoilt, [...next].filter((cell) => !now.has(cell)).length);
    }
    assert.deepEqual([replay.at(Infinity).wrong, replay.at(Infinity).region], [0, null]);
  }
});

test("a detour is the first step that brings the lock no nearer", () => {
  const target = matrixOf("110\n010\n001");
  const all = everyTarget(target);
  const left = (matrix) => all.find((each) => String(each.target) === String(matrix)).fewest;
  let detours = 0;
  for (const { target: start, fewest } of all.filter((_, i) => i % 7 === 3)) {
    const solve = (made) =>
      stepsOf(wayout.solve("lock", [start, target], { after: made.join("\n") }).answer);
    const steps = [...solve([]).slice(0, detours % 2), "rotate-right 1,1 3,3"];
    steps.push(...solve(steps));
    const first = steps.findIndex(
      (_, i) => left(afterSteps(start, steps.slice(0, i + 1))) > fewest - i - 1,
    );
    const { detour, instead } = wayout.explain("lock", [start, target], steps.join("\n"));
    assert.equal(detour, first < 0 ? null : first + 1);
    if (instead)
      assert.equal(left(afterSteps(start, [...steps.slice(0, first), instead])), fewest - detour);
    detours += detour !== null;
  }
  assert.ok(detours > 8);
});

test("steps are said in words", () => {
  const steps = {
    "rotate-right 1,1 3,3": "rotate the whole grid a quarter right",
    "cycle-up 1,2 3,2 by 2": "cycle column 2 up by 2",
    "flip-horizontal 2,1 3,2": "flip rows 2–3, columns 1–2 left to right",
  };
  const replay = wayout.replay(
    "lock",
    "100\n000\n000\n\n000\n010\n000",
    Object.keys(steps).join("\n"),
  );
  assert.deepEqual(replay.words(0, 3), Object.values(steps));
  assert.equal(replay.at(1).said, Object.values(steps)[1]);
});

test("every step in words is read back as that very step", () => {
  const [text, steps] = [wayout.generate("lock", { size: 3 }), [...everyStep(3)]];
  const words = wayout.replay("lock", text, steps.join("\n")).words(0, Infinity);
  for (const dash of ["–", "-"])
    assert.deepEqual(
      wayout.replay("lock", text, words.join("\n").replaceAll("–", dash)).steps(0, Infinity),
      steps,
    );
  for (const [wrong, fault] of [
    ["flip rows 1–4 left to right", /"4" as the last row/],
    ["flip rows 1–2 sideways", /the way to flip it/],
    ["rotate rows 1–2 a quarter left", /needs a square/],
  ])
    assert.match(wayout.check("lock", text, wrong).message, fault);
});
