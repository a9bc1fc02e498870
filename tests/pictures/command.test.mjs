// Picture files in the command: decoding, refusing, and drawing the route.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run, runJson, wayout } from "../support/product.mjs";
import { scratchFile, scratchFolder } from "../support/shell.mjs";
import { OPENINGS } from "./openings.mjs";
import { assertFollows, carve, hexagons, squares } from "./plans.mjs";
import { pixelsOf, pngOf } from "./png.mjs";
import { draw, slanted, WHITE } from "./sheet.mjs";

const drawing = draw(carve(squares(6, 9), 1));
const photo = draw(slanted(carve(hexagons(7, 10), 2)), { pitch: 30, margin: 40 }).photographed(2);
const lastOf = (file, ...flags) => runJson(["maze", "-", ...flags], file).at(-1);
const colourAt = ({ width, data }, [row, column]) => [
  ...data.subarray(4 * ((row - 1) * width + column - 1)).slice(0, 3),
];

// The SVG of a photo holds it as a JPEG.
const svg = run(["maze", scratchFile(pngOf(photo)), "--svg"]).stdout;
const jpeg = Buffer.from(/data:image\/jpeg;base64,([^"]+)/.exec(svg)[1], "base64");

const exifOf = (orientation) =>
  Buffer.from(`4d4d002a0000000800010112000300000001000${orientation}000000000000`, "hex");

test("the command and the module agree on the same pixels", () => {
  for (const sheet of [drawing, photo]) {
    assert.deepEqual(lastOf(pngOf(sheet)), wayout.solve("maze", sheet));
  }
});

test("prints the answer, and calls it shortest only as seen", () => {
  const { status, stdout, stderr } = run(["maze"], pngOf(drawing));
  assert.deepEqual([status, stdout], [0, `${wayout.solve("maze", drawing).answer}\n`]);
  assert.match(stderr, /shortest in the maze as it was seen/);
  assert.equal(run(["check", "maze", scratchFile(pngOf(drawing)), "-"], stdout).status, 0);
});

test("reads grey and palette PNG, and JPEG", () => {
  const greys = { ...drawing, data: drawing.data.filter((_, index) => index % 4 === 0) };
  const PLTE = Buffer.from(Array.from({ length: 768 }, (_, index) => Math.floor(index / 3)));
  assertFollows(lastOf(pngOf(greys, { type: 0 })).route, drawing);
  assertFollows(lastOf(pngOf(greys, { type: 3, chunks: { PLTE } })).route, drawing);
  assertFollows(lastOf(jpeg).route, photo);
});

/** Where a stored pixel is once the picture is upright, for each EXIF orientation. */
const uprights = ({ width, height }, [y, x]) => {
  const [up, back] = [height + 1 - y, width + 1 - x];
  return [
    [y, x],
    [y, back],
    [up, back],
    [up, x],
    [x, y],
    [x, up],
    [back, up],
    [back, y],
  ];
};

function turned(sheet, orientation) {
  const move = (point) => uprights(sheet, point)[orientation - 1];
  const walls = sheet.walls.map((wall) => wall.map(move));
  return { walls, route: sheet.route.map(move), pitch: sheet.pitch };
}

test("pixels count after any EXIF turn", () => {
  for (let orientation = 1; orientation <= 8; orientation++) {
    const png = pngOf(drawing, { chunks: { eXIf: exifOf(orientation) } });
    assertFollows(lastOf(png).route, turned(drawing, orientation));
  }
});

test("a JPEG is turned by its first Exif segment, as in a browser", () => {
  const segments = [6, 3].flatMap((orientation) => {
    const exif = Buffer.concat([Buffer.from("Exif\0\0"), exifOf(orientation)]);
    return [Buffer.of(0xff, 0xe1, 0, exif.length + 2), exif];
  });
  const sideways = Buffer.concat([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);
  assertFollows(lastOf(sideways).route, turned(photo, 6));
});

test("a JPEG that lacks only its end marker is whole", () => {
  assert.deepEqual(lastOf(jpeg.subarray(0, -2)), lastOf(jpeg));
  assert.equal(lastOf(jpeg.subarray(0, -12)).code, "bad-picture");
});

test("another format is named, with the cure", () => {
  for (const [format, opening] of Object.entries(OPENINGS)) {
    const { code, message } = lastOf(opening);
    assert.equal(code, "bad-picture");
    assert.match(message, new RegExp(`in ${format} format.*Save it as JPEG`));
  }
  assert.equal(lastOf("BMX track\n#####\n#S.E#\n#####\n").steps, 2);
});

test("a cut or damaged file gets a clear error", () => {
  const png = pngOf(drawing);
  const damaged = Buffer.from(png).fill(7, 200, 220);
  const cuts = [png, jpeg].flatMap((file) =>
    [9, 40, file.length >> 1].map((end) => file.subarray(0, end)),
  );
  for (const file of [damaged, ...cuts]) {
    const { code, message } = lastOf(file);
    assert.equal(code, "bad-picture");
    assert.match(message, /cut short or damaged/);
  }
});

test("a picture past the limit is refused from its header", () => {
  const hugeJpeg = Buffer.from(jpeg);
  const frame = hugeJpeg.indexOf(Buffer.of(0xff, 0xc0));
  hugeJpeg.fill(0x30, frame + 5, frame + 9);
  for (const file of [pngOf({ width: 9000, height: 9000, data: new Uint8Array() }), hugeJpeg])
    assert.equal(lastOf(file).code, "too-large");
});

test("--png and --svg draw the route on the picture", () => {
  const file = join(scratchFolder(), "solved.png");
  const { route } = lastOf(pngOf(drawing), "--png", file);
  const drawn = pixelsOf(readFileSync(file));
  assert.deepEqual([drawn.width, drawn.height], [drawing.width, drawing.height]);
  for (const place of route.slice(2, -2)) assert.deepEqual(colourAt(drawn, place), [232, 48, 107]);
  assert.deepEqual(colourAt(drawn, drawing.walls[20][0]), [0, 0, 0]);
  const points = wayout.solve("maze", photo).route.map(([row, column]) => `${column},${row}`);
  assert.ok(svg.includes(`points="${points.join(" ")}"`));
});

function drawnOver(sheet, ...flags) {
  const file = join(scratchFolder(), "solved.png");
  const { route } = lastOf(pngOf(sheet), "--png", file, ...flags);
  return { route, drawn: pixelsOf(readFileSync(file)) };
}

const assertNear = (colour, expected) =>
  assert.ok(
    colour.every((value, channel) => Math.abs(value - expected[channel]) < 70),
    `${colour} is not like ${expected}`,
  );

test("--png shows the mends, in the picture's own colours", () => {
  const sheet = draw(carve(squares(6, 9), 1), { pitch: 30, wall: 6, ink: [0, 0, 120, 255] });
  const [gap, wall] = [sheet.walls[20][0].map(Math.round), [6, 6]];
  const { drawn } = drawnOver(sheet, "--mend", `gap 3 ${gap}; wall 3 ${wall}`);
  assertNear(colourAt(drawn, gap), [255, 255, 255]);
  assertNear(colourAt(drawn, wall), [0, 0, 120]);
});

test("--png shows white walls on transparency, and a route on magenta", () => {
  const plan = carve(squares(6, 9), 1);
  const clear = draw(plan, { ink: WHITE, paper: [255, 255, 255, 0] });
  assert.deepEqual(colourAt(drawnOver(clear).drawn, [2, 2]), [0, 0, 0]);
  const { drawn, route } = drawnOver(draw(plan, { ink: [200, 0, 130, 255] }));
  assert.deepEqual(colourAt(drawn, route[route.length >> 1]), [0, 170, 60]);
});

test("the ends are drawn whole at a picture's edge", () => {
  const sheet = draw(carve(squares(6, 9), 1), { pitch: 30, margin: 2 });
  const drawing = run(["maze", scratchFile(pngOf(sheet)), "--svg"]).stdout;
  const discs = [...drawing.matchAll(/<circle cx="(\d+)" cy="(\d+)" r="([\d.]+)"/g)];
  assert.equal(discs.length, 2);
  for (const [, x, y, radius] of discs)
    assert.ok(Math.min(x, y, sheet.width + 1 - x, sheet.height + 1 - y) >= Number(radius));
});

test("a picture is refused where text is needed, and --png where a picture is", () => {
  assert.equal(runJson(["lock"], pngOf(drawing)).at(-1).code, "not-text");
  assert.equal(lastOf("S.E", "--png", join(scratchFolder(), "no.png")).code, "usage");
});
