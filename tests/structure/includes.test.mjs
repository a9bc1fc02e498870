// The C sources depend on each other in one direction, as docs/architecture.md draws it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findLoop, sourcesIn, withoutComments } from "./sources.mjs";

const sources = sourcesIn("c", /\.[ch]$/);
const includes = sources.flatMap(([file, text]) =>
  [...text.matchAll(/^#include "(?!wayout\/)(.+)"/gm)].map(([, header]) => [file, `c/${header}`]),
);

// What each stage of a puzzle may include of that puzzle, beside itself.
const STAGES = {
  puzzle: [],
  read: ["puzzle"],
  answer: ["puzzle"],
  solve: ["puzzle", "answer"],
  picture: ["puzzle", "read", "answer", "solve"],
  generate: ["puzzle", "answer", "solve"],
  kind: ["puzzle", "read", "answer", "solve", "picture", "generate"],
};

function placeOf(file) {
  const [, part, next, deeper] = file.split("/");
  if (!next) return { part: "registry" };
  return { part, stage: deeper ? next : next === "kind.c" ? "kind" : "puzzle" };
}

function isAllowed(file, header) {
  const [from, to] = [file, header].map(placeOf);
  if (to.part === "base") return true;
  if (from.part === "hosts" && to.part === "registry") return true;
  if (from.part !== to.part) return false;
  return from.stage === to.stage || (STAGES[from.stage] ?? []).includes(to.stage);
}

test("no include points back, nor from one puzzle or host to another", () => {
  assert.ok(includes.length > sources.length);
  assert.deepEqual(
    includes.filter(([file, header]) => !isAllowed(file, header)),
    [],
  );
});

test("no modules need each other", () => {
  const moduleOf = (file) => file.replace(/\.[ch]$/, "");
  assert.equal(findLoop(includes.map((pair) => pair.map(moduleOf))), null);
});

test("no type name is defined twice", () => {
  const definitions =
    /^(?:\} |typedef [^;({]*?[ *]|typedef enum \{.*\} )([A-Z]\w*[a-z]\w*)(?:;|\(| __attr)/gm;
  const homes = new Map();
  for (const [file, text] of sources)
    for (const [, name] of withoutComments(text).matchAll(definitions))
      homes.set(name, [...(homes.get(name) ?? []), file]);
  assert.ok(homes.has("Builder"));
  assert.deepEqual(
    [...homes].filter(([, files]) => files.length > 1),
    [],
  );
});

test("the core asks nothing of the system", () => {
  const system =
    /^#include <(?:unistd|time|pthread|threads|signal|fcntl|sys\/\w+|png|jpeglib)\.h>|\b(?:malloc|calloc|fopen|printf)\(/m;
  const core = sources.filter(([file]) => !file.startsWith("c/hosts/"));
  const asking = core.filter(([, text]) => system.test(withoutComments(text)));
  assert.deepEqual(
    asking.map(([file]) => file),
    [],
  );
});
