// solveAsync in Node, and the command's threads. No number of cores changes an answer.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { load } from "../../dist/wayout.mjs";
import { runJson, wayout } from "../support/product.mjs";
import { ROOT, shell } from "../support/shell.mjs";

const LOCK = wayout.generate("lock", { size: 12, seed: 5 });

test("a deep lock has one answer on any number of cores, natively and in wasm", async () => {
  const result = wayout.solve("lock", LOCK, { effort: "deep" });
  assert.deepEqual(await wayout.solveAsync("lock", LOCK, { effort: "deep" }), result);
  for (const threads of ["1", "5"])
    assert.deepEqual(runJson(["lock", "--effort", "deep", "--threads", threads], LOCK), [result]);
});

test("a desert's deaths and counts come from a worker as they do from solve", async () => {
  const [sync, async] = [[], []];
  const text = ["S........", "........E"];
  sync.push(wayout.solve("desert", text, { onDeath: (death) => sync.push(death) }));
  async.push(await wayout.solveAsync("desert", text, { onDeath: (death) => async.push(death) }));
  assert.ok(sync.length > 1);
  assert.deepEqual(async, sync);
  assert.equal(JSON.stringify(async), JSON.stringify(sync));
});

test("aborting gives the best answer so far", async () => {
  const lock = wayout.generate("lock", { size: 32 });
  const control = new AbortController();
  const seen = [];
  const result = await wayout.solveAsync("lock", lock, {
    effort: "max",
    signal: control.signal,
    onBetter({ steps }) {
      if (seen.push(steps) === 2) control.abort();
    },
  });
  assert.deepEqual([seen.length, result.event, result.steps], [2, "result", seen[1]]);
  assert.equal(wayout.check("lock", lock, result.answer).outcome, "won");
});

test("aborting before there is an answer gives the first one", async () => {
  const options = { effort: "max", signal: AbortSignal.abort() };
  const { answer } = await wayout.solveAsync("lock", LOCK, options);
  assert.equal(wayout.check("lock", LOCK, answer).outcome, "won");
});

test("bad input and a listener's error reject", async () => {
  const fault = { name: "WayoutError", code: "bad-character", line: 1, column: 3 };
  await assert.rejects(wayout.solveAsync("desert", "S.x.E"), fault);
  await assert.rejects(wayout.solveAsync("lock", LOCK, { effort: "hard" }), { code: "bad-option" });
  const onBetter = () => assert.fail("from the listener");
  await assert.rejects(wayout.solveAsync("lock", LOCK, { onBetter }), /from the listener/);
});

test("many calls at once share a worker a core, and each gets its own answer", async () => {
  let started = 0;
  const count = () => started++;
  process.on("worker", count);
  const fresh = await load();
  const deserts = Array.from({ length: 100 }, (_, index) => `S${"5".repeat(index)}E`);
  const results = await Promise.all(deserts.map((text) => fresh.solveAsync("desert", text)));
  process.off("worker", count);
  assert.deepEqual(
    results.map(({ steps }) => Number(steps)),
    deserts.map((text) => text.length - 1),
  );
  assert.ok(started >= 1 && started <= availableParallelism(), `${started} workers`);
});

test("aborting or failing one call leaves its neighbours alone", async () => {
  const [aborted, failed, ...others] = await Promise.allSettled([
    wayout.solveAsync("lock", LOCK, { effort: "max", signal: AbortSignal.abort() }),
    wayout.solveAsync("desert", "S.x.E"),
    wayout.solveAsync("lock", LOCK),
    wayout.solveAsync("lock", LOCK),
  ]);
  assert.deepEqual([aborted.value.status, failed.reason.code], ["solved", "bad-character"]);
  for (const { value } of others) assert.deepEqual(value, wayout.solve("lock", LOCK));
});

test("a program waits for its calls and not for idle workers, whatever its flags", () => {
  const program = `import { load } from "${ROOT}dist/wayout.mjs";
    const wayout = await load();
    for (const text of ["S.E", "S..E"]) console.log((await wayout.solveAsync("desert", text)).answer);
    console.log(process.getActiveResourcesInfo().filter((name) => /Timeout|Port/.test(name)));`;
  const { stdout } = shell(`node --input-type=module --eval '${program}'`);
  assert.equal(stdout, "R+0 R+0\nR+0 R+0 R+0\n[]\n");
});
