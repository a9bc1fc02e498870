// `make install`, and the manual's C example built against what it installs.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { blocksIn } from "../support/docs.mjs";
import { scratchFolder } from "../support/shell.mjs";
import { freshCheckout, succeed } from "./checkout.mjs";

const checkout = freshCheckout();
const stage = join(scratchFolder(), "with space");
const settings = `DESTDIR="${stage}" PREFIX=/opt/wayout`;
const prefix = join(stage, "opt/wayout");
succeed(`make install ${settings}`, checkout);

test("installing takes neither Emscripten nor npm", () => {
  for (const folder of ["build/wasm", "node_modules", "dist"])
    assert.ok(!existsSync(join(checkout, folder)), folder);
});

test("the installed command solves", () => {
  assert.equal(succeed("echo S.E | bin/wayout desert", prefix), "R+0\nR+0\nS#E\n");
});

test("the notices of what the command holds are installed beside it", () => {
  const notices = readFileSync(join(prefix, "share/doc/wayout/NOTICES.txt"), "utf8");
  for (const owner of ["Independent JPEG Group", "PNG Reference", "Mark Adler", "GNU LESSER"])
    assert.ok(notices.includes(owner), owner);
});

test("the library defines no name without its prefix", () => {
  const names = succeed("nm -g --defined-only lib/libwayout.a", prefix).match(/(?<= [A-Z] ).+/g);
  assert.ok(names.includes("wayout_solve"));
  assert.deepEqual(
    names.filter((name) => !name.startsWith("wayout_")),
    [],
  );
});

test("the manual's C example compiles and solves", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "example.c"), blocksIn("docs/interfaces.md", "c")[0]);
  const flags = `-std=c11 -Wall -Wextra -Wpedantic -Werror -I"${prefix}/include" -L"${prefix}/lib"`;
  assert.equal(succeed(`cc ${flags} example.c -lwayout && ./a.out`, folder), ">>v\n");
});

test("C++ links the library by pkg-config's flags alone", () => {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  succeed(`make install PREFIX=${home}`, checkout);
  const includes = ["desert", "maze", "lock"].map((name) => `#include <wayout/${name}.h>\n`);
  const main = 'int main() { return wayout_kind({"lock", 4}) != &wayout_lock; }\n';
  writeFileSync(join(folder, "example.cpp"), includes.join("") + main);
  const ask = `PKG_CONFIG_PATH=${home}/lib/pkgconfig pkg-config wayout`;
  const build = `c++ -Wall -Wpedantic -Werror example.cpp $(${ask} --cflags --libs)`;
  const version = succeed(`${build} && ./a.out && ${ask} --modversion`, folder);
  assert.equal(`wayout ${version}`, succeed("bin/wayout --version", home));
});

test("a program written against the first release's headers builds and runs", () => {
  const program = join(checkout, "tests/released/program.c");
  const flags = `-std=c11 -Wall -Wextra -Werror -I"${prefix}/include" -L"${prefix}/lib"`;
  const printed = succeed(`cc ${flags} ${program} -lwayout && ./a.out`, scratchFolder());
  assert.equal(printed, readFileSync(program.replace(/c$/, "txt"), "utf8"));
});

test("uninstalling leaves no file", () => {
  succeed(`make uninstall ${settings}`, checkout);
  assert.equal(succeed("find . -type f", stage), "");
});
