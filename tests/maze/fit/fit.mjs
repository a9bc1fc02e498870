// Fits the weights of c/maze/read/score/terms.h, and writes them there.
//
//     node tests/maze/fit/fit.mjs [MODULE...]
//
// A reading that costs c bits has a likelihood of 2^-c. The fit makes the right readings of the
// examples as likely as it can, while each weight is drawn back to its guess. Each MODULE exports
// more `examples`, as in examples.mjs.
import { pathToFileURL } from "node:url";
import { examples as own } from "./examples.mjs";
import { buildLister, listReadings, readTerms, writeWeights } from "./lister.mjs";

const ROUNDS = 200;
const PULL = 0.6; // toward the guess, for each bit of distance

const FAR = 12; // A reading this many bits dearer than any right one is left out.

function costOf({ terms, amounts }, weights) {
  let cost = 0;
  for (let i = 0; i < terms.length; i++) cost += weights[terms[i]] * amounts[i];
  return cost;
}

/** The example with the readings that matter at these weights. It has none if none is right. */
function withReadings(example, listed, weights) {
  const readings = listed.map((reading) => ({
    isRight: example.isRight(reading),
    terms: reading.amounts.map(([term]) => term),
    amounts: Float64Array.from(reading.amounts, ([, amount]) => amount),
  }));
  const least = Math.min(
    ...readings.filter(({ isRight }) => isRight).map((reading) => costOf(reading, weights)),
  );
  const near = readings.filter((reading) => costOf(reading, weights) < least + FAR);
  return { times: example.times, lead: example.lead ?? 0, readings: least < Infinity ? near : [] };
}

/** Adds an example's share of the slope of the loss, and returns its loss. */
function addSlope({ readings, times, lead }, weights, slope) {
  let [all, right] = [0, 0];
  const odds = readings.map((reading) => {
    const odd = Math.exp(-Math.LN2 * (costOf(reading, weights) + (reading.isRight ? lead : 0)));
    all += odd;
    right += reading.isRight ? odd : 0;
    return odd;
  });
  readings.forEach(({ terms, amounts, isRight }, i) => {
    const pull = times * ((isRight ? odds[i] / right : 0) - odds[i] / all);
    for (let j = 0; j < terms.length; j++) slope[terms[j]] += pull * amounts[j];
  });
  return times * Math.log2(all / right);
}

/** Gradient descent with a step size for each weight (Adam), which keeps the weights positive. */
function descend(examples, terms) {
  const weights = Float64Array.from(terms, ({ weight }) => weight);
  const [means, squares] = [weights.map(() => 0), weights.map(() => 0)];
  let loss = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const slope = terms.map(
      ({ guess }, term) => (PULL * (weights[term] - guess)) / Math.max(1, guess / 4),
    );
    loss = examples.reduce((sum, example) => sum + addSlope(example, weights, slope), 0);
    for (const [term, { guess }] of terms.entries()) {
      means[term] = 0.9 * means[term] + 0.1 * slope[term];
      squares[term] = 0.99 * squares[term] + 0.01 * slope[term] ** 2;
      const step = means[term] / (Math.sqrt(squares[term] / (1 - 0.99 ** round)) + 1e-6);
      weights[term] = Math.max(
        0,
        weights[term] - step * (0.03 + guess / 100) * (1 - round / ROUNDS),
      );
    }
  }
  return { weights, loss };
}

const modules = await Promise.all(process.argv.slice(2).map((path) => import(pathToFileURL(path))));
const examples = [...own, ...modules.flatMap((module) => module.examples)];
buildLister();
const terms = readTerms();
const current = terms.map(({ weight }) => weight);
const listed = listReadings(examples.map(({ text }) => text));
const usable = examples
  .map((example, i) => withReadings(example, listed[i], current))
  .filter(({ readings }) => readings.length > 0);
const { weights, loss } = descend(
  usable.filter(({ readings }) => readings.length > 1),
  terms,
);
writeWeights(weights);
console.log(
  `${usable.length} of ${listed.length} examples have a right reading; loss ${loss.toFixed(0)} bits`,
);
