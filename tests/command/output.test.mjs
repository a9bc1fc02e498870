// What the command prints, and where.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run, runJson, wayout } from "../support/product.mjs";
import { scratchFile } from "../support/shell.mjs";

const corridor = (distance) => `S${".".repeat(distance - 1)}E\n`;
const asLines = (moves) => `${moves.replaceAll(" ", "\n")}\n`;
const journey = ({ answer, map }) => `${asLines(answer)}${map.trimEnd()}\n`;
const MAZE = "#####\n#S.E#\n#####\n";

test("a desert prints each death and then the win", () => {
  const events = runJson(["desert"], corridor(8));
  const result = events.pop();
  assert.ok(events.length > 0 && events.every(({ event }) => event === "death"));
  const deaths = events.map((d, i) => `Death ${i + 1}, after ${d.steps} moves\n${journey(d)}\n`);
  const { stdout, stderr, status } = run(["desert"], corridor(8));
  assert.equal(stdout, `${deaths.join("")}Win, in 20 moves\n${journey(result)}`);
  assert.deepEqual(
    [stderr, status],
    [
      "20 moves, proven shortest.\nThe map is trivial by the challenge's rule. S and E are 8 moves apart, fewer than 10.\n",
      0,
    ],
  );
  assert.equal(run(["desert", "--no-deaths"], corridor(8)).stdout, journey(result));
});

test("a desert crossed at the first attempt has no heading", () => {
  assert.equal(run(["desert"], "S.E\n").stdout, "R+0\nR+0\nS#E\n");
});

test("moves too many to list are streamed from the plan", () => {
  const result = wayout.solve("desert", corridor(27));
  assert.equal(result.answer, null);
  const answer = [...wayout.moves(corridor(27), result)].join(" ");
  const { stdout } = run(["desert", "--no-deaths"], corridor(27));
  assert.ok(stdout === journey({ ...result, answer }));
});

test("past 100 million moves the count and the plan stand in for them", () => {
  const { plan, map } = wayout.solve("desert", corridor(60));
  const { stdout, stderr } = run(["desert", "--no-deaths"], corridor(60));
  assert.equal(stdout, `6517903491798 moves\n${plan.trimEnd()}\n${map.trimEnd()}\n`);
  assert.match(stderr, /--stream/);
});

test("counts are written with all their digits", () => {
  const { steps } = wayout.solve("desert", corridor(200));
  const { stdout } = run(["desert", "--no-deaths", "--json"], corridor(200));
  assert.ok(stdout.includes(`"steps":${steps},"`));
});

for (const [puzzle, text, flags = []] of [
  ["desert", corridor(8)],
  ["desert", corridor(60), ["--no-deaths"]],
  ["maze", wayout.generate("maze", { size: 9 })],
  ["lock", wayout.generate("lock", { size: 9 })],
])
  test(`check accepts what "wayout ${[puzzle, ...flags].join(" ")}" prints`, () => {
    const answer = run([puzzle, ...flags], text).stdout;
    const { stdout, status } = run(["check", puzzle, scratchFile(text), "-"], answer);
    assert.match(stdout, /^Valid\. /);
    assert.equal(status, 0);
  });

test("check places an illegal step", () => {
  const args = ["check", "maze", scratchFile(MAZE), "-"];
  const { stdout, status } = run(args, "\n>^");
  assert.match(stdout, /^Invalid at line 2, column 2\. /);
  assert.equal(status, 1);
  const [{ event, valid, outcome, steps }] = runJson(args, "\n>^");
  assert.deepEqual([event, valid, outcome, steps], ["verdict", false, "illegal", 1]);
});

test("an unsolvable maze prints no answer", () => {
  const { stdout, stderr, status } = run(["maze"], "######\n#S.#E#\n######\n");
  assert.deepEqual([stdout, status], ["", 1]);
  assert.match(stderr, /^Unsolvable\..* 2\..*row 2, column 3\./);
});

test("--draw prints the arrows and then the drawing", () => {
  const { drawn } = wayout.solve("maze", MAZE, { draw: true });
  assert.notEqual(drawn, MAZE);
  assert.equal(run(["maze", "--draw"], MAZE).stdout, `>>\n${drawn}`);
});

test("notes go to standard error", () => {
  const { stdout, stderr } = run(["maze"], `My favourite maze\n${MAZE}`);
  assert.equal(stdout, ">>\n");
  assert.match(stderr, /^Note: line 1 read as a title$/m);
});

test("an answer that is not proven shortest gives its bound", () => {
  const lock = wayout.generate("lock", { size: 16 });
  const { steps, lowerBound } = wayout.solve("lock", lock, { effort: "quick" });
  const { stderr } = run(["lock", "--effort", "quick"], lock);
  assert.ok(stderr.startsWith(`${steps} steps; no answer is shorter than ${lowerBound}.\n`));
});

test("--after prints only the steps still to make", () => {
  assert.equal(run(["maze", "--after", scratchFile(">")], MAZE).stdout, ">\n");
  const after = ["desert", "--no-deaths", "--after", scratchFile("R+0")];
  for (const distance of [8, 27]) {
    const rest = run(after, corridor(distance)).stdout;
    assert.equal(wayout.check("desert", corridor(distance), `R+0\n${rest}`).outcome, "won");
  }
});

for (const [puzzle, options] of [
  ["desert", { seed: 3, size: 10 }],
  ["maze", { seed: 3, size: 10, loops: 20 }],
  ["lock", { seed: 3, size: 10, scramble: 2 }],
])
  test(`generate ${puzzle} gives the module's puzzle`, () => {
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const text = wayout.generate(puzzle, options);
    assert.equal(run(["generate", puzzle, ...flags]).stdout, text);
    assert.deepEqual(runJson(["generate", puzzle, ...flags]), [wayout.puzzle(puzzle, options)]);
  });

test("a lock's summary gives the challenge's score, time by steps", () => {
  const { stderr } = run(["lock", "--effort", "quick"], wayout.generate("lock", { size: 8 }));
  const [, score, time, steps] = stderr.match(/^Score ([\d.]+): ([\d.]+) ms x (\d+) steps/m);
  assert.equal(score, (time * steps).toFixed(3));
  assert.doesNotMatch(run(["maze"], MAZE).stderr, /Score/);
});

test("an answer far from its bound says that a far shorter way may exist", () => {
  const dry = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, column) => (row > 40 && (row + column) % 3 === 0 ? "9" : ".")),
  );
  [dry[0][0], dry[59][59]] = ["S", "E"];
  for (const text of [dry.map((row) => `${row.join("")}\n`).join(""), corridor(8)]) {
    const flags = ["desert", "--no-deaths", "--effort", "quick"];
    const [{ farFromBound }] = runJson(flags, text);
    const said = /A far shorter way may exist.*--effort deep/.test(run(flags, text).stderr);
    assert.equal(said, farFromBound);
  }
});
