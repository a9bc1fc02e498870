// Calls that a program could make by the released manual, each a function of a module and a command.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/** The manual's example of each form, with the form's name. */
const FORMS = JSON.parse(readFileSync(new URL("forms.json", import.meta.url), "utf8"));

const PUZZLES = {
  desert: { text: "S........\n.3......E\n", answer: "D+0 R+3 R+0", bad: "S..\n.x.\n..E\n" },
  maze: { text: "+--+--+\nI     |\n+--+  +\n|     U\n+--+--+\n", answer: ">>v>", bad: "" },
  lock: {
    text: "1001\n0110\n0110\n1001\n\n0000\n0000\n1111\n1111\n",
    answer: "cycle-up 1,1 4,4 by 1\nrotate-180 1,2 4,3\n",
    bad: "10\n00\n\n11\n00\n",
  },
};

const GENERATED = {
  desert: [{}, { size: 6 }, { size: 10 }, { size: 60 }],
  maze: [
    {},
    { size: 3 },
    { size: 40, loops: 15 },
    ...["corners", "centre", "farthest", "random"].map((ends) => ({
      rows: 7,
      columns: 12,
      loops: 5,
      ends,
    })),
  ],
  lock: [{}, { size: 33 }, { size: 12, scramble: 3 }, { scramble: 2, from: PUZZLES.lock.text }],
};

const TILES = "ooooo\no...o\no.o.o\nooooo\n";
const PLAN = "1,1 > 1,2 x1\n1,2 > 1,3 x1 load 4\n";

const RIVALS = "#######\n#S.X.Z#\n#######\n";

/** A maze of lines, drawn in black and white. */
function pictureOf(text, scale = 6) {
  const rows = `\n${text}`.split("\n");
  const [width, height] = [rows[1].length * scale, rows.length * scale];
  const data = Uint8ClampedArray.from({ length: 4 * width * height }, (_, byte) => {
    const [row, column] = [byte / 4 / width, (byte / 4) % width].map((at) =>
      Math.floor(at / scale),
    );
    return byte % 4 < 3 && /[-+|]/.test(rows[row][column] ?? "") ? 0 : 255;
  });
  return { width, height, data };
}

const pick = (event, ...names) => Object.fromEntries(names.map((name) => [name, event[name]]));

const digest = (text) => createHash("sha256").update(text).digest("hex").slice(0, 16);

function errorOf(call) {
  try {
    return call();
  } catch ({ name, code, line, column }) {
    return { name, code, line, column };
  }
}

function* callsOfPuzzle(puzzle, { text, answer, bad }) {
  yield ["solve", ({ wayout }) => wayout.solve(puzzle, text, { picture: true })];
  yield ["check", ({ wayout }) => wayout.check(puzzle, text, answer, { picture: true })];
  yield ["read", ({ wayout }) => wayout.read(puzzle, new TextEncoder().encode(text))];
  yield ["write", ({ wayout }) => wayout.write(puzzle, wayout.read(puzzle, text))];
  yield ["frame", ({ wayout }) => wayout.replay(puzzle, text, answer).at(1)];
  yield ["steps", ({ wayout }) => wayout.replay(puzzle, text, answer).steps(1, 2)];
  yield ["strict", ({ wayout }) => wayout.check(puzzle, text, answer, { strict: true })];
  yield [
    "drawing",
    ({ wayout }) => /^<svg.*<\/svg>\s*$/s.test(wayout.svg(puzzle, text, { answer })),
  ];
  yield ["bad text", ({ wayout }) => errorOf(() => wayout.solve(puzzle, bad))];
  yield ["bad bytes", ({ wayout }) => errorOf(() => wayout.solve(puzzle, Uint8Array.of(255)))];
  yield ["bad option", ({ wayout }) => errorOf(() => wayout.solve(puzzle, text, { effort: "x" }))];
  yield ["command", ({ run }) => run([puzzle, "--no-deaths", "--effort=deep"], text)];
  yield ["command, bad text", ({ run }) => run([puzzle], bad)];
  for (const options of GENERATED[puzzle])
    yield [
      `generate ${JSON.stringify(options)}`,
      ({ wayout }) =>
        [0, 1, 7, 4294967295].map((seed) => digest(wayout.generate(puzzle, { ...options, seed }))),
    ];
}

export const CALLS = Object.fromEntries([
  ...Object.entries(PUZZLES).flatMap(([puzzle, example]) =>
    [...callsOfPuzzle(puzzle, example)].map(([name, call]) => [`${puzzle}: ${name}`, call]),
  ),
  ["desert: deaths", ({ run }) => run(["desert"], "S......E")],
  ["desert: a saved plan", ({ wayout }) => wayout.check("desert", "S.E", PLAN)],
  ["desert: moves", ({ wayout }) => [...wayout.moves("S.E", { plan: PLAN })]],
  ["desert: after", ({ wayout }) => wayout.solve("desert", "S..E", { after: "R+0" })],
  [
    "maze: flags",
    ({ run }) => run(["maze", "--wall=o", "--start=3,2", "--goal=3,4", "--draw"], TILES),
  ],
  ["maze: unsolvable", ({ run }) => run(["maze"], "######\n#S.#E#\n######\n")],
  ...FORMS.map(([form, text], index) => [
    `maze: example ${index + 1}, ${form}`,
    ({ wayout }) =>
      [{}, { form }].map((options) => [
        pick(wayout.solve("maze", text, options), "status", "steps"),
        pick(wayout.read("maze", text, options), "rows", "columns", "cells", "start", "goals"),
      ]),
  ]),
  ["maze: rivals", ({ wayout }) => errorOf(() => wayout.solve("maze", RIVALS))],
  [
    "maze: a choice",
    ({ run }) => run(["maze", "--form=tiles", "--start=2,2", "--goal=2,6"], RIVALS),
  ],
  [
    "maze: arrows",
    ({ wayout }) => wayout.solve("maze", PUZZLES.maze.text, { arrows: "RLUD" }).answer,
  ],
  ["maze: rows", ({ wayout }) => wayout.solve("maze", ["#####", "#S..#", "###E#", "#####"])],
  [
    "maze: cells",
    ({ wayout }) =>
      wayout.solve(
        "maze",
        [
          [0, 1, 0],
          [0, 0, 0],
        ],
        { start: [1, 1], goal: [1, 3] },
      ).answer,
  ],
  [
    "maze: a picture",
    ({ wayout }) =>
      pick(
        wayout.solve("maze", pictureOf(wayout.generate("maze", { size: 9 }))),
        "status",
        "steps",
        "text",
      ),
  ],
  [
    "lock: a pair",
    ({ wayout }) =>
      wayout.solve("lock", [
        [
          [1, 0],
          [0, 0],
        ],
        ["01", "00"],
      ]),
  ],
  ["usage", ({ run }) => run(["sudoku"])],
  ["unknown puzzle", ({ wayout }) => errorOf(() => wayout.solve("sudoku", ""))],
]);
