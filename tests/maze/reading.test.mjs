// Mazes as people write them: the answer, and what the reader says about its choices.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import { CASES, HOOK, RECKONED, ROOMS } from "./cases.mjs";
import { lines } from "./expect.mjs";

for (const [name, text, answer, note, options] of CASES)
  test(name, () => {
    const result = wayout.solve("maze", text, options);
    assert.equal(result.answer, answer, `${result.reading}\n${text}`);
    if (note === null) assert.deepEqual(result.notes, []);
    if (note) assert.match(result.notes.join("\n"), note);
  });

function outcomes(text) {
  try {
    return [wayout.solve("maze", text).steps];
  } catch ({ code, choices }) {
    return code === "ambiguous"
      ? choices.map(({ options }) => wayout.solve("maze", text, options).steps)
      : [code];
  }
}

for (const [name, text, steps, mayAsk] of RECKONED)
  test(name, () => {
    const found = outcomes(text);
    assert.ok(found.includes(steps) && (mayAsk || found.length === 1), String(found));
  });

test("the quotes and commas of a list are no tiles, whatever the wall option names", () => {
  const text = '[[" "," "," ","#","#"],\n[" "," ","#"," "," "]]';
  assert.match(wayout.solve("maze", text, { wall: "#" }).reading, /2 by 5 tiles/);
});

test("the result says how the maze was read", () => {
  assert.match(wayout.solve("maze", lines(...HOOK)).reading, /5 by 7 tiles, with "#" as wall/);
  assert.match(wayout.solve("maze", lines(...ROOMS)).reading, /2 by 3 cells, .* lines/);
});
