// What goes into a link, and what opening one does.
import { textOf } from "../kept/draft.js";
import { readLink } from "./link.js";

/** @import { App } from "../app.js" */
/** @import { Tab } from "../tab.js" */
/** @import { Link } from "./link.js" */

/**
 * The tab's puzzle alone. Defaults are left out, to keep links short.
 * @param {Tab} tab
 * @returns {Link | null} Null for a picture that cannot be redrawn as text.
 */
export function linkOf({ kept: { puzzle, draft }, effort, redrawn }) {
  if (draft.picture) return redrawn ? { puzzle, text: redrawn } : null;
  return {
    puzzle,
    text: textOf(draft),
    options: Object.keys(draft.options).length > 0 ? draft.options : undefined,
    effort: effort === "normal" ? undefined : effort,
  };
}

/**
 * Opens a link as another puzzle, or throws an error that says why it cannot be opened.
 * @param {App} app
 * @param {string} address A link or its fragment, or a text that holds one.
 */
export async function openLink(app, address) {
  const puzzles = app.tabs.map((tab) => tab.view.name);
  const textLimit = await app.tab.clerk.request("textLimit");
  const link = await readLink(address, { puzzles, textLimit });
  const { text, answer, step, challenge, effort } = link;
  const tab = /** @type {Tab} */ (app.tabNamed(link.puzzle));
  const known = tab.textView.options.map(({ name }) => name);
  const options = Object.entries(link.options ?? {}).filter(([name]) => known.includes(name));
  const kept = await tab.navigation.obtain({
    text,
    options: Object.fromEntries(options),
    sent: answer !== undefined || challenge ? { answer, step, challenge } : undefined,
    name: challenge ? "A challenge" : "From a link",
  });
  kept.list();
  // On a fresh page nothing was on show, so there is nothing to go back to.
  const news = tab.reading.hasBegun && tab === app.tab ? "Opened the link." : undefined;
  tab.navigation.show(kept, { news, effort, mode: challenge ? "play" : "watch" });
  app.show(tab);
}
