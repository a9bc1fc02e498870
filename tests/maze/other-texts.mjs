// Texts that are no maze, though some look like one.
import { seeded } from "./boards.mjs";
import { lines } from "./lines.mjs";

const table = (rows, columns, cell, between) =>
  lines(
    ...Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => cell(y, x)).join(between),
    ),
  );
const below = seeded(1);
const digit = (y, x) => ((y * 3 + Math.floor(y / 3) + x) % 9) + 1;
const clue = (blank) => (y, x) => (below(3) ? blank : digit(y, x));
const boxed = (text) => {
  const rule = "+-------+-------+-------+\n";
  return (
    rule +
    text.replace(/(.{5}) (.{5}) (.{5})/g, "| $1 | $2 | $3 |").replace(/(.+\n){3}/g, `$&${rule}`)
  );
};

export const OTHER_TEXTS = {
  "a sudoku with zeros": table(9, 9, clue(0), " "),
  "a sudoku with dots": table(9, 9, clue("."), ""),
  "a solved sudoku": table(9, 9, digit, ","),
  "a sudoku in boxes": boxed(table(9, 9, clue("."), " ")),
  "a sudoku in JSON": JSON.stringify({
    board: table(9, 9, clue(0), "")
      .trim()
      .split("\n")
      .map((row) => [...row].map(Number)),
  }),
  measurements: `time,height,mass\n${table(12, 3, () => (below(900) / 10).toFixed(1), ",")}`,
  "halves and wholes": table(8, 6, () => (below(5) / 2).toFixed(1), " "),
  counts: table(10, 8, () => below(60), "\t"),
  ratings: table(10, 6, () => 1 + below(5), ";"),
  "an even mixture of a few digits": lines("1 2 3 1 2", "3 1 2 0 3", "2 0 3 1 0", "0 3 1 2 2"),
  "the edges of a graph": lines("0 1", "1 2", "0 2", "1 0"),
  "a table of names": lines(
    "+----+-------+",
    "| id | name  |",
    "+----+-------+",
    "| 1  | Maria |",
    "| 2  | Paulo |",
    "+----+-------+",
  ),
  "a Markdown table": lines(
    "| Fruit | Price |",
    "|---|---|",
    "| Apple | 1.20 |",
    "| Pear | 0.80 |",
  ),
  SVG: `<svg>\n${table(8, 1, () => `<line x1="${below(9)}0" y1="10" x2="50" y2="${below(9)}0"/>`, "")}</svg>`,
  "a route": JSON.stringify([
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 1],
    [2, 2],
  ]),
  "a route, a place a line": lines("0,0", "0,1", "1,1", "2,1", "2,2", "2,3"),
  settings: JSON.stringify(
    { name: "maze", version: "1.0.0", files: ["index.js", "README.md"] },
    null,
    2,
  ),
  "an answer": "vv>>^>>v",
  "a size alone": "3 4",
  "a short list": "[1, 2, 3]",
  "a number": "12345",
  "a shopping list": lines("Shopping", "- milk", "- 2 eggs", "- tea", "---", "x 3"),
  "a list of short words": lines("egg", "tea", "ham", "oil"),
  "a program": lines(
    "#include <stdio.h>",
    "",
    "int main(void) {",
    "    for (;;) {",
    '        puts("hello");',
    "    }",
    "}",
  ),
  "a script with a banner": lines(
    "##########",
    "# Backup #",
    "##########",
    "cp -r /home/maria /mnt/backup",
    "echo done",
    "##########",
  ),
  "a letter": lines("Dear Maria,", "", "Thank you for the book.", "* * *", "Yours, Paulo", "-- "),
};
