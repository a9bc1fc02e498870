// Playing the lock: choose a rectangle, and then an operation. Its effect shows first. A mouse or
// the keyboard shows it by resting on the button; a finger has no such rest, so it taps twice.
import { button, choiceField, element, icon, setText } from "../../base/dom.js";
import { capitalised } from "../../base/format.js";
import { watcher } from "../../state/signal.js";
import { centreOf, placeAt } from "../common/grid.js";
import { outline, rounded, stroke } from "../common/paint.js";
import { LOOKS } from "./operations.js";
import { paletteOf } from "./palette.js";
import { Preview } from "./preview.js";
import { Selection } from "./selection.js";

/** @import { Board, Frame } from "../../engine/types.js" */

/** @type {import("../types.js").View<"lock">["createControls"]} */
export function createControls(tab) {
  const board = () => /** @type {Board<"lock">} */ (tab.board);
  const selection = new Selection(board);
  const preview = new Preview(tab);
  const by = choiceField("Cycle by", {});
  const [boardChanged, positionChanged, hintChanged, longestChanged] = [1, 2, 3, 4].map(watcher);
  /** @type {string | null} The operation that a tap or a hint has chosen, and the next tap makes. */
  let chosen = null;
  /** @type {string | null} The operation that the mouse or the keyboard rests on. */
  let pointed = null;
  let byTouch = false;

  /** Whether an operation is legal on the selection, and moves any cell. @param {string} name */
  function fits(name) {
    const { width, height } = selection.box;
    const { slide, axis } = LOOKS[name];
    if (slide) return Number(by.input.value) < (slide.x ? width : height);
    if (board().squareOnly.includes(name)) return width === height && width > 1;
    return axis === undefined ? width * height > 1 : (axis ? width : height) > 1;
  }

  /** @param {string} name */
  function stepOf(name) {
    const [top, left, bottom, right] = selection.rectangle;
    const amount = LOOKS[name].slide ? ` by ${by.input.value}` : "";
    return `${name} ${top},${left} ${bottom},${right}${amount}`;
  }

  /** @param {string} name */
  function activate(name) {
    if (byTouch && chosen !== name) {
      tab.game.forgetHint();
      chosen = name;
    } else {
      const step = stepOf(name);
      tab.game.move(() => [step], { animated: !(preview.step === step && preview.isShown) });
    }
    byTouch = false;
    tab.changed.emit();
  }

  /** @param {string | null} name */
  function point(name) {
    pointed = name;
    tab.changed.emit();
  }

  function reselected() {
    chosen = null;
    by.input.value = "1";
    tab.game.forgetHint();
    tab.changed.emit();
  }

  const operations = Object.entries(LOOKS).map(([name, look]) => {
    const [family, way] = capitalised(name).split("-");
    const verb = element("b", {}, family);
    const made = button([icon(look.icon), verb, " ", element("span", {}, way)], () =>
      activate(name),
    );
    made.dataset.operation = name;
    made.addEventListener("pointerdown", ({ pointerType }) => {
      byTouch = pointerType !== "mouse";
    });
    made.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && point(name));
    made.addEventListener("focus", () => made.matches(":focus-visible") && point(name));
    for (const type of ["pointerleave", "blur"])
      made.addEventListener(type, () => pointed === name && point(null));
    return { name, family, verb, made };
  });
  by.input.addEventListener("change", () => {
    tab.game.forgetHint();
    tab.changed.emit();
  });

  /** A cycle by the whole length would move nothing, so it is not offered. */
  function offerDistances() {
    const { width, height } = selection.box;
    const longest = Math.max(width, height, 2) - 1;
    if (!longestChanged(longest)) return;
    const kept = Math.min(Number(by.input.value) || 1, longest);
    const options = Array.from({ length: longest }, (_, less) => new Option(String(less + 1)));
    by.input.replaceChildren(...options);
    by.input.value = String(kept);
  }

  /** A hint takes the selection over, so the buttons always act on what is outlined. */
  function followGame() {
    const { frame, hint } = tab.game;
    if (boardChanged(board())) selection.clear();
    if (positionChanged(frame)) {
      chosen = pointed = null;
      by.input.value = "1";
    }
    const hinted = /** @type {Frame<"lock"> | undefined} */ (
      hintChanged(hint) ? hint?.frame : undefined
    );
    if (hinted?.rectangle) selection.rectangle = [...hinted.rectangle];
    offerDistances();
    if (!hinted) return;
    if (hinted.by) by.input.value = String(hinted.by);
    chosen = hinted.operation;
  }

  /** @param {string} family */
  const buttonsOf = (family) =>
    operations.filter((each) => each.family === family).map(({ made }) => made);
  const pad = [...buttonsOf("Flip"), ...buttonsOf("Rotate"), by.label, ...buttonsOf("Cycle")];

  return {
    element: element("div", {}, element("div", { class: "operations" }, ...pad)),
    advice: "Drag a rectangle on the large grid, then choose what to do with it.",

    remark() {
      const { width, height } = selection.box;
      if (width * height === 1) return "Now choose the opposite corner of the rectangle.";
      if (preview.isIdle) return "That would leave every cell as it is.";
      if (chosen && !pointed) return "This is what it would do. Apply it?";
      const distance = Number(by.input.value);
      if (distance === 1 || distance < Math.min(width, height)) return "";
      const [ways, lines] = width < height ? ["left or right", "columns"] : ["up or down", "rows"];
      return `Cycling ${ways} by ${distance} needs more than ${distance} ${lines}.`;
    },

    render() {
      followGame();
      if (chosen && !fits(chosen)) chosen = null;
      for (const { name, family, verb, made } of operations) {
        made.disabled = !fits(name);
        made.classList.toggle("primary", name === chosen);
        setText(verb, name === chosen ? "Apply" : family);
      }
      const shown = pointed ?? chosen;
      preview.show(shown && fits(shown) ? stepOf(shown) : null);
    },

    press(point) {
      selection.press(placeAt(point));
      reselected();
    },

    drag(point) {
      selection.drag(placeAt(point));
      reselected();
    },

    release() {
      selection.release();
      reselected();
    },

    key(event) {
      const moved = selection.key(event);
      if (moved) reselected();
      return moved;
    },

    preview: (scene) => preview.sceneFor(scene),

    draw(context, { viewport, dark, fraction, supposed }) {
      if (fraction > 0 || tab.game.outcome === "won") return;
      const { box } = selection;
      if (supposed) outline(context, box, viewport.scale);
      else stroke(context, paletteOf(dark).edge, 3.5 / viewport.scale, rounded(box, 0.2));
    },

    focus: () => centreOf(selection.cursor.place),
  };
}
