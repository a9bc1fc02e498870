// Refereeing the whole output of other programs: deaths, headings and final maps.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run, wayout } from "../support/product.mjs";
import * as maps from "./maps.mjs";
import { Journey } from "./referee.mjs";

const MAP = "S...\n..2.\n....\n....\n...E\n";
const check = (answer, options, map = MAP) => wayout.check("desert", map, answer, options);
const attemptOf = (moves) => ({ moves: moves.split(" "), map: new Journey(MAP).walk(moves).map });

const DEATHS = ["D+0 D+0 D+0 D+0 R+0", "R-3 L+5 D+0 D+0 R-2"].map(attemptOf);
const WIN = attemptOf("R+0 R+0 D+2 D+0 D+0 D+0 R+0");
const WORDS = { U: "up", D: "down", L: "left", R: "right" };

const column = (items) => `${items.join("\n")}\n`;
const rowsOf = (map) => map.trim().split("\n");
const spaced = (map, gap) => column(rowsOf(map).map((row) => [...row].join(gap)));

/** Each writes one attempt, given its number and whether it wins. */
const STYLES = {
  "no headings": ({ moves, map }) => column(moves) + map,
  "one line of moves": ({ moves, map }) => `${moves.join(" ")}\n${map}\n`,
  "moves run together": ({ moves, map }) => `${moves.join("")}\n${map}`,
  "headings above and below": ({ moves, map }, n, wins) =>
    `=== Attempt ${n} ===\n${column(moves)}Final map:\n${map}${wins ? "You win!" : "You died."}\n`,
  "sentences about S and E": ({ moves, map }, n, wins) =>
    `Try #${n}, from S.....\n${column(moves)}${map}${wins ? "Got to" : "2 short of"} E. Water left 0\n`,
  "headings in Portuguese": ({ moves, map }, n, wins) =>
    `${wins ? "Vitória" : `Morte nº ${n}`}\n${moves.join(", ")}\n\n${map}----------\n`,
  "headings in Japanese": ({ moves, map }, n) => `試行 ${n}\n${column(moves)}${map}`,
  "a label before the moves": ({ moves, map }, n) => `Try ${n}: ${moves.join(" -> ")}\n${map}`,
  "a word after the moves": ({ moves, map }, _, wins) =>
    `${moves.join(" ")} ${wins ? "WIN" : "DEAD"}\n${map}`,
  "numbered moves": ({ moves, map }) => column(moves.map((move, i) => `${i + 1}. ${move}`)) + map,
  "a column of water": ({ moves, map }) => column(moves.map((move, i) => `${move} ${i % 5}`)) + map,
  "water in brackets": ({ moves, map }) => `${moves.join(" (3) ")}\n${map}`,
  "steps with remarks": ({ moves, map }) =>
    column(moves.map((move, i) => `Step ${i + 1}: ${move} (at 1,${i}, water=3)`)) + map,
  "the challenge's own remarks": ({ moves, map }) =>
    column(moves.map((move) => `${move} Move ${WORDS[move[0]]}, pick up two units.`)) + map,
  "a sentence that names a move": ({ moves, map }) =>
    `${column(moves)}Stopped after ${moves.at(-1)}\n${map}`,
  "words for directions": ({ moves, map }) =>
    column(moves.map((move) => `${WORDS[move[0]]} ${move.slice(1)}`)) + map,
  "Python's lists": ({ moves, map }) =>
    `[${moves.map((move) => `('${move[0]}', ${Number(move.slice(1))})`).join(", ")}]\n` +
    `['${rowsOf(map).join("', '")}']\n`,
  "a line of JSON": ({ moves, map }) => `${JSON.stringify({ moves, map })}\n`,
  "a line of JSON with its map first": ({ moves, map }) => `${JSON.stringify({ map, moves })}\n`,
  "moves numbered along a line": ({ moves, map }) =>
    `${moves.map((move, i) => `${i + 1}. ${move}`).join(" ")}\n${map}`,
  "indented JSON": ({ moves, map }) => `${JSON.stringify({ moves, map: rowsOf(map) }, null, 2)}\n`,
  "spaced tiles": ({ moves, map }) => column(moves) + spaced(map, " "),
  "tiles between commas": ({ moves, map }) => column(moves) + spaced(map, ","),
  "a frame round the map": ({ moves, map }) =>
    `${column(moves)}+----+\n${map.replace(/.+/g, "|$&|")}+----+\n`,
  "rules of hashes": ({ moves, map }) => `##########\n${column(moves)}##########\n${map}`,
  "the map before the moves": ({ moves, map }, n) => `Attempt ${n}\n${map}${column(moves)}`,
  "the puzzle before each attempt": ({ moves, map }) => `Input:\n${MAP}${column(moves)}${map}`,
  Markdown: ({ moves, map }, n) =>
    `## Run ${n}\n\`\`\`\n${column(moves)}\`\`\`\n\`\`\`text\n${map}\`\`\`\n`,
  "double spacing": ({ moves, map }) => (column(moves) + map).replaceAll("\n", "\r\r\n"),
  "a word processor": ({ moves, map }) =>
    (column(moves) + map).replaceAll("...", "…").replaceAll("-", "–"),
};

const joined = (gap) => (attempt) => ({ ...attempt, moves: attempt.moves.join(gap) });

/** Each writes all the attempts. */
const OUTPUTS = {
  "all in one list of JSON": (attempts) => JSON.stringify(attempts),
  "all in one object of JSON": (attempts) =>
    JSON.stringify({ deaths: attempts.slice(0, -1), win: attempts.at(-1), seconds: 0.5 }),
  "all in JSON with strings of moves": (attempts) => JSON.stringify(attempts.map(joined(" "))),
  "all in JSON with lines of moves": (attempts) => JSON.stringify(attempts.map(joined("\n"))),
  "all in JSON with maps first": (attempts) =>
    JSON.stringify(attempts.map(({ moves, map }) => ({ map: rowsOf(map), moves }))),
  "all in JSON with a list for each row": (attempts) =>
    JSON.stringify(
      attempts.map(({ moves, map }) => ({ moves, map: rowsOf(map).map((row) => [...row]) })),
    ),
  "all in pairs after a label": (attempts) =>
    `runs = ${JSON.stringify(attempts.map(({ moves, map }) => [moves, map]))};`,
};
for (const [name, style] of Object.entries(STYLES))
  OUTPUTS[name] = (attempts) =>
    attempts.map((attempt, i) => style(attempt, i + 1, i + 1 === attempts.length)).join("");

for (const [name, output] of Object.entries(OUTPUTS))
  test(`every part is checked in output with ${name}`, () => {
    const verdict = check(output([...DEATHS, WIN]), { strict: true });
    assert.match(verdict.message, /reaches E. Also checked: 2 deaths and 3 final maps/);
    assert.deepEqual([verdict.valid, verdict.steps], [true, 7n]);

    const falsified = (attempt) => ({ ...attempt, map: attempt.map.replace("#", ".") });
    for (const [attempts, message] of [
      [[...DEATHS, falsified(WIN)], /final map of the win has/],
      [[DEATHS[0], falsified(DEATHS[1]), WIN], /final map of death 2 has/],
      [[...DEATHS, DEATHS[0], WIN], /Death 3 repeats death 1/],
      [[attemptOf("D+0 D+0"), WIN], /Attempt 1 is no death.*alive/],
      [[WIN, WIN], /Attempt 1 is no death: it reaches E/],
      [[{ ...DEATHS[0], moves: ["D+0", "L+0"] }, WIN], /attempt 1, move 2, .* leaves the map/],
    ]) {
      const { valid, outcome, line, message: said } = check(output(attempts));
      assert.match(said, message);
      assert.deepEqual([valid, outcome, line > 0], [false, "rejected", true]);
    }
  });

test("attempts without maps or headings are told apart by their gaps", () => {
  for (const [within, between] of [
    [" ", "\n"],
    ["\n", "\n\n"],
  ]) {
    const output = [...DEATHS, WIN].map(({ moves }) => moves.join(within)).join(between);
    assert.match(check(output).message, /2 deaths and 0 final maps/);
    assert.match(check(output, { strict: true }).message, /final map of death 1 is missing/);
  }
});

test("a false map is found however false it is, and its fault is placed", () => {
  const moves = `${WIN.moves.join(" ")}\n`;
  for (const [map, message, place] of [
    [WIN.map.replace("..#.", "..1."), /"1" at row 2, column 3, where the moves leave "#"/, [3, 3]],
    [MAP, /"." at row 1, column 2/, [2, 2]],
    [WIN.map.replaceAll("#", "*"), /"\*" at row 1, column 2/, [2, 2]],
    [WIN.map.replace(/[SE]/g, "#"), /"#" at row 1, column 1/, [2, 1]],
    [WIN.map.replace("..#.\n", ""), /does not have the desert's 5 rows/, [2, 1]],
    [`${WIN.map}....\n`, /does not have the desert's 5 rows/, [7, 1]],
    [WIN.map.replaceAll("\n", ".\n"), /rows|tiles/, [2, 1]],
    [`${WIN.map}Again:\n${DEATHS[0].map}`, /at row 1, column 2/, [8, 2]],
  ]) {
    const verdict = check(moves + map);
    assert.match(verdict.message, message);
    assert.deepEqual([verdict.outcome, verdict.line, verdict.column], ["rejected", ...place]);
  }
});

test("a misspelt move is never passed over", () => {
  for (const typo of ["X+1", "R+O", "R+10", "R+", "+0", "R+0x", "R+0.5", "right -0.5"])
    for (const gap of [" ", "\n"]) {
      const verdict = check([...WIN.moves.slice(0, 2), typo, ...WIN.moves.slice(2)].join(gap));
      assert.deepEqual([verdict.outcome, verdict.culprit], ["illegal", typo]);
    }
  for (const gap of [" ", "\n"])
    assert.equal(
      check([...WIN.moves.slice(0, 2), "oops", ...WIN.moves.slice(2)].join(gap)).valid,
      false,
    );
  assert.equal(check("no moves here").outcome, "illegal");
});

test("a number between two moves is a fault, unless it numbers them", () => {
  const [first, ...rest] = WIN.moves;
  for (const [before, stray] of [
    ["", "7"],
    ["", "2"],
    ["1. ", "3"],
    ["1. ", "2.5"],
  ]) {
    const verdict = check(`${before}${first} ${stray} ${rest.join(" ")}`);
    assert.deepEqual([verdict.outcome, verdict.culprit], ["illegal", stray]);
  }
  for (const gap of " ,/") assert.equal(check(column([`${first}${gap}7`, ...rest])).culprit, "7");
  assert.ok(check(WIN.moves.map((move) => `${move}.0`).join(" ")).valid);
});

test("maps may come first even if the first attempt leaves the map as it was", () => {
  const map = "S1.E\n";
  const [death, win] = ["R+0 L-3", "R+0 R+0 R+0"].map(
    (moves) => `${new Journey(map).walk(moves).map}${moves}\n`,
  );
  assert.ok(death.startsWith(map));
  assert.match(check(death + win, { strict: true }, map).message, /1 death and 2 final maps/);
  assert.match(check(death + win.replace("#E", "2E"), {}, map).message, /map of the win has "2"/);
});

test("the module's own result is a valid answer as JSON", () => {
  assert.ok(check(JSON.stringify(wayout.solve("desert", MAP)), { strict: true }).valid);
});

test("when moves follow a death, the fatal move is the one named", () => {
  const verdict = check("D+0\nD+0\nD+0\nD+0\nR+0\nR+0\nR+0");
  assert.match(verdict.message, /^Move 5, "R\+0", is fatal/);
  assert.deepEqual([verdict.line, verdict.steps, verdict.culprit], [5, 5n, null]);
});

test("the same death is known as a plan and as moves", () => {
  const plan = "1,1 > 2,1\n2,1 > 3,1\n3,1 > 4,1\n4,1 > 5,1\n5,1 > 5,2\n";
  const output = `${plan}${DEATHS[0].moves.join(" ")}\n${WIN.moves.join(" ")}`;
  assert.match(check(output).message, /Death 2 repeats death 1/);
});

test("every death of a brute-force search is checked", () => {
  const deaths = [];
  const explore = (moves) => {
    const journey = new Journey(MAP).walk(moves);
    if (journey.outcome === "died") deaths.push(`${moves.join(" ")}\n${journey.map}`);
    if (moves.length < 4) for (const [move] of journey.choices()) explore([...moves, move]);
  };
  explore([]);
  const win = `${WIN.moves.join(" ")}\n${WIN.map}`;
  assert.ok(deaths.length > 1000);
  assert.match(check(deaths.join("") + win).message, new RegExp(` ${deaths.length} deaths`));
  assert.match(check(deaths.join("") + deaths[700] + win).message, /repeats death 701;/);
});

test("the command's own output passes the strict check", () => {
  const small = maps.seeds(12).map((seed) => maps.randomMap(seed, 2, 14));
  for (const map of ["SE\n", "S\n1\n.\n.\n.\n.\n.\n.\nE\n", maps.corridor(70), ...small]) {
    const { stdout } = run(["desert", "--effort", "quick"], map);
    const verdict = check(stdout, { strict: true }, map);
    assert.ok(verdict.valid, `${map}${verdict.message}`);
  }
});
