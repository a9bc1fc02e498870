// The one history behind Undo and Redo, whatever has the focus. It runs from a game's moves, through
// the edits of its puzzle, to the puzzle that this one replaced.
import { complain } from "../../base/notice.js";

/** @import { Library } from "../kept/library.js" */
/** @import { Tab } from "../tab.js" */

/**
 * The part of the history that lies between puzzles. A browser's history entry holds it.
 * @typedef {object} Trail
 * @property {string[]} before The ids of the puzzles that were replaced, the latest last.
 * @property {{ id: string, redos: number }[]} after Those that Undo has left. Redo goes back to one
 *   when the puzzle on show has only `redos` older changes left to redo.
 * @property {boolean} editedInPlay Otherwise Undo stops at a game's start, and spares its puzzle.
 */

const LONGEST_TRAIL = 20;

/** @type {Trail} */
export const NO_TRAIL = { before: [], after: [], editedInPlay: false };

export class History {
  trail = NO_TRAIL;
  /** Counts the times that Undo or Redo has changed the puzzle. */
  travels = 0;
  #tab;
  #library;

  /**
   * @param {Tab} tab
   * @param {Library} library
   */
  constructor(tab, library) {
    this.#tab = tab;
    this.#library = library;
  }

  get canUndo() {
    const { mode, game, kept } = this.#tab;
    if (mode === "play" && game.canUndo) return true;
    return this.#reachesPuzzle && (kept.canUndo || this.trail.before.length > 0);
  }

  get canRedo() {
    const { mode, game, kept } = this.#tab;
    if (mode === "play" && game.canRedo) return true;
    return this.#reachesPuzzle && (kept.redos > 0 || this.trail.after.length > 0);
  }

  undo() {
    const { mode, game, kept } = this.#tab;
    if (mode === "play" && (game.canUndo || !this.#reachesPuzzle)) game.undo();
    else if (kept.canUndo) this.#edit(() => kept.undo());
    else this.undoReplacing();
  }

  redo() {
    const { mode, game, kept } = this.#tab;
    const { before, after } = this.trail;
    const next = after.at(-1);
    if (mode === "play" && (game.canRedo || !this.#reachesPuzzle)) game.redo();
    else if (kept.redos > (next?.redos ?? 0)) this.#edit(() => kept.redo());
    else if (next)
      this.#turnTo(next.id, () => ({ before: [...before, kept.id], after: after.slice(0, -1) }));
  }

  /** Goes back to the puzzle that this one replaced. */
  undoReplacing() {
    const { id } = this.#tab.kept;
    const { before, after } = this.trail;
    const last = before.at(-1);
    if (!last) return;
    this.#turnTo(last, (redos) => ({
      before: before.slice(0, -1),
      after: [...after, { id, redos }],
    }));
  }

  /** The trail for a puzzle that is about to replace the one on show. @returns {Trail} */
  get extended() {
    const { kept, mode } = this.#tab;
    const before = [...this.trail.before, kept.id].slice(-LONGEST_TRAIL);
    return { before, after: [], editedInPlay: mode === "play" };
  }

  noteEdit() {
    this.trail = { ...this.trail, after: [], editedInPlay: this.#tab.mode === "play" };
  }

  noteModeChange() {
    this.trail = { ...this.trail, editedInPlay: false };
  }

  get #reachesPuzzle() {
    const { mode, error } = this.#tab;
    return mode !== "play" || this.trail.editedInPlay || error !== null;
  }

  /** @param {() => void} travel */
  #edit(travel) {
    this.travels++;
    this.#tab.navigation.cancel();
    travel();
    this.#tab.reading.read();
  }

  /**
   * @param {string} id
   * @param {(redos: number) => Pick<Trail, "before" | "after">} trailThere
   */
  async #turnTo(id, trailThere) {
    const tab = this.#tab;
    const { trail } = this;
    const kept = await this.#library.load(id).catch(complain);
    if (trail !== this.trail) return;
    if (!kept) {
      // It has been deleted, so the history closes over it.
      const before = trail.before.filter((each) => each !== id);
      this.trail = { ...trail, before, after: trail.after.filter((each) => each.id !== id) };
      return tab.changed.emit();
    }
    this.travels++;
    tab.navigation.show(kept, {
      effort: tab.effort,
      trail: { ...trail, ...trailThere(kept.redos) },
    });
  }
}
