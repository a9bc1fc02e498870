// One maze from corner to corner, written in each form that the reader knows.
import { hasWall } from "../../maze/boards.mjs";
import { CELL_FORMS, STATED_FORMS, TILE_FORMS } from "../../maze/forms.mjs";
import { DOWN, RIGHT } from "../../maze/referee.mjs";
import { drawLines, LINE_STYLES } from "../../maze/styles.mjs";
import { tileRows } from "./searches.mjs";

const lines = (rows, between) => `${rows.map((row) => row.join(between)).join("\n")}\n`;
const range = (count) => Array.from({ length: count }, (_, i) => i + 1);

function matrices(board) {
  const matrix = (side) =>
    range(board.rows).map((row) =>
      range(board.columns).map((x) => +hasWall(board, [row, x], side)),
    );
  return `${board.rows} ${board.columns}\n${lines(matrix(RIGHT), " ")}\n${lines(matrix(DOWN), " ")}`;
}

/** A heavy line from the first cell into one of its neighbours, as the stub of a drawn route. */
function routed(board) {
  const rows = drawLines(board, LINE_STYLES["light box"]).split("\n");
  const first = rows.findIndex((row) => row.includes("│"));
  rows[first] = rows[first].replace("│   ", "│╺━╸");
  return rows.join("\n");
}

/** `tiles` is the same maze as `board`, with a tile for each wall, post and cell. */
export function writtenForms(board, tiles) {
  const drawn = (glyphs) => tileRows(tiles).map((row) => row.map((tile) => glyphs[tile]));
  const inCells = {
    lines: () => drawLines(board, LINE_STYLES["+--+"], "SE"),
    "lines, box drawing": () => drawLines(board, LINE_STYLES["light box"], "SE"),
    "lines, underscores": () => drawLines(board, LINE_STYLES.underscores),
    "routed-lines": () => routed(board),
    "thin-walls": () => CELL_FORMS["thin walls of #"](board),
    "wall-bits, hex": () => CELL_FORMS["hex digits"](board),
    "wall-bits, JSON": () => CELL_FORMS["bits of open sides"](board),
    "cell-table": () => CELL_FORMS.pyamaze(board),
    "cell-objects": () => CELL_FORMS["objects with coordinates, y upwards"](board),
    "cell-objects, flags": () => CELL_FORMS["lists of four flags"](board),
    "wall-arrays": () => CELL_FORMS["two arrays"](board),
    "wall-matrices": () => matrices(board),
  };
  const inTiles = {
    tiles: () => lines(drawn(".#"), ""),
    "tiles, commas": () => lines(drawn("01"), ","),
    "tiles, JSON": () => JSON.stringify(tileRows(tiles)),
    "wide-tiles": () => lines(drawn(["  ", "██"]), ""),
    "half-blocks": () => TILE_FORMS["half blocks"](tiles),
    "wall-list": () => STATED_FORMS["a list of walls"](tiles),
  };
  return [inCells, inTiles].flatMap((forms) =>
    Object.entries(forms).map(([name, write]) => ({ name, write, inTiles: forms === inTiles })),
  );
}
