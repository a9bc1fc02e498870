// The lock's ladder: flips, cycles, turns and diagonals in turn, and then one picture into another.
// A best is stored under its level's name, so a level that changes needs a new one.

// Each list adds to the one before. Par is the fewest steps with any operations, and these reach it.
const FLIPS = ["flip-horizontal", "flip-vertical"];
const CYCLES = [...FLIPS, "cycle-right", "cycle-left", "cycle-down", "cycle-up"];
const TURNS = [...CYCLES, "rotate-right", "rotate-left", "rotate-180"];

/** @type {import("../types.js").Level[]} */
export const LEVELS = [
  {
    name: "About turn",
    teaches: "Try a button: it shows what it would do. Which one turns the arrow?",
    par: 1,
    operations: FLIPS,
    text: `\
00100
01000
11111
01000
00100

00100
00010
11111
00010
00100
`,
  },
  {
    name: "A loose pin",
    teaches: "Drag across the two wrong cells, and swap them.",
    par: 1,
    operations: FLIPS,
    text: `\
010
111
001

010
111
010
`,
  },
  {
    name: "After the storm",
    teaches: "Two faults take two steps. Mend one at a time.",
    par: 2,
    operations: FLIPS,
    text: `\
11111
01110
00100
10100
11100

00100
01110
11111
01010
01110
`,
  },
  {
    name: "Shipwreck",
    teaches: "When rectangles overlap, their order matters.",
    par: 2,
    operations: FLIPS,
    text: `\
001000
001100
011110
111000
001111
001110

000100
001100
011100
000100
111111
011110
`,
  },
  {
    name: "A broken heart",
    teaches: "New: cycling. Cells that slide off one edge come back at the other.",
    par: 1,
    operations: CYCLES,
    text: `\
10010
11111
11111
10011
00001

01010
11111
11111
01110
00100
`,
  },
  {
    name: "A slippery fish",
    teaches: "Slide the big part into place, and then look again.",
    par: 2,
    operations: CYCLES,
    text: `\
0000000
0001101
0111111
1010101
0111110
0101111
0000000

0000000
0011001
0111111
1101110
0111111
0011001
0000000
`,
  },
  {
    name: "T to L",
    teaches: "New: turning. The first step need not look like progress.",
    par: 2,
    operations: TURNS,
    text: `\
11111
00100
00100
00100
00100

10000
10000
10000
10000
11111
`,
  },
  {
    name: "The key",
    teaches: "Flips and cycles alone cannot make par here.",
    par: 2,
    operations: TURNS,
    text: `\
010000
110011
010001
111011
000010
000000

000000
111000
101111
111010
000010
000000
`,
  },
  {
    name: "Anchors aweigh",
    teaches: "New: a square can be flipped over either diagonal.",
    par: 2,
    text: `\
0100000
1110000
0100000
0001000
1111101
0100010
0010000

0001000
0011100
0001000
0001000
1001001
0101010
0011100
`,
  },
  {
    name: "A fallen star",
    teaches: "Look for the step that leaves the fewest cells wrong.",
    par: 3,
    text: `\
01011
01101
10111
00100
10001

00100
11111
01110
01010
10001
`,
  },
  {
    name: "H to Z",
    teaches: "Move the big pieces first, and the small ones after.",
    par: 3,
    text: `\
10001
10001
11111
10001
10001

11111
00010
00100
01000
11111
`,
  },
  {
    name: "The heart in the box",
    teaches: "Opening it is a feat. Four steps is a marvel.",
    par: 4,
    text: `\
11111
10001
10001
10001
11111

01010
11111
11111
01110
00100
`,
  },
];
