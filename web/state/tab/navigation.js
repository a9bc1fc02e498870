// Which kept puzzle a tab shows. Turning to another leaves the one before as it is.
import { notify } from "../../base/notice.js";
import { isBlank } from "../kept/draft.js";
import { spread } from "../parts.js";

/** @import { Effort } from "../../engine/types.js" */
/** @import { Mode } from "../../puzzles/types.js" */
/** @import { Library } from "../kept/library.js" */
/** @import { KeptPuzzle } from "../kept/puzzle.js" */
/** @import { Opening } from "../kept/types.js" */
/** @import { Tab } from "../tab.js" */
/** @typedef {{ mode?: Mode, effort?: Effort, news?: string }} Arrival The news offers a way back. */

export class Navigation {
  #tab;
  #library;
  #turn = 0;

  /**
   * @param {Tab} tab
   * @param {Library} library
   */
  constructor(tab, library) {
    this.#tab = tab;
    this.#library = library;
  }

  /** The kept puzzle with these contents, made now if there is none. @param {Opening} opening */
  obtain({ text = "", picture, options = {}, sent, best, ...label }) {
    const { textView, kept } = this.#tab;
    const draft = picture
      ? { parts: [], options, picture }
      : { parts: spread(textView, text), options };
    return this.#library.obtain(kept.puzzle, { draft, sent, best }, label);
  }

  /**
   * Opens another puzzle, unless the visitor has done something newer by the time it comes.
   * @param {Opening | Promise<Opening>} coming
   * @param {Arrival} [arrival]
   * @returns {Promise<boolean>} Whether it was read.
   */
  async open(coming, arrival) {
    const turn = ++this.#turn;
    const kept = await this.obtain(await coming);
    return turn === this.#turn && this.show(kept, arrival);
  }

  /** Drops any puzzle that is on its way. */
  cancel() {
    this.#turn++;
  }

  /**
   * @param {KeptPuzzle} kept
   * @param {Arrival} [arrival]
   */
  show(kept, { mode = this.#tab.mode, effort = "normal", news } = {}) {
    const tab = this.#tab;
    this.cancel();
    if (kept !== tab.kept) this.#leave(news);
    tab.reading.turnTo(kept.draft);
    tab.kept = kept;
    tab.mode = mode === "play" && !tab.view.createControls ? "watch" : mode;
    tab.effort = effort;
    return tab.reading.read({ unasked: true });
  }

  /**
   * Text typed or pasted over all of the old text is another puzzle.
   * @param {string[]} parts
   */
  startAnother(parts) {
    const tab = this.#tab;
    const version = { draft: { parts, options: {} } };
    if (isBlank(tab.kept.draft)) return tab.type(version.draft);
    const kept = this.#library.create(tab.kept.puzzle, version, { listed: true });
    return this.show(kept, { effort: tab.effort, news: "The earlier text is in My puzzles." });
  }

  /** @param {string} [news] */
  #leave(news) {
    const { kept, mode, effort } = this.#tab;
    if (news && kept.listed && !isBlank(kept.draft))
      notify(news, { action: ["Undo", () => this.show(kept, { mode, effort })] });
  }
}
