// How the page knows a picture file, and whether it has all of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileNameOf, lacksEnd, pictureTypeOf } from "../../web/base/picture-files.js";
import { OPENINGS } from "./openings.mjs";
import { pngOf } from "./png.mjs";
import { Sheet } from "./sheet.mjs";

const hex = (digits) => Buffer.from(digits.replaceAll(" ", ""), "hex");

test("a picture is known by its bytes, whatever type it claims", async () => {
  const typeOf = (bytes) => pictureTypeOf(new Blob([bytes], { type: "text/plain" }));
  for (const [format, opening] of Object.entries(OPENINGS))
    assert.equal(await typeOf(opening), `image/${format.toLowerCase()}`);
  assert.equal(await typeOf('<?xml version="1.0"?>\n<svg></svg>'), "image/svg+xml");
  for (const text of ["", "BMX track\n#S.E#", "II*\nI U"])
    assert.equal(await typeOf(text), undefined);
});

test("a cut file lacks its end, and one with more after its end does not", () => {
  const files = [
    pngOf(new Sheet(40, 40)),
    // The first end marker is a thumbnail's.
    hex("ffd8 ffe1 0006 ffd8ffd9 ffda 0002 12ff0034 ffd0 565656565656 ffd9"),
    hex(
      "474946383961 0100 0100 800000 000000ffffff 21f9040000000000 2c000000000100010000 02 05 4401000000 00 3b",
    ),
    OPENINGS.WebP,
    OPENINGS.BMP,
  ];
  const isCut = (bytes) => lacksEnd(Uint8Array.from(bytes).buffer);
  for (const file of files) {
    assert.equal(isCut(file), false);
    assert.equal(isCut([...file, 0, 0, 0]), false);
    for (let end = 12; end < file.length - 4; end++) assert.ok(isCut(file.subarray(0, end)));
  }
});

test("a shared picture has the extension of its type", () => {
  assert.equal(fileNameOf("A picture", "image/jpeg"), "A picture.jpeg");
  assert.equal(fileNameOf("page 3/4.JPG", "image/png"), "page 3 4.png");
  assert.equal(fileNameOf("", "image/svg+xml"), "maze.svg");
});
