// The command among other processes: pipes, memory caps, terminals and Ctrl-C.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { COMMAND, wayout } from "../support/product.mjs";
import { scratchFile, shell } from "../support/shell.mjs";

const ON_LINUX = { skip: process.platform !== "linux" };
const ENDLESS_DESERT = scratchFile(`S${".".repeat(59)}E\n`);
const LOCK = wayout.generate("lock", { size: 16 });

test("--stream prints moves until the pipe closes, and then ends quietly", () => {
  for (const signals of ["", "trap '' PIPE;"]) {
    const { stdout, stderr } = shell(
      `${signals} wayout desert --no-deaths --stream ${ENDLESS_DESERT} | head -n 100000`,
    );
    assert.equal(stdout.match(/^[LR][+-]\d$/gm).length, 100_000);
    assert.equal(stderr, "");
  }
});

test("a full disk is an error", ON_LINUX, () => {
  const { status, stderr } = shell("wayout generate maze > /dev/full");
  assert.equal(status, 2);
  assert.match(stderr, /cannot be written: No space/);
});

for (const puzzle of ["desert", "maze", "lock"])
  test(`under a 1 GB cap, a ${puzzle} is solved and an endless pipe refused`, ON_LINUX, () => {
    const cap = "ulimit -v 1000000;";
    assert.equal(shell(`${cap} wayout generate ${puzzle} | wayout ${puzzle}`).status, 0);
    const { stdout, status } = shell(`${cap} yes | wayout ${puzzle} --json`);
    assert.deepEqual([JSON.parse(stdout).code, status], ["too-large", 2]);
  });

test("under a tight cap, too little memory is an error like any other", ON_LINUX, () => {
  const { stdout, status } = shell("yes | (ulimit -v 20000; wayout maze --json)");
  assert.deepEqual([JSON.parse(stdout).code, status], ["out-of-memory", 2]);
});

test("a terminal shows progress, and Ctrl-C prints the best so far", ON_LINUX, async () => {
  const answer = scratchFile("");
  const line = `exec ${COMMAND} lock ${scratchFile(LOCK)} --effort max > ${answer}`;
  const terminal = spawn("script", ["--quiet", "--return", "--command", line, "/dev/null"]);
  const [progress] = await once(terminal.stdout, "data");
  terminal.stdin.write("\x03");
  const [rest, [status]] = await Promise.all([text(terminal.stdout), once(terminal, "exit")]);
  assert.match(String(progress), /^[A-Za-z].*%/);
  assert.ok(rest.includes("\r\x1b[K"), "the progress is erased");
  assert.equal(status, 0);
  assert.equal(shell(`wayout check lock ${scratchFile(LOCK)} ${answer}`).status, 0);
});

/** Whether a process has a handler for SIGINT, which is the second bit of the mask. */
const catchesInterrupt = (pid) =>
  BigInt(`0x${readFileSync(`/proc/${pid}/status`, "utf8").match(/SigCgt:\s*(\w+)/)[1]}`) & 2n;

for (const [puzzle, input] of [
  ["lock", wayout.generate("lock", { size: 512 })],
  ["desert", `S${".".repeat(499)}\n${`${"...3.".repeat(100)}\n`.repeat(498)}${".".repeat(499)}E\n`],
])
  test(`Ctrl-C in the first moment of a ${puzzle} still prints an answer`, ON_LINUX, async () => {
    const child = spawn(COMMAND, [puzzle, scratchFile(input), "--effort", "max", "--json"]);
    while (!catchesInterrupt(child.pid));
    child.kill("SIGINT");
    const [output, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    const { plan, answer } = JSON.parse(output.trimEnd().split("\n").at(-1));
    assert.equal(status, 0);
    assert.ok(wayout.check(puzzle, input, plan ?? answer).valid);
  });

test(
  "a terminal gets a long journey as its count and plan, and a pipe every move",
  ON_LINUX,
  () => {
    const text = `S${".".repeat(19)}E\n`;
    const { steps, plan } = wayout.solve("desert", text);
    const line = `wayout desert ${scratchFile(text)}`;
    const onTerminal = (command) =>
      shell(`script --quiet --command '${command}' /dev/null`).stdout.replaceAll("\r", "");
    const movesIn = (output) => output.match(/^[LR][+-]\d$/gm).length;
    const shown = onTerminal(line);
    assert.ok(shown.includes(`${steps} moves\n${plan}`));
    assert.match(shown, /For every move.*--stream/);
    assert.ok(movesIn(shown) < 1000);
    assert.ok(movesIn(shell(line).stdout) > steps);
    assert.equal(movesIn(onTerminal(`${line} --no-deaths --stream`)), Number(steps));
  },
);
