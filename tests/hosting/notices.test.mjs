// Whatever holds the WebAssembly carries the notices of the code in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../support/shell.mjs";

const read = (file) => readFileSync(ROOT + file, "utf8");

for (const file of ["dist/wayout.mjs", "dist/wayout.html", "dist/index.html"])
  test(`${file} carries the notices whole`, () => {
    assert.ok(read(file).replaceAll("//! ", "").includes(read("notices/webassembly.txt")));
  });
