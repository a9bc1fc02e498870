// Levels that have left the ladder. Whoever has a best on one still finds it, so none may change.

/** @type {import("../types.js").Level[]} */
export const RETIRED_LEVELS = [
  {
    name: "A fork",
    teaches: "Look down a turning before you take it.",
    par: 8,
    text: `\
+--+--+--+--+
|S |        |
+  +  +--+  +
|        |  |
+--+--+  +  +
|        |  |
+  +--+--+  +
|        |E |
+--+--+--+--+
`,
  },
  {
    name: "Two ways",
    teaches: "Both ways arrive. Which is shorter?",
    par: 14,
    text: `\
+--+--+--+--+--+--+
|S       |        |
+  +--+  +--+  +  +
|     |        |  |
+  +--+--+--+--+  +
|     |     |     |
+  +--+  +  +  +  +
|  |     |     |  |
+  +  +--+--+--+  +
|     |     |     |
+--+--+  +  +  +--+
|        |      E |
+--+--+--+--+--+--+
`,
  },
  {
    name: "In and out",
    teaches: "No walking round the outside.",
    par: 17,
    text: `\
  I  U
 +  +  +--+--+--+
 |  |     |     |
 +  +--+  +  +  +
 |     |     |  |
 +  +  +--+--+  +
 |  |  |        |
 +  +--+  +--+  +
 |           |  |
 +--+--+--+--+--+
`,
  },
  {
    name: "Backwards",
    teaches: "Many ways leave the start. Trace the way back from the goal.",
    par: 20,
    text: `\
+--+--+--+--+--+--+--+
|        |           |
+  +  +  +--+  +  +  +
|  |  |     |  |  |  |
+  +  +--+--+--+  +--+
|  |     |        |  |
+  +  +--+  +--+--+  +
|  |      S    |     |
+  +--+--+  +  +  +--+
|        |  |  |     |
+  +  +  +--+--+--+  +
|  |  |     |  |     |
+  +--+--+--+  +  +  +
|                 |E |
+--+--+--+--+--+--+--+
`,
  },
  {
    name: "Four exits",
    teaches: "Any goal will do. The closest is not the nearest on foot.",
    par: 11,
    text: `\
+--+--+--+--+--+--+--+
|E       |     |   E |
+--+  +--+--+  +  +  +
|     |  |        |  |
+  +--+  +--+--+--+  +
|  |S |     |     |  |
+  +  +  +  +  +  +  +
|  |     |  |  |  |  |
+  +--+  +  +  +  +  +
|     |  |     |     |
+--+  +  +--+  +--+  +
|  |  |     |        |
+  +  +--+--+  +--+  +
|E             |   E |
+--+--+--+--+--+--+--+
`,
  },
  {
    name: "The snail",
    teaches: "A spiral with cracks in it. Not every crack is a short cut.",
    par: 41,
    text: `\
+--+--+--+--+--+--+--+--+
|S                      |
+--+--+--+--+--+  +--+  +
|           |        |  |
+  +--+  +--+--+--+  +  +
|  |              |  |  |
+  +  +--+--+--+  +--+  +
|  |  |      E |  |  |  |
+  +  +  +--+--+  +  +  +
|     |        |  |     |
+  +--+--+--+  +  +  +  +
|  |              |  |  |
+  +--+--+--+--+--+  +  +
|           |        |  |
+--+--+--+  +  +--+--+  +
|                       |
+--+--+--+--+--+--+--+--+
`,
  },
  {
    name: "The island",
    teaches: "Keeping a hand on the wall will never get you there.",
    par: 26,
    text: `\
+--+--+--+--+--+--+--+--+--+
|S |           |           |
+  +  +--+  +  +  +  +--+  +
|  |  |     |     |  |  |  |
+  +--+  +--+--+  +  +  +  +
|        |        |  |     |
+  +--+  +  +--+--+  +  +  +
|     |  |           |  |  |
+--+  +--+  +--+--+--+--+  +
|  |        |E    |        |
+  +  +--+--+  +--+  +--+--+
|  |  |        |           |
+  +  +  +--+  +  +--+  +  +
|     |     |     |     |  |
+  +--+--+  +--+--+--+  +  +
|  |     |           |  |  |
+  +  +  +--+--+--+  +--+  +
|     |                    |
+--+--+--+--+--+--+--+--+--+
`,
  },
];
