// Solving from the middle of a journey.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wayout } from "../support/product.mjs";
import * as maps from "./maps.mjs";
import { canArrive, Journey } from "./referee.mjs";

function hint(map, after, effort = "quick") {
  const result = wayout.solve("desert", map, { after, effort });
  if (result.status === "solved") {
    const journey = new Journey(map).walk(after).walk(wayout.moves(map, result, { after }));
    assert.deepEqual([journey.outcome, journey.map], ["won", result.map], `${map}${after}`);
  }
  return result;
}

test("from a random position: a true bound, or lost only if neither S nor E can be reached", () => {
  const tally = { solved: 0, unsolvable: 0 };
  for (const seed of maps.seeds(200)) {
    const [map, below, moves] = [maps.randomMap(seed, 5, 7), maps.seeded(seed), []];
    const journey = new Journey(map);
    for (let left = 1 + below(7); left && journey.outcome === "alive"; left--) {
      const choices = [...journey.choices()].filter(([, , amount]) => journey.carried + amount > 1);
      if (!choices.length) break;
      moves.push(choices[below(choices.length)][0]);
      journey.walk(moves.at(-1));
    }
    const { status, lowerBound } = hint(map, moves.join(" "));
    const possible =
      status === "solved"
        ? canArrive(journey, Math.min(Number(lowerBound) - 1, journey.distance + 4))
        : canArrive(journey, 1000, { orStart: true });
    assert.equal(possible, false, `${map}${moves.join(" ")}`);
    tally[status]++;
  }
  assert.ok(tally.solved > 50 && tally.unsolvable > 20, JSON.stringify(tally));
});

test("a hint does not pour out water for no reason", () => {
  assert.equal(hint("S..E\n", "R+0").answer, "R+0 R+0");
  assert.equal(hint("S...E\n.....\n", "R+0").answer, "R+0 R+0 R+0");
});

test("along a shortest answer, a hint is as short as the rest of it", () => {
  const moves = wayout.solve("desert", maps.REQUIRED).answer.split(" ");
  for (let made = 1; made <= moves.length; made += 4)
    assert.equal(Number(hint(maps.REQUIRED, moves.slice(0, made).join(" ")).steps), 89 - made);
});

test("along an answer that winds among oases, no hint is longer than the rest of it", () => {
  for (const seed of maps.seeds(3)) {
    const map = maps.cornerToCorner(24, 11, seed);
    const moves = wayout.solve("desert", map, { effort: "quick" }).answer.split(" ");
    for (let made = 1; made < moves.length; made += Math.ceil(moves.length / 8)) {
      const { steps } = hint(map, moves.slice(0, made).join(" "));
      assert.ok(steps <= moves.length - made, `${steps} after ${made} on seed ${seed}`);
    }
  }
});

test("with a heading, the first move goes that way, and its amount is the solver's", () => {
  const map = maps.sparse(5, 5, "1,1=S 3,4=4 5,5=E");
  const solve = (after, heading) => wayout.solve("desert", map, { after, heading });
  assert.equal(solve("R+0 R+0 R+0 D+0", "D").steps, 4n);
  assert.match(solve("R+0 R+0 R+0 D+0", "D").first, /^D\+[34]$/);
  assert.equal(solve("R+0 R+0 R+0 D+0", "L").status, "unsolvable");
  assert.deepEqual([solve("", "D").first[0], solve("", "R").first[0]], ["D", "R"]);
  assert.equal(solve("", "U").status, "unsolvable");
  assert.throws(() => solve("", "north"), { code: "bad-option" });
});

test("a hint is found between two lanes, and in the middle of a ferry", () => {
  for (const [map, made] of [
    [maps.NONTRIVIAL, 156],
    [maps.NONTRIVIAL, 173],
    [maps.corridor(24), 30_001],
  ]) {
    const { answer, steps } = wayout.solve("desert", map);
    const result = hint(map, answer.split(" ").slice(0, made).join(" "), "normal");
    assert.ok(
      Number(result.steps) <= 1.1 * (Number(steps) - made),
      `${result.steps} after ${made}`,
    );
  }
});

test("among many oases, a hint leads back to S when E is out of their reach", () => {
  const oases = maps.cornerToCorner(24, 20);
  const after = wayout.solve("desert", oases).answer.split(" ").slice(0, 30).join(" ");
  const map = oases
    .replace("E", ".")
    .replaceAll("\n", `${".".repeat(16)}\n`)
    .replace(/.\n$/, "E\n");
  const { status, plan } = wayout.solve("desert", map, { after, effort: "quick" });
  assert.equal(status, "solved");
  assert.equal(wayout.check("desert", map, plan, { after }).valid, true);
});

test("a dead traveller is lost, and an illegal move is refused", () => {
  assert.equal(hint(maps.REQUIRED, "R-4").status, "unsolvable");
  assert.throws(() => hint(maps.REQUIRED, "R+0 U+0"), { code: "bad-option", message: /U\+0/ });
});
