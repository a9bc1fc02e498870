// Booklets of graded puzzles, as they reach the printer.
import assert from "node:assert/strict";
import { wayout } from "../support/product.mjs";
import { CALM, visits } from "./visitor.mjs";

const visit = visits();

function notePrinting() {
  window.print = () => Object.assign(window, { printed: true });
}
const PRINTER = { ...CALM, setUp: notePrinting };

/** Presses Print, and gives the number of pages and what they say. */
async function print(user, format) {
  await user.click("#booklet-form [type=submit]");
  await user.page.waitForFunction(() => window.printed && delete window.printed);
  const pdf = Buffer.from(await user.page.pdf({ format })).toString("latin1");
  const cards = await user.page.$$eval("#worksheet article", (all) =>
    all.map(({ textContent }) => textContent),
  );
  return { pages: pdf.match(/\/Type \/Page\b/g).length, cards };
}

visit("ten mazes take one print, and their link gives the same", PRINTER, async (user, arrive) => {
  await user.click("#tab-maze");
  await user.click("#save-picture");
  await user.click("#booklet");
  await user.paste("10", "[name=count]");
  await user.page.select("[name=to]", "5");
  const booklet = await print(user, "A4");
  assert.equal(booklet.pages, 4);
  assert.equal(booklet.cards.length, 20);
  for (let index = 0; index < 10; index++) {
    const difficulty = 1 + Math.floor(index / 2);
    const { par } = wayout.puzzle("maze", { seed: 1000 + index, difficulty });
    const card = `^${index + 1}Difficulty ${difficulty} .*Name.* ${par} steps`;
    assert.match(booklet.cards[index], new RegExp(card));
    assert.equal(booklet.cards[10 + index], `${index + 1}${par} steps`);
  }
  const colleague = await arrive({ ...PRINTER, site: await user.text("#booklet-link") });
  assert.deepEqual(await print(colleague, "Letter"), booklet);
});

visit(
  "a link with impossible choices prints nothing",
  { ...PRINTER, at: "?booklet=chess&count=0" },
  async (user) => {
    await user.page.waitForSelector("#booklet-dialog[open] [name=booklet]:invalid");
    await user.page.waitForSelector("[name=count]:invalid");
    assert.doesNotMatch(user.page.url(), /booklet/);
  },
);
