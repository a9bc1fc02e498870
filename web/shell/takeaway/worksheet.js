// What the printer gets in place of the page: the puzzle and its rules, and perhaps the answer.
import { byId, element } from "../../base/dom.js";
import { counted } from "../../base/format.js";
import { coalesce, watcher } from "../../state/signal.js";
import { illustrate, imageOf, paint, paintToEnd } from "./drawing.js";

/** @import { Track } from "../../puzzles/types.js" */
/** @import { App } from "../../state/app.js" */
/** @import { Tab } from "../../state/tab.js" */

// A longer text's cells are too small to print, so its drawing is not made ahead of need.
const LONGEST_PREPARED = 50_000;
const MOST_PRINTED_STEPS = 600;

/** A text is printed as a line drawing, and a picture as itself. @type {(tab: Tab, track: Track | null) => Promise<HTMLElement>} */
async function figureOf(tab, track) {
  if (tab.picture) return paintToEnd(tab, false, track);
  return imageOf(await illustrate(tab, track));
}

/** @type {(title: string, figure: HTMLElement, ...rest: Node[]) => HTMLElement} */
const sheet = (title, figure, ...rest) =>
  element("section", {}, element("h2", {}, title), element("figure", {}, figure), ...rest);

/** @type {(tab: Tab, figure: HTMLElement) => HTMLElement} */
function puzzleSheet({ view: { rules } }, figure) {
  const lines = (rules.onPaper ?? rules.lines).map((line) => element("li", {}, line));
  return sheet(rules.title, figure, element("ul", {}, ...lines));
}

/** What can be had without a worker. The dimmed board of a faulty text is another puzzle's. @param {Tab} tab */
function hastySheet(tab) {
  if (!tab.error) return puzzleSheet(tab, paint(tab, false));
  return sheet("This puzzle cannot be read yet", element("div", {}, tab.error.message));
}

/** @type {(tab: Tab, track: Track) => Promise<HTMLElement>} */
async function answerSheet(tab, track) {
  const { steps } = track.verdict;
  const listed =
    steps <= MOST_PRINTED_STEPS && !tab.picture
      ? await tab.referee.steps(track, 0, Number(steps))
      : [];
  const list = element("p", {}, ...listed.map((step) => element("span", {}, step)));
  return sheet(
    `${track.title}: ${counted(steps, tab.view.unit)}`,
    await figureOf(tab, track),
    list,
  );
}

/**
 * Returns a function that prints the puzzle, with an answer on a second page if one is given.
 * @param {App} app
 */
export function mountWorksheet(app) {
  const worksheet = byId("worksheet");
  const sourceChanged = watcher();
  /** @type {{ source: Tab["source"], sheets: HTMLElement[] } | null} */
  let ready = null;

  // The browser's own Print cannot wait for a worker, so the drawing is made beforehand.
  const prepare = coalesce(async () => {
    const { tab } = app;
    const { source } = tab;
    if (!source || source.pixels || source.text.length > LONGEST_PREPARED) return;
    const figure = await figureOf(tab, null).catch(() => null);
    if (figure && source === app.tab.source) ready = { source, sheets: [puzzleSheet(tab, figure)] };
  });
  app.changed.listen(() => sourceChanged(app.tab.source) && prepare());
  addEventListener("beforeprint", () => {
    const { tab } = app;
    const sheets = tab.source && ready?.source === tab.source ? ready.sheets : [hastySheet(tab)];
    worksheet.replaceChildren(...sheets);
  });
  addEventListener("afterprint", () => ready?.sheets.splice(1));

  /** @param {Track | null} track */
  return async (track) => {
    const { tab } = app;
    const { source } = tab;
    const sheets = [puzzleSheet(tab, await figureOf(tab, null))];
    if (track) sheets.push(await answerSheet(tab, track));
    ready = { source, sheets };
    window.print();
  };
}
