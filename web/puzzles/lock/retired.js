// Levels that have left the ladder. Whoever has a best on one still finds it, so none may change.

/** @type {import("../types.js").Level[]} */
export const RETIRED_LEVELS = [
  {
    name: "Cheer up",
    teaches: "Take only the part that is wrong.",
    par: 1,
    text: `\
01010
01010
00000
01110
10001

01010
01010
00000
10001
01110
`,
  },
  {
    name: "A fallen tree",
    teaches: "A square can also be given a quarter turn.",
    par: 1,
    text: `\
00100
00110
11111
00110
00100

00100
01110
11111
00100
00100
`,
  },
  {
    name: "A wrong note",
    teaches: "A square can be flipped over its diagonal.",
    par: 1,
    text: `\
00011
00011
11111
10000
01000

00110
00101
00100
11100
11100
`,
  },
  {
    name: "Cross to nought",
    teaches: "It looks like a lot of work, yet one step will do.",
    par: 1,
    text: `\
100001
010010
001100
001100
010010
100001

001100
010010
100001
100001
010010
001100
`,
  },
];
