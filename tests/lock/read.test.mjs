// Every form in which people write a lock reads the same, and a faulty one names its fault.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runJson, wayout } from "../support/product.mjs";
import { CHALLENGE, lockFrom, randomLock, rowsOf, textOf } from "./locks.mjs";
import { seeds } from "./solved.mjs";

const stacked = ({ start, target }, between, gap) =>
  rowsOf(start, between) + gap + rowsOf(target, between);
const beside = ({ start, target }, between, gap) =>
  start.map((row, index) => row.join(between) + gap + target[index].join(between)).join("\n");

const FORMS = {
  stacked: textOf,
  "stacked without a gap": (lock) => stacked(lock, " ", "\n"),
  "without spaces": (lock) => stacked(lock, "", "\n\n"),
  "side by side": (lock) => beside(lock, " ", "    "),
  "side by side with arrows": (lock) => beside(lock, "", " -> "),
  "side by side with a bar": (lock) => beside(lock, " ", " | "),
  "size first": (lock) => `${lock.start.length}\n${textOf(lock)}`,
  "both sides first": (lock) => `${lock.start.length}x${lock.start.length}\n${textOf(lock)}`,
  "size first, on one line": ({ start, target }) => [start.length, start, target].flat(2).join(" "),
  "nested lists": ({ start, target }) => `${JSON.stringify(start)}\n${JSON.stringify(target)}`,
  "one list": ({ start, target }) => JSON.stringify([start, target]),
  "JSON with other keys and no names": ({ start, target }) =>
    JSON.stringify({ level: 10, solved: false, matrices: [start, target], note: "1 of 10" }),
  "indented JSON": (lock) => JSON.stringify(lock, null, 2),
  "assigned lists": ({ start, target }) =>
    `a = ${JSON.stringify(start)};\nb = ${JSON.stringify(target)};`,
  "comma-separated": (lock) => stacked(lock, ",", "\n,,\n"),
  "tab-separated, with an empty column": (lock) => beside(lock, "\t", "\t\t"),
  "semicolons under headings": (lock) => `Start;\n${stacked(lock, ";", "\n;\nTarget;\n")}`,
  "as real numbers": (lock) => stacked(lock, ",", "\n\n").replace(/\d/g, "$&.0"),
  "with bare points": (lock) => textOf(lock).replace(/\d/g, "$&."),
  "with exponents": (lock) => textOf(lock).replace(/\d/g, "$&.000e+00"),
  "with bare exponents": (lock) => textOf(lock).replace(/\d/g, "$&E+00"),
  "quoted cells": (lock) => stacked(lock, ",", "\n\n").replace(/\d/g, '"$&"'),
  "CRLF after a byte order mark": (lock) => `\ufeff${textOf(lock).replaceAll("\n", "\r\n")}`,
  "no-break spaces": (lock) => textOf(lock).replaceAll(" ", "\u00a0"),
  "indented and double-spaced": (lock) => textOf(lock).replace(/.+/g, "    $& \n"),
  "fenced, with a title and remarks": (lock) =>
    `My lock\n\`\`\`text\n${textOf(lock)}\`\`\`\nGood luck!`,
};

const cellsOf = ({ start, target }) => [start, target].flat(2);

for (const [name, write] of Object.entries(FORMS))
  test(`a lock is read ${name}`, () => {
    for (const size of [2, 3, 4, 10, 11, 17])
      for (const seed of seeds(4)) {
        const lock = randomLock(size, seed);
        assert.deepEqual([...wayout.read("lock", write(lock)).cells], cellsOf(lock), write(lock));
      }
  });

const [json, rows] = [JSON.stringify, (matrix) => rowsOf(matrix, " ")];
const PLAIN_NAMES = [
  ["start", "target"],
  ["initial", "final"],
  ["source", "goal"],
  ["begin", "end"],
];

/** Each writes two matrices with their names, in the order given. */
const NAMED_FORMS = {
  titles: (a, A, b, B) => `${a}\n${rows(A)}\n\n${b}\n${rows(B)}`,
  "capitals under a title": (a, A, b, B) =>
    `Final round\n${a.toUpperCase()} STATE:\n${rows(A)}\n${b.toUpperCase()} STATE:\n${rows(B)}`,
  sentences: (a, A, b, B) => `We call it ${a}.\n${rows(A)}\nWe call that one ${b}.\n${rows(B)}`,
  "the first alone": (a, A, _, B) => `The ${a} matrix\n${rows(A)}\n\n${rows(B)}`,
  "the second alone": (_, A, b, B) => `${rows(A)}\n\n${b}:\n${rows(B)}`,
  captions: (a, A, b, B) => `${rows(A)}\n(${a})\n${rows(B)}\n(${b})`,
  comments: (a, A, b, B) => `${A.length}\n# ${a}\n${rows(A)}\n# ${b}\n${rows(B)}`,
  "Markdown headings": (a, A, b, B) =>
    `## ${a}\n\`\`\`\n${rows(A)}\n\`\`\`\n## ${b}\n\`\`\`\n${rows(B)}\n\`\`\``,
  keys: (a, A, b, B) => json({ [a]: A, [b]: B }),
  "keys after a size": (a, A, b, B) => json({ size: A.length, [a]: A, [b]: B }),
  "indented keys": (a, A, b, B) => json({ [a]: A, [b]: B }, null, 2),
  variables: (a, A, b, B) => `const ${a}Bits = ${json(A)};\nconst ${b}_bits = ${json(B)};`,
  "variables over several lines": (a, A, b, B) =>
    `${a}_cells = [\n${A.map(String).join(",\n")}\n]\n${b}_cells = [\n${B.map(String).join(",\n")}\n]`,
  "two headings side by side": (a, start, b, target) =>
    `${a}      ${b}\n${beside({ start, target }, " ", "    ")}`,
  "two captions side by side": (a, start, b, target) =>
    `${beside({ start, target }, " ", "    ")}\n${a}   ${b}\n`,
  "a caption under the left alone": (a, start, _, target) =>
    `${beside({ start, target }, " ", "    ")}\n${a}\n`,
  "a heading over the right alone": (_, start, b, target) =>
    `${" ".repeat(2 * start.length + 3)}${b}\n${beside({ start, target }, " ", "    ")}`,
  "a caption under the first alone": (a, A, _, B) => `${rows(A)}\n(${a})\n\n${rows(B)}`,
  "a caption under the second alone": (_, A, b, B) => `${rows(A)}\n\n${rows(B)}\n(${b})`,
  "captions that point up": (a, A, b, B) => `${rows(A)}\n^ ${a}\n${rows(B)}\n^ ${b}`,
  "one caption for both": (a, A, b, B) => `${rows(A)}\n\n${rows(B)}\n${a}, then ${b}`,
  "comments after lists": (a, A, b, B) => `${json(A)} // ${a}\n${json(B)} // ${b}`,
  "a comment after the first list alone": (a, A, _, B) => `${json(A)}  # ${a}\n${json(B)}`,
  "comments before lists": (a, A, b, B) => `/* ${a} */ ${json(A)}, /* ${b} */ ${json(B)}`,
  "comments after lists on one line": (a, A, b, B) =>
    `${json(A)} /* ${a} */, ${json(B)} /* ${b} */`,
  "comments on first rows": (a, A, b, B) =>
    `${rows(A).replace("\n", `  # ${a}\n`)}\n\n${rows(B).replace("\n", `  # ${b}\n`)}`,
  "comments after closing brackets": (a, A, b, B) =>
    `${json(A, null, 1)} // ${a}\n${json(B, null, 1)} // ${b}`,
  "words after lists": (a, A, b, B) => `${json(A)} (${a})\n${json(B)} -- ${b}`,
  "words after first rows": (a, A, b, B) =>
    `${rows(A).replace("\n", ` <- ${a}\n`)}\n\n${rows(B).replace("\n", ` <- ${b}\n`)}`,
  "captions of figures": (a, A, b, B) => `${rows(A)}\n\nFig. 1: ${a}\n\n${rows(B)}\n\nFig. 2: ${b}`,
  "captions with colons": (a, A, b, B) => `${rows(A)}\n${a}:\n\n${rows(B)}\n${b}:`,
  "a Markdown heading close below the first": (_, A, b, B) => `${rows(A)}\n## ${b}\n\n${rows(B)}`,
  "arrays in programs": (a, A, b, B) => `int ${a}[9][9] = ${json(A)};\n${b} = np.array(${json(B)})`,
  "values before the cells": (a, A, b, B) =>
    json([
      { name: a, cells: A },
      { name: b, cells: B },
    ]),
  "values after the cells": (a, A, b, B) =>
    json(
      [
        { cells: A, name: a },
        { cells: B, name: b },
      ],
      null,
      1,
    ),
  "keys among others": (a, A, b, B) =>
    json({ level: 1, title: "Nº 101", [a]: A, mask: A, by: { id: 10 }, [b]: B, best: [1, 0] }),
  "indented keys among others": (a, A, b, B) =>
    json({ id: 1001, lock: { [a]: A, [b]: B }, tries: [1, 0, 11] }, null, 2),
  "one line for both": (a, A, b, B) => `${a}, then ${b}\n${rows(A)}\n\n${rows(B)}`,
};

for (const [form, write] of Object.entries(NAMED_FORMS))
  test(`names decide which matrix is the start, as ${form}`, () => {
    // Alone below a matrix, "end" only signs off.
    for (const [startName, targetName] of PLAIN_NAMES.slice(0, /a caption/.test(form) ? -1 : 4))
      for (const lock of [3, 4, 10].map((size) => randomLock(size, size))) {
        const [start, target] = [
          [startName, lock.start],
          [targetName, lock.target],
        ];
        for (const text of [write(...start, ...target), write(...target, ...start)])
          assert.deepEqual([...wayout.read("lock", text).cells], cellsOf(lock), text);
        const { notes } = wayout.read("lock", write(...target, ...start));
        assert.match(notes.join("\n"), /read as the target|target read on the left/);
      }
  });

test("an arrow points at the target, whichever way it is drawn", () => {
  for (const lock of [2, 3, 4].map((size) => randomLock(size, size))) {
    const turned = { start: lock.target, target: lock.start };
    for (const [written, arrows] of [
      [lock, ["->", "-->", "==>", "→", "⇒", "➡", "↓"]],
      [turned, ["<-", "<--", "<=", "←", "⟵", "⬅", "↑", "^", "⬆️"]],
    ])
      for (const arrow of arrows)
        for (const text of [
          beside(written, " ", ` ${arrow} `),
          `${json(written.start)} ${arrow} ${json(written.target)}`,
          `${rows(written.start)}\n${arrow}\n${rows(written.target)}`,
        ])
          assert.deepEqual([...wayout.read("lock", text).cells], cellsOf(lock), text);
  }
});

test("loose names count in pairs", () => {
  const lock = randomLock(4, 1);
  for (const text of [
    `After\n${rows(lock.target)}\nBefore\n${rows(lock.start)}`,
    json({ to: lock.target, from: lock.start }),
  ])
    assert.deepEqual([...wayout.read("lock", text).cells], cellsOf(lock), text);
});

test("a title that only mentions a target does not turn a lock round", () => {
  const lock = randomLock(4, 1);
  for (const [title, isNoted] of [
    ["Final round", true],
    ["=== Final round ===", true],
    ["My final puzzle:", true],
    ["The goal is to open it", true],
    ["Reach the target from the start", false],
    ["Target from start", false],
    ["From Ann to Bob", false],
    ["Weekend puzzle", false],
    ["Output:", true],
  ]) {
    const { cells, notes } = wayout.read("lock", `${title}\n${textOf(lock)}The end\n`);
    assert.deepEqual([...cells], cellsOf(lock), title);
    assert.equal(/does not settle/.test(notes), isNoted, title);
  }
});

test("what was skipped or assumed is noted", () => {
  const { notes } = wayout.read("lock", `Door 7\n4\n${beside(CHALLENGE[0], "", "  ")}\nThe end`);
  assert.deepEqual(notes.sort(), [
    "line 1 read as a title",
    "line 7 read as remarks",
    "the number on line 2 read as the size",
    "the start read on the left and the target on the right",
  ]);
});

for (const [code, text, message, line, column] of [
  ["empty", "Nothing here\n", /Found no lock/],
  ["one-matrix", "100\n010\n001\n", /one 3x3 matrix/, 1, 1],
  ["unequal-ones", "10\n00\n\n11\n10\n", /1 in the start and 3 in the target/],
  ["unequal-sizes", "1 0\n0 0\n\n1 0 0\n0 0 0\n0 0 0\n", /start is 2x2.*target is 3x3/, 4, 1],
  ["bad-character", "1 0\n0 2\n\n0 1\n1 0\n", /"2" where a 0 or a 1/, 2, 3],
  ["bad-character", "1OO1\n0110\n0110\n1001\n\n0000\n0000\n1111\n1111", /"O"/, 1, 2],
  ["bad-character", "1.0 0.01\n0.0 1.0\n\n0.0 1.0\n1.0 0.0\n", /"\."/, 1, 6],
  ["bad-character", '{"é":1,"start":[[1,0],[0,2]],"goal":[[0,1],[1,0]]}', /"2"/, 1, 26],
  ["ragged-row", "1 0 0\n0 1\n0 0 1\n\n1 0 0\n0 1 0\n0 0 1\n", /2 cells, where 3/, 2, 1],
  ["ragged-row", "[[1,0],[0,1,0]]\n[[1,0],[0,1]]", /3 cells, but the first has 2/, 1, 14],
  ["not-square", "1 0 0\n0 1 0\n\n1 0 0\n0 1 0\n", /2x3/, 1, 1],
  ["wrong-size", "3\n10\n01\n\n01\n10\n", /given as 3/, 1, 1],
  ["too-large", `${"0".repeat(1025)}\n`.repeat(2050), /1024/],
])
  test(`${code}: ${JSON.stringify(text.slice(0, 24))}`, () => {
    assert.throws(() => wayout.solve("lock", text), {
      name: "WayoutError",
      code,
      message,
      line,
      column,
    });
    const native = runJson(["lock"], text).at(-1);
    assert.deepEqual(
      [native.code, native.line, native.column],
      [code, line ?? null, column ?? null],
    );
  });

test("a lock with unequal counts of 1s can still be shown", () => {
  assert.deepEqual([...wayout.read("lock", "10\n00\n\n11\n10\n").ones], [1, 3]);
});

test("writing a lock and reading it gives it back", () => {
  for (const size of [...seeds(12), 64, 65, 100, 101]) {
    const lock = randomLock(size, size);
    const cells = Uint8Array.from(cellsOf(lock));
    const text = wayout.write("lock", { rows: size, columns: size, cells });
    assert.equal(text, textOf(lock));
    assert.deepEqual(wayout.read("lock", text).cells, cells);
  }
});

test("the generator makes the same half-full lock from the same seed", () => {
  const text = wayout.generate("lock", { size: 12, seed: 5 });
  assert.deepEqual([...wayout.read("lock", text).ones], [72, 72]);
  assert.equal(runJson(["generate", "lock", "--size", "12", "--seed", "5"]).at(-1).text, text);
  assert.notEqual(wayout.generate("lock", { size: 12, seed: 6 }), text);
});

test("the generator scrambles its own pictures, or a given target", () => {
  for (const seed of seeds(8)) {
    const text = wayout.generate("lock", { size: 16, seed, scramble: 2 });
    assert.ok([1, 2].includes(wayout.solve("lock", text).steps));
  }
  const again = wayout.generate("lock", { from: textOf(CHALLENGE[1]), scramble: 1 });
  assert.deepEqual(lockFrom(again).target, CHALLENGE[1].target);
  assert.equal(wayout.solve("lock", again).steps, 1);
});

test("the generator refuses a size that no lock has", () => {
  assert.throws(() => wayout.generate("lock", { size: 1025 }), { code: "too-large" });
});
