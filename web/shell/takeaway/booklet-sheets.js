// A booklet on paper: pages of numbered puzzles, and then the key.
import { element } from "../../base/dom.js";
import { counted } from "../../base/format.js";
import { imageOf } from "./drawing.js";

/** @import { View } from "../../puzzles/types.js" */
/** @import { Entry } from "../../state/booklet.js" */

const HARDEST = 5;

/** @param {string} svg */
const figureOf = async (svg) => element("figure", {}, await imageOf(svg));

/** @type {(view: View, entry: Entry) => Promise<HTMLElement>} */
async function puzzleCard(view, { number, difficulty, par, drawing }) {
  const dots = "●".repeat(difficulty) + "○".repeat(HARDEST - difficulty);
  return element(
    "article",
    {},
    element(
      "header",
      {},
      element("h3", {}, String(number)),
      element("span", {}, `Difficulty ${difficulty} ${dots}`),
      element("span", { class: "blank" }, "Name"),
    ),
    await figureOf(drawing),
    element("footer", {}, `It can be done in ${counted(par, view.unit)}.`),
  );
}

/** @type {(view: View, entry: Entry) => Promise<HTMLElement>} */
async function keyCard(view, { number, par, solved, words }) {
  const title = element("h3", {}, String(number));
  return element(
    "article",
    {},
    element("header", {}, title, element("span", {}, counted(par, view.unit))),
    await figureOf(solved),
    view.drawnIn ? "" : element("footer", {}, words.join("; ")),
  );
}

/**
 * @param {View} view
 * @param {Entry[]} entries
 * @param {{ perPage: number, edition: number }} layout
 */
export async function bookletSheets(view, entries, { perPage, edition }) {
  const { title, lines, onPaper = lines } = view.rules;
  const [puzzles, keys] = await Promise.all(
    [puzzleCard, keyCard].map((card) => Promise.all(entries.map((entry) => card(view, entry)))),
  );
  /** @type {(words: string, aside: string) => HTMLElement} */
  const heading = (words, aside) =>
    element("h2", {}, words, element("small", {}, `Wayout · edition ${edition} · ${aside}`));
  const pages = Array.from({ length: Math.ceil(entries.length / perPage) }, (_, page) =>
    element(
      "section",
      { class: "puzzles", "data-per-page": perPage },
      heading(title, `page ${page + 1}`),
      element("div", { class: "rules" }, onPaper.join(" ")),
      element("div", { class: "cards" }, ...puzzles.slice(page * perPage, (page + 1) * perPage)),
    ),
  );
  const cards = element("div", { class: "cards" }, ...keys);
  return [...pages, element("section", { class: "key" }, heading("Key", title), cards)];
}
