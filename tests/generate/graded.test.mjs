// Each difficulty needs what the manual says, has a proven par, and keeps its seeds.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { shortest } from "../maze/referee.mjs";
import { blocksIn } from "../support/docs.mjs";
import { runJson, wayout } from "../support/product.mjs";
import { scratchFolder, shell } from "../support/shell.mjs";

const GRADES = [1, 2, 3, 4, 5];
const SEEDS = [0, 1, 2, 3, 4, 5];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const distinct = (values) => new Set(values.map(String)).size;

function make(puzzle, options) {
  const made = wayout.puzzle(puzzle, options);
  return {
    ...made,
    board: wayout.read(puzzle, made.text),
    result: wayout.solve(puzzle, made.text),
  };
}

const ladderOf = (puzzle, options) =>
  GRADES.map((difficulty) => SEEDS.map((seed) => make(puzzle, { ...options, difficulty, seed })));

const LADDERS = {
  desert: ladderOf("desert"),
  "non-trivial desert": ladderOf("desert", { nontrivial: true }),
  maze: ladderOf("maze"),
  lock: ladderOf("lock"),
};

/** Tries every walk that drops nothing, taking all that it can or any less from each oasis. */
function canBeWalked({ rows, columns, cells, start, goal }) {
  const seen = new Set();
  function walk([row, column], carried, water) {
    if (String([row, column]) === String(goal)) return true;
    if (row < 1 || row > rows || column < 1 || column > columns) return false;
    const index = (row - 1) * columns + column - 1;
    const most = String([row, column]) === String(start) ? 5 : water[index];
    for (let taken = Math.min(most, 5 - carried); taken >= 0 && carried + taken > 0; taken--) {
      const left = water.map((amount, at) => (at === index && amount ? amount - taken : amount));
      const key = `${index} ${carried + taken} ${left.join("")}`;
      if (seen.has(key)) continue;
      seen.add(key);
      const beside = [
        [row + 1, column],
        [row - 1, column],
        [row, column + 1],
        [row, column - 1],
      ];
      if (beside.some((next) => walk(next, carried + taken - 1, left))) return true;
    }
    return false;
  }
  return walk(start, 0, [...cells]);
}

for (const [name, ladder] of Object.entries(LADDERS))
  test(`a ${name}'s par is proven, and rises with the difficulty`, () => {
    for (const { par, result } of ladder.flat())
      assert.deepEqual([Number(result.steps), Number(result.lowerBound)], [par, par]);
    const pars = ladder.map((rung) => mean(rung.map(({ par }) => par)));
    assert.ok(
      pars.every((par, index) => index === 0 || par > pars[index - 1]),
      String(pars),
    );
    assert.equal(distinct(ladder.flat().map(({ text }) => text)), ladder.flat().length);
  });

test("a desert needs no cache at 1 and 2, and cannot do without one from 3", () => {
  const [first, second, ...harder] = LADDERS.desert;
  for (const { result } of [...first, ...second]) assert.doesNotMatch(result.answer, /-[1-5]/);
  for (const { board } of first) assert.ok(canBeWalked(board));
  for (const { board, text } of harder.flat()) assert.ok(!canBeWalked(board), text);
});

test("a desert says whether it is non-trivial, and an easy one can be", () => {
  for (const { nontrivial, board } of LADDERS["non-trivial desert"].flat())
    assert.ok(nontrivial && board.nontrivial);
  assert.ok(LADDERS["non-trivial desert"][0].every(({ par }) => par <= 16));
  assert.match(shell("wayout generate desert --difficulty 1").stderr, /is trivial.*moves apart/);
  assert.match(shell("wayout generate desert").stderr, /is non-trivial/);
});

test("a maze's par is that of a plain search, graded or not", () => {
  for (const { par, board } of [...LADDERS.maze.flat(), make("maze", { loops: 20 })])
    assert.equal(par, shortest(board));
});

test("doors on the sides lead in and out in all four directions", () => {
  const answers = Array.from(
    { length: 30 },
    (_, seed) => make("maze", { seed, size: 4, ends: "sides" }).result.answer,
  );
  assert.deepEqual(
    [0, -1].map((end) => distinct(answers.map((each) => each.at(end)))),
    [4, 4],
  );
});

test("a scramble comes with the steps that undo it", () => {
  const from = wayout.generate("lock", { size: 20 });
  for (const options of [{ scramble: 1 }, { scramble: 40, from }, { difficulty: 3 }]) {
    const { text, answer, steps } = wayout.puzzle("lock", options);
    const verdict = wayout.check("lock", text, answer);
    assert.deepEqual([verdict.valid, verdict.steps], [true, options.scramble ?? steps]);
  }
  assert.equal(wayout.puzzle("lock").answer, null);
});

test("a size that is given is kept", () => {
  for (const [puzzle, options, shape] of [
    ["desert", { rows: 1, columns: 11 }, [1, 11]],
    ["desert", { rows: 4 }, [4, 10]],
    ["desert", { rows: 3, columns: 14, difficulty: 4 }, [3, 14]],
    ["maze", { size: 2, difficulty: 5 }, [2, 2]],
    ["maze", { size: 40, rows: 9, difficulty: 1 }, [9, 40]],
    ["lock", { size: 2, difficulty: 5 }, [2, 2]],
    ["lock", { size: 20, difficulty: 5 }, [20, 20]],
  ]) {
    const { board, par, result } = make(puzzle, options);
    assert.deepEqual([board.rows, board.columns], shape);
    if (options.difficulty) assert.equal(par, Number(result.lowerBound));
  }
});

test("what cannot be made is refused", () => {
  for (const [puzzle, options, code] of [
    ["maze", { difficulty: 0 }, "bad-option"],
    ["maze", { difficulty: 6 }, "bad-option"],
    ["desert", { rows: 2, columns: 9 }, "bad-option"],
    ["desert", { size: 4, difficulty: 1 }, "bad-option"],
    ["desert", { size: 33, difficulty: 1 }, "too-large"],
    ["lock", { size: 1, difficulty: 1 }, "bad-option"],
    ["lock", { size: 65, difficulty: 1 }, "too-large"],
    ["lock", { scramble: 2, difficulty: 1 }, "bad-option"],
  ])
    assert.throws(() => wayout.generate(puzzle, options), { code }, JSON.stringify(options));
});

test("the command makes what the module makes", () => {
  for (const puzzle of ["desert", "maze", "lock"]) {
    const [{ text, par }] = runJson(["generate", puzzle, "--difficulty", "4", "--seed", "2"]);
    assert.deepEqual([text, par], [LADDERS[puzzle][3][2].text, LADDERS[puzzle][3][2].par]);
  }
});

// Candidates are graded by the solvers, so a change there could change somebody's daily puzzle.
test("each seed keeps its puzzle", () => {
  const digestOf = (ladder) =>
    createHash("sha256")
      .update(
        ladder
          .flat()
          .map(({ text }) => text)
          .join(),
      )
      .digest("hex")
      .slice(0, 12);
  assert.deepEqual(Object.values(LADDERS).map(digestOf), [
    "0922c58715b5",
    "e24d041edcd6",
    "5b5cc3e83af6",
    "f70834e1d265",
  ]);
});

test("the manual's loop passes a right program and names the seeds of a wrong one", () => {
  const loop = blocksIn("docs/checking.md", "sh")[0].replace("seq 100", "seq 5");
  assert.equal(shell(loop, scratchFolder()).stdout, "");
  const wrong = loop.replace("wayout maze <", "echo '>>' <");
  assert.equal(shell(wrong, scratchFolder()).stdout.match(/^Seed \d: Invalid/gm).length, 5);
});
