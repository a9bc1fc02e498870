// Has an answer refereed and puts it in the player. Only the one that was asked for last gets there.
import { complain } from "../base/notice.js";

/** @import { CheckOptions } from "../engine/types.js" */
/** @import { Track } from "../puzzles/types.js" */
/** @import { Tab } from "./tab.js" */
/** @typedef {Omit<Track, "source" | "verdict"> & { options?: CheckOptions }} Answer */

export class TrackLoader {
  /** Counts the times that the player was given a track, or promised one. */
  turn = 0;
  #tab;

  /** @param {Tab} tab */
  constructor(tab) {
    this.#tab = tab;
  }

  /**
   * @param {Answer} given An answer to the puzzle on show.
   * @param {number} [step] Where to stand; without it, the answer plays.
   */
  async load({ options, ...given }, step) {
    const { referee, player, changed, source } = this.#tab;
    if (!source) return;
    const checked = options && { ...source, options: { ...source.options, ...options } };
    const answer = { ...given, source: checked ?? source };
    const turn = ++this.turn;
    try {
      const verdict = await referee.judge(answer);
      const at = Math.min(step ?? (player.reducedMotion ? Infinity : 0), verdict.playable);
      const frame = await referee.frame(answer, at);
      if (turn !== this.turn) return;
      player.load({ ...answer, verdict }, frame);
      changed.emit();
      if (step === undefined && at === 0) player.play();
    } catch (error) {
      if (turn === this.turn) complain(error);
    }
  }

  /** Stops the player where it is, and drops any answer that is on its way. */
  halt() {
    const { player } = this.#tab;
    this.turn++;
    player.seek(player.step);
  }

  clear() {
    this.turn++;
    this.#tab.player.load(null, null);
    this.#tab.changed.emit();
  }
}
