// One maze in every form, small and large: the module and the command, beside a plain search in
// JavaScript and the npm package pathfinding. Usage: maze-forms.mjs [PATTERN] [CELLS A SIDE...]
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { asTiles, carved } from "../maze/boards.mjs";
import { COMMAND, wayout } from "../support/product.mjs";
import { writtenForms } from "./support/maze-forms.mjs";
import { fastest, packageSearch, plainSearch, rounded, tileRows } from "./support/searches.mjs";

const [pattern = "", ...sides] = process.argv.slice(2);
const folder = mkdtempSync(`${tmpdir()}/wayout-`);

function commandSteps(file) {
  const { stdout } = spawnSync(COMMAND, ["maze", file], { maxBuffer: 2 ** 28 });
  return stdout.length - 1;
}

/** Milliseconds for JSON.parse alone, if the text is JSON. */
const parsing = (text) => (/^[[{]/.test(text) ? fastest(() => JSON.parse(text)) : undefined);

for (const side of sides.length ? sides.map(Number) : [10, 632]) {
  const board = carved(side, side, 1);
  const tiles = asTiles(board);
  const rows = tileRows(tiles);
  const ends = [tiles.start, tiles.goal];
  const tileSteps = plainSearch(rows, ...ends).length;
  const plain = fastest(() => plainSearch(rows, ...ends));
  const table = {};
  let linesPerByte;
  for (const { name, write, inTiles } of writtenForms(board, tiles)) {
    if (name !== "lines" && !name.match(pattern)) continue;
    const text = Buffer.from(write()).toString();
    const bytes = Buffer.byteLength(text);
    const file = `${folder}/maze.txt`;
    writeFileSync(file, text);
    const steps = inTiles ? tileSteps : tileSteps / 2;
    assert.equal(wayout.solve("maze", text).steps, steps, name);
    assert.equal(commandSteps(file), steps, name);
    const module = fastest(() => wayout.solve("maze", text));
    const parse = parsing(text);
    linesPerByte ??= module / bytes;
    table[name] = {
      KB: rounded(bytes / 1000),
      "module, ms": rounded(module),
      "command, ms": rounded(fastest(() => commandSteps(file))),
      "JSON.parse, ms": parse ? rounded(parse) : "",
      "ns a byte": rounded((1e6 * module) / bytes),
      "over lines or JSON.parse": rounded(module / Math.max(linesPerByte * bytes, parse ?? 0)),
    };
  }
  console.log(`${side} by ${side} cells, or ${tiles.rows} by ${tiles.columns} tiles`);
  console.table(table);
  console.log(
    `From arrays of tiles, reading nothing: the plain search takes ${rounded(plain)} ms,`,
  );
  console.log(`and pathfinding ${rounded(fastest(() => packageSearch(rows, ...ends)))} ms.\n`);
}
rmSync(folder, { recursive: true });
