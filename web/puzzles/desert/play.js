// Playing the desert. A turn is a move and then an amount, so the amount amends the last move.
import { button, element, icon, setText } from "../../base/dom.js";
import { complain } from "../../base/notice.js";
import { watcher } from "../../state/signal.js";
import { beside, samePlace } from "../common/grid.js";
import { createWalking } from "../common/walking.js";
import { FULL_BOTTLE } from "./figures.js";

/** @import { Board, Frame, Place } from "../../engine/types.js" */

const DROP = "M12 3c3 4.5 6 7.5 6 11.5a6 6 0 01-12 0C6 10.5 9 7.5 12 3";

/** @type {(letter: string, amount: number) => string} */
const moveOf = (letter, amount) => `${letter}${amount < 0 ? "-" : "+"}${Math.abs(amount)}`;

/** @param {string} move */
const amountOf = (move) => Number(move.slice(1));

/** @type {(move: string, more: number) => string} */
const amended = (move, more) => moveOf(move[0], amountOf(move) + more);

/** @type {(made: string, wanted: string) => string} */
export function sayAmendment(made, wanted) {
  const more = amountOf(wanted) - amountOf(made);
  return `now ${more > 0 ? "pick up" : "drop"} ${Math.abs(more)}`;
}

/** @type {import("../types.js").View<"desert">["createControls"]} */
export function createControls(tab) {
  const board = () => /** @type {Board<"desert">} */ (tab.board);
  /** @param {Place} place */
  const isCamp = (place) => samePlace(place, board().start);
  const [gameChanged, frameChanged] = [1, 2].map(watcher);
  /** @type {{ move: string, after: string } | null} The last hint, and the moves that it followed. */
  let hinted = null;

  // At the camp, take as much as the referee allows; elsewhere, as little as it takes to live.
  const { cross, ...walking } = createWalking(tab, (place, direction) => {
    const mostFirst = Array.from({ length: FULL_BOTTLE + 1 }, (_, less) => FULL_BOTTLE - less);
    const amounts = isCamp(beside(place, direction)) ? mostFirst : [0, 1];
    return amounts.map((amount) => moveOf(direction.name[0].toUpperCase(), amount));
  });

  /** @param {number} more */
  const take = (more) =>
    tab.game.move((_, last) => (last ? [amended(last, more)] : []), { amending: true });

  /** The referee says whether one more unit can be dropped, or picked up. */
  async function offerAmounts() {
    const { game } = tab;
    const { moves } = game;
    const last = moves.at(-1);
    const legal = await Promise.all(
      [-1, 1].map((more) => last && game.canAmend(amended(last, more))),
    );
    if (moves === tab.game.moves) [drop.disabled, pick.disabled] = legal.map((is) => !is);
  }

  /** What is left of the last hint, to a player who has made its move by hand. */
  function restOfHint() {
    const { moves, frame } = tab.game;
    const last = moves.at(-1);
    if (!hinted || !last || !frame || isCamp(/** @type {Frame<"desert">} */ (frame).place))
      return "";
    if (moves.slice(0, -1).join() !== hinted.after || last[0] !== hinted.move[0]) return "";
    return last === hinted.move ? "" : `Hint: ${sayAmendment(last, hinted.move)}.`;
  }

  const drop = button([icon("minus"), "Drop"], () => take(-1), { title: "Drop one unit (D)" });
  const pick = button([icon("plus"), "Pick up"], () => take(1), {
    title: "Pick up one unit (P)",
    class: "inviting",
  });
  const carried = element("span");
  const bottle = element("span", { class: "gauge", role: "img" }, icon(DROP), carried);
  cross.append(bottle);
  walking.element.append(element("div", { class: "actions" }, drop, pick));

  return {
    ...walking,
    advice: "Each move drinks 1. Drop water to use it later; the camp S refills you.",
    remark: restOfHint,

    key(event) {
      const more = { d: -1, p: 1 }[event.key.toLowerCase()];
      if (more) take(more);
      return more !== undefined || walking.key(event);
    },

    render() {
      const { game } = tab;
      if (gameChanged(game)) hinted = null;
      const { hint, moves } = game;
      if (hint && hint.action !== "undo")
        hinted = {
          move: hint.step,
          after: (hint.action === "amend" ? moves.slice(0, -1) : moves).join(),
        };
      const frame = /** @type {Frame<"desert"> | null} */ (game.frame);
      if (!frame) return;
      if (frameChanged(frame)) offerAmounts().catch(complain);
      setText(carried, String(frame.carried));
      bottle.setAttribute("aria-label", `Carrying ${frame.carried}`);
      bottle.classList.toggle("low", frame.carried <= 1);
    },
  };
}
