// Which kept puzzle a tab shows. Turning to another leaves the one before as it is.
import { notify } from "../../base/notice.js";
import { isBlank } from "../kept/draft.js";
import { spread } from "../parts.js";
import { NO_TRAIL } from "./history.js";

/** @import { Library } from "../kept/library.js" */
/** @import { KeptPuzzle } from "../kept/puzzle.js" */
/** @import { Trail } from "./history.js" */

/**
 * @typedef {object} Arrival
 * @property {Mode} [mode]
 * @property {Effort} [effort]
 * @property {boolean} [conceals]
 * @property {string} [news] Says that the puzzle replaces the one on show, which Undo brings back.
 * @property {Trail} [trail] For a return to an earlier place.
 */

export class Navigation {
  #tab;
  #library;
  #turn = 0;
  /** @type {{ kept: KeptPuzzle, fields: Set<number> } | null} Fields that still hold the last puzzle's text. */
  #inherited = null;

  /**
   * @param {Tab} tab
   * @param {Library} library
   */
  constructor(tab, library) {
    this.#tab = tab;
    this.#library = library;
  }

  /** The kept puzzle with these contents, made now if there is none. @param {Opening} opening */
  obtain({ text = "", picture, options = {}, sent, best, round, ...label }) {
    const { textView, kept } = this.#tab;
    const draft = picture
      ? { parts: [], options, picture }
      : { parts: spread(textView, text), options };
    return this.#library.obtain(kept.puzzle, { draft, sent, best, round }, label);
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
  show(kept, { mode = this.#tab.mode, effort = "normal", conceals = false, news, trail } = {}) {
    const tab = this.#tab;
    const { history, kept: left } = tab;
    this.cancel();
    if (kept !== left) history.trail = trail ?? (news ? history.extended : NO_TRAIL);
    tab.reading.turnTo(kept.draft);
    tab.kept = kept;
    tab.mode = mode === "play" && !tab.view.createControls ? "watch" : mode;
    tab.effort = effort;
    tab.conceals = conceals;
    if (news && kept !== left && left.listed && !isBlank(left.draft))
      notify(news, { about: kept, isNews: true, action: ["Undo", () => history.undoReplacing()] });
    return tab.reading.read({ unasked: true });
  }

  /**
   * Text typed or pasted over all of the old text is another puzzle.
   * @param {string[]} parts
   * @param {unknown} [stroke] The typing that goes on with this stroke is part of the same step.
   */
  startAnother(parts, stroke) {
    const tab = this.#tab;
    const version = { draft: { parts, options: {} } };
    if (isBlank(tab.kept.draft)) return tab.type(version.draft, stroke);
    const kept = this.#library.create(tab.kept.puzzle, version, { listed: true });
    kept.stroke = stroke;
    const news = "The earlier text is in My puzzles.";
    const read = this.show(kept, { effort: tab.effort, news });
    tab.history.noteEdit();
    return read;
  }

  /**
   * Text in place of all that one field held. A puzzle of several fields is entered a field at a
   * time: the first starts another puzzle, and the rest complete it.
   * @param {number} field
   * @param {string[]} parts
   * @param {unknown} [stroke]
   */
  replaceField(field, parts, stroke) {
    const tab = this.#tab;
    const { kept } = tab;
    const isInherited = this.#inherited?.kept === kept && this.#inherited.fields.delete(field);
    const wasEmpty = parts.length > 1 && !kept.draft.parts[field]?.trim();
    if (wasEmpty || (isInherited && !kept.version.game)) return tab.type({ parts }, stroke);
    const read = this.startAnother(parts, stroke);
    const others = [...parts.keys()].filter((each) => each !== field);
    this.#inherited = { kept: tab.kept, fields: new Set(others) };
    return read;
  }
}
