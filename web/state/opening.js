// Puzzles that come from elsewhere than the keyboard: examples, the generator and files. Each opens
// as another puzzle, and leaves the one on show as it was.
import { complain, notify } from "../base/notice.js";
import { pictureTypeOf } from "../base/picture-files.js";
import { isBackup, restoreBackup } from "./kept/backup.js";
import { PART_SEPARATOR } from "./kept/draft.js";
import { findLink } from "./links/link.js";
import { openLink } from "./links/sharing.js";
import { spreadWhole } from "./parts.js";

/** @import { WayoutError } from "../engine/error.js" */

/** @type {(file: Blob, type?: string) => Promise<Picture>} */
const pictureOf = async (file, type = file.type) => ({ bytes: await file.arrayBuffer(), type });

/** @type {(tab: Tab, options: GenerateOptions) => Promise<string>} */
const generate = async ({ clerk, view }, options) =>
  (await clerk.request("puzzle", view.name, options)).text;

/** @type {(tab: Tab, example: Example) => Promise<Opening>} */
async function makeExample(tab, { name, text, picture, generate: options = {} }) {
  const drawn = picture && (await tab.textView.picture?.drawExample?.());
  if (drawn) return { name, picture: await pictureOf(drawn) };
  return { name, text: text ?? (await generate(tab, options)) };
}

/** @type {(tab: Tab, example: Example) => Promise<unknown>} */
export const openExample = (tab, example) =>
  tab.navigation
    .open(makeExample(tab, example), { mode: example.mode, news: `Opened “${example.name}”.` })
    .catch(complain);

/** @type {(tab: Tab, options: GenerateOptions) => Promise<unknown>} */
export function openGenerated(tab, options) {
  const name = `Generated, seed ${options.seed ?? 0}`;
  const made = generate(tab, options).then((text) => ({ text, name, listed: true }));
  return tab.navigation.open(made, { news: "Generated a new puzzle." });
}

/** @param {WayoutError} error */
const placed = ({ line, message }) => (line ? `Line ${line}: ${message}` : message);

/** @type {(app: App, tab: Tab, opening: Opening) => Promise<void>} */
async function openIn(app, tab, opening) {
  const kept = await tab.navigation.obtain({ ...opening, listed: true });
  const news = tab === app.tab ? `Opened ${opening.name || "the pasted text"}.` : undefined;
  tab.navigation.show(kept, { news, mode: tab.mode === "play" ? "watch" : tab.mode });
  app.show(tab);
}

/** @type {(app: App, tab: Tab, text: string, name: string) => Promise<void>} */
async function openTextIn(app, tab, text, name) {
  const parts = tab.textView.fields.length > 1 && (await spreadWhole(tab, text));
  await openIn(app, tab, { text: parts ? parts.join(PART_SEPARATOR) : text, name });
}

/** @type {(tab: Tab, text: string) => Promise<Board>} */
const readIn = (tab, text) => tab.clerk.read(tab.sourceOf(text));

/** The other tab whose reader takes a text with the fewest assumptions. @type {(app: App, text: string) => Promise<Tab | undefined>} */
async function likelierTab(app, text) {
  const others = app.tabs.filter((tab) => tab !== app.tab);
  const readings = others.map((tab) =>
    readIn(tab, text).then(
      ({ notes }) => [{ tab, doubts: notes.length }],
      () => [],
    ),
  );
  return (await Promise.all(readings)).flat().sort((one, other) => one.doubts - other.doubts)[0]
    ?.tab;
}

/**
 * Opens a link or a puzzle. Any other text gets a message, and opens only if the visitor insists.
 * @param {App} app
 * @param {string} text
 * @param {string} name The file's, or empty.
 */
export async function openText(app, text, name) {
  if (findLink(text)) return openLink(app, text);
  const { tab } = app;
  /** @type {WayoutError | null} */
  const error = await readIn(tab, text).then(
    () => null,
    (caught) => caught,
  );
  if (!error || error.choices?.length) return openTextIn(app, tab, text, name);
  const other = await likelierTab(app, text);
  /** @param {Tab} each */
  const kindOf = (each) => each.view.title.toLowerCase();
  const label = other ? `Open as a ${kindOf(other)}` : "Open anyway";
  notify(`${name || "The pasted text"} was not opened as a ${kindOf(tab)}. ${placed(error)}`, {
    action: [label, () => openTextIn(app, other ?? tab, text, name).catch(complain)],
    about: tab.kept,
    stays: true,
  });
}

/** @type {(app: App, tab: Tab, file: File, type: string) => Promise<void>} */
async function openPicture(app, tab, file, type) {
  const picture = await pictureOf(file, type);
  // A file that is no picture after all is refused here, before it is kept.
  await tab.decode(picture);
  await openIn(app, tab, { picture, name: file.name });
}

/** @type {(tab: Tab, file: File) => Promise<string>} */
async function textOfFile({ clerk, view }, file) {
  // One byte past the limit is enough for the reader to refuse it.
  const start = file.slice(0, (await clerk.request("textLimit")) + 1);
  return clerk.request("decode", view.name, new Uint8Array(await start.arrayBuffer()));
}

/** A picture opens in the tab that takes pictures. @type {(app: App, file: File) => Promise<void>} */
export async function openFile(app, file) {
  const pictureTab = app.tabs.find(({ textView }) => textView.picture);
  try {
    const type = await pictureTypeOf(file);
    if (await isBackup(file)) notify(await restoreBackup(app, file));
    else if (pictureTab && type) await openPicture(app, pictureTab, file, type);
    else await openText(app, await textOfFile(app.tab, file), file.name);
  } catch (error) {
    const reason = placed(/** @type {WayoutError} */ (error));
    notify(`${file.name} was not opened. ${reason}`, { about: app.tab.kept, stays: true });
  }
}
