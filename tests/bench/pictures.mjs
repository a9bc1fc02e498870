// From pixels to route in WebAssembly: CPU time and memory, on pictures that are drawn here.
// Usage: pictures.mjs [SCRIPT]
// SCRIPT is a Python solver to race against, which takes the arguments `maze FILE`. The time that
// it takes to start and to decode the file is not counted. PYTHON names the interpreter.
// BASELINE names another built checkout to compare with.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { assertFollows, carve, hexagons, randomFrom, rings, squares } from "../pictures/plans.mjs";
import { pngOf } from "../pictures/png.mjs";
import { BLACK, draw, Sheet, slanted } from "../pictures/sheet.mjs";
import { scratchFile } from "../support/shell.mjs";
import { median, TREES } from "./support/trees.mjs";

const RUNS = 5;
const rival = process.argv[2];
const BUILDS = await Promise.all(
  TREES.map(async ({ root }) => ({
    Machine: (await import(`${root}/web/engine/machine.js`)).Machine,
    module: new WebAssembly.Module(readFileSync(`${root}/build/wayout.wasm`)),
  })),
);

const photo = (shape, pitch, options) =>
  draw(slanted(carve(shape, 1, options)), {
    pitch,
    wall: pitch / 8,
    margin: 2 * pitch,
  }).photographed(1);
const lattice = (pitch, options) =>
  draw(carve(squares(40, 40), 1, options), { pitch, wall: pitch / 8 });
const refused = (sheet) => Object.assign(sheet, { walls: undefined, isRefused: true });

/** Cells of 10 pixels, each open to the right or downwards. It is too large for a plan. */
function fine(cells) {
  const side = 10 * cells + 2;
  const sheet = new Sheet(side, side);
  const random = randomFrom(1);
  const wall = (top, left, height, width) => {
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) sheet.data.set(BLACK, 4 * (y * side + x));
  };
  wall(0, 0, 2, side);
  wall(side - 2, 0, 2, side);
  wall(10, 0, side - 10, 2);
  wall(0, side - 2, side - 10, 2);
  for (let y = 10; y < side - 2; y += 10)
    for (let x = 10; x < side - 2; x += 10)
      if (random() < 0.5) wall(y, x - 10, 2, 12);
      else wall(y - 10, x, 12, 2);
  return sheet;
}

/** `share` of its grains are black. */
function noise(side, grain, share = 0.5) {
  const sheet = new Sheet(side, side);
  const random = randomFrom(1);
  const isBlack = Uint8Array.from({ length: (side / grain) ** 2 }, () => random() < share);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++)
      if (isBlack[Math.floor(y / grain) * (side / grain) + Math.floor(x / grain)])
        sheet.data.set(BLACK, 4 * (y * side + x));
  return sheet;
}

const PICTURES = {
  "one pixel a wall": () => draw(carve(squares(200, 200), 1), { pitch: 2, wall: 1, margin: 0 }),
  "square drawing": () => lattice(24),
  "hexagonal drawing": () => draw(carve(hexagons(40, 36), 1), { pitch: 26 }),
  "round drawing": () => draw(carve(rings(9, 48), 1), { pitch: 36 }),
  "small photo": () => photo(squares(16, 22), 26),
  "round photo": () => photo(rings(8, 48), 44),
  "large photo": () => photo(squares(24, 28), 150),
  "large drawing": () => lattice(99),
  "largest drawing": () => lattice(198),
  "large, fine drawing": () => fine(400),
  "largest, fine drawing": () => fine(787),
  "square drawing, no ends": () => refused(lattice(24, { closed: true })),
  "large drawing, no ends": () => refused(lattice(99, { closed: true })),
  "round photo, no way": () => refused(photo(rings(8, 48), 44, { blocked: true })),
  "large photo, no way": () => refused(photo(squares(24, 28), 150, { blocked: true })),
  "large noise": () => refused(noise(4000, 1)),
  "large, coarse noise": () => refused(noise(4000, 2)),
  specks: () => refused(noise(1000, 2, 0.25)),
  "large specks": () => refused(noise(4000, 2, 0.25)),
  strip: () => refused(new Sheet(1_000_000, 1)),
};

function solve(machine, sheet) {
  try {
    return machine.begin("maze").read(sheet).call("solve");
  } catch (error) {
    if (!sheet.isRefused || error.code === "out-of-memory") throw error;
    return { refused: error.code };
  }
}

function measure({ Machine, module }, sheet) {
  const machine = new Machine(module);
  let result;
  const times = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    result = solve(machine, sheet);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  if (sheet.walls?.length < 5000) assertFollows(result.route, sheet);
  return { time: median(times), memory: machine.memoryBytes, refused: result.refused ?? "" };
}

// The script's last lines run it on the command line's arguments, so it is timed from within.
const RACE = `
import io, runpy, sys, time, contextlib
import scipy.ndimage, skimage.filters, skimage.graph, skimage.morphology
from PIL import Image
script, file = sys.argv[1:]
picture = Image.open(file)
picture.load()
Image.open = lambda _: picture
sys.argv = [script, "maze", file]
def run():
    with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(SystemExit):
        runpy.run_path(script)
before = time.process_time()
run()
print(1000 * (time.process_time() - before))`;

function race(sheet) {
  const words = ["-c", RACE, rival, scratchFile(pngOf(sheet))];
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
  return Number(execFileSync(process.env.PYTHON ?? "python3", words, { env }));
}

// Lets the engine compile what a drawing and a photo use.
for (const name of ["square drawing", "round drawing", "small photo"])
  for (const build of BUILDS) measure(build, PICTURES[name]());

const table = {};
for (const [name, make] of Object.entries(PICTURES)) {
  const sheet = make();
  const megapixels = (sheet.width * sheet.height) / 1e6;
  const { time, memory, refused: code } = measure(BUILDS[0], sheet);
  table[name] = {
    megapixels: Number(megapixels.toFixed(1)),
    ms: Math.round(time),
    MiB: Math.round(memory / 2 ** 20),
    refused: code,
  };
  if (BUILDS[1] && sheet.walls)
    table[name]["baseline / this"] = Number((measure(BUILDS[1], sheet).time / time).toFixed(2));
  // The rival takes minutes and gigabytes over a large drawing.
  if (!rival || !sheet.walls || /large.* drawing/.test(name)) continue;
  const rivalTime = race(sheet);
  table[name]["rival, ms"] = Math.round(rivalTime);
  table[name]["times as fast"] = Number((rivalTime / time).toFixed(1));
}
console.table(table);
