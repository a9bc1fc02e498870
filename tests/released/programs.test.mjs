// Programs written against commit 6e589a4 keep working: each of its fields is still there, with the
// same value. tests/package/ builds its C program, and tests/links/ opens its links and drafts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../support/shell.mjs";
import { outcomesOf } from "./outcomes.mjs";

// These keep their type alone: words meant for people, and which of the shortest answers is found.
const WORDS = ["message", "reading", "cause", "triviality"];
const ONE_OF_SEVERAL = ["answer", "plan", "map", "first"];

function assertKept(now, then, path) {
  if (typeof then !== "object" || then === null) return assert.equal(now, then, path);
  if (Array.isArray(then)) assert.equal(now.length, then.length, path);
  const free = then.event === "result" ? [...WORDS, ...ONE_OF_SEVERAL] : WORDS;
  for (const [name, value] of Object.entries(then))
    if (free.includes(name)) assert.equal(typeof now[name], typeof value, `${path}.${name}`);
    else assertKept(now[name], value, `${path}.${name}`);
}

const outcome = await outcomesOf(ROOT);
const recorded = readFileSync(new URL("outcomes.jsonl", import.meta.url), "utf8").trimEnd();

for (const [name, then] of recorded.split("\n").map((line) => JSON.parse(line)))
  test(name, () => assertKept(outcome(name), then, "outcome"));
