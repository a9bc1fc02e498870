// Putting right what was seen: moving the ends, and mending a wall or a gap with a stroke. The
// picture is never changed. Each edit is an option for the reader, so it is kept and can be undone.
import { button, element, press } from "../../../base/dom.js";
import { clamp } from "../../../base/format.js";
import { announce } from "../../../base/notice.js";
import { distance } from "../../../base/points.js";
import { sayPlace } from "../../common/cursor.js";
import { centreOf, directionOf, nearestInside, placeAt } from "../../common/grid.js";
import { label, outline, squareAround, stroke } from "../../common/paint.js";
import { boardOf, COLOURS, lineThrough } from "./draw.js";

/** @typedef {"start" | "goal"} End */
/** @typedef {{ board: Board | null, end?: End, brush: string, points: Point[] }} Gesture */

/** @type {End[]} */
const ENDS = ["start", "goal"];

// A finger this near an end, on the screen, means that end even while the other is missing.
const REACH_PIXELS = 14;
const ASKING_PIXELS = 16;

const BRUSHES = [
  { name: "ends", label: "Ends", advice: "Blue was taken for wall. Drag S and E, or tap." },
  { name: "wall", label: "Wall", advice: "Draw along a wall that was missed." },
  { name: "gap", label: "Gap", advice: "Draw through what was wrongly taken for wall." },
];

/** @type {View<"maze">["createEditor"]} */
export function createEditor(tab) {
  const board = () => boardOf(/** @type {Board} */ (tab.board));
  let chosen = { brush: BRUSHES[0], kept: tab.kept };
  // Each picture begins with its ends.
  const inHand = () => (chosen.kept === tab.kept ? chosen.brush : BRUSHES[0]);
  /** @type {Gesture | null} It is shown until the board that comes of it arrives. */
  let gesture = null;
  /** @type {Point | null} */
  let cursor = null;

  const corridor = () => board().corridor || Math.max(board().rows, board().columns) / 40;
  /** @type {(name: string) => number} */
  const widthOf = (name) => Math.ceil(Math.min(corridor() * (name === "gap" ? 0.7 : 0.2), 1000));
  /** @type {(point: Point) => Place} */
  const pixelAt = (point) => nearestInside(board(), placeAt(point));
  const missingEnd = () => ENDS.find((end) => !board()[end]);

  /** @type {(point: Point, end: End) => number} */
  function distanceTo(point, end) {
    const place = board()[end];
    return place ? distance(point, centreOf(place)) : Infinity;
  }

  /** The end that a press moves. Only the Ends brush moves any. @type {(point: Point, scale: number) => End | undefined} */
  function endFor(point, scale) {
    if (inHand().name !== "ends") return undefined;
    const nearer = distanceTo(point, "start") <= distanceTo(point, "goal") ? "start" : "goal";
    const reach = Math.max(corridor() * 0.6, REACH_PIXELS / scale);
    return distanceTo(point, nearer) < reach ? nearer : (missingEnd() ?? nearer);
  }

  /** @param {Gesture} done */
  function commit({ end, brush: name, points }) {
    const options = { ...tab.kept.draft.options };
    // The ends stay where they were seen, though a stroke may add an opening or shut one.
    for (const each of ENDS) if (board()[each]) options[each] ??= String(board()[each]);
    if (end) options[end] = String(pixelAt(points[0]));
    else {
      const mend = [name, widthOf(name), ...points.map(pixelAt)].join(" ");
      options.mend = options.mend ? `${options.mend}; ${mend}` : mend;
    }
    tab.type({ options }, {});
  }

  /** Beside the one entrance that was seen, and towards the middle. @type {(context: Context, scale: number) => void} */
  function askForExit(context, scale) {
    const { start, goal, rows, columns } = board();
    if (!start || goal || inHand().name !== "ends") return;
    const size = ASKING_PIXELS / scale;
    const { x, y } = centreOf(start);
    const away = corridor() / 2 + 1.6 * size;
    const point = {
      x: clamp(x, 4 * size, columns - 4 * size),
      y: y + (y < rows / 2 ? away : -away),
    };
    label(context, "Tap the exit", point, { size, colour: COLOURS.goal, halo: COLOURS.paper });
  }

  const buttons = BRUSHES.map((each) =>
    button([each.label], () => {
      chosen = { brush: each, kept: tab.kept };
      tab.changed.emit();
    }),
  );
  const reset = button(["Reset"], () => tab.type({ options: {} }, {}));
  const brushes = { class: "segments", "aria-label": "Brush" };

  return {
    element: element("div", {}, element("fieldset", brushes, ...buttons), reset),
    advice: BRUSHES[0].advice,

    remark() {
      const missing = inHand().name === "ends" && missingEnd();
      if (board().doubt && !missingEnd())
        return inHand().name === "ends"
          ? "Is it a wall or a gap in the ring? Choose Wall or Gap, and draw it."
          : "Is it a wall or a gap in the ring? Draw it as one.";
      return missing ? `Tap the ${missing === "start" ? "start" : "exit"}.` : inHand().advice;
    },

    render() {
      press(buttons, BRUSHES.indexOf(inHand()));
      reset.disabled = Object.keys(tab.kept.draft.options).length === 0;
    },

    press(point, { scale }) {
      cursor = null;
      gesture = {
        board: tab.board,
        end: endFor(point, scale),
        brush: inHand().name,
        points: [point],
      };
    },

    drag(point) {
      if (!gesture) return;
      const { end, points } = gesture;
      gesture.board = tab.board;
      if (end) points[0] = point;
      else if (distance(point, points[points.length - 1]) > corridor() / 3) points.push(point);
    },

    release(point) {
      if (!gesture) return;
      if (!gesture.end) gesture.points.push(point);
      commit(gesture);
    },

    cancel() {
      gesture = null;
    },

    key(event) {
      const from = cursor ?? centreOf(board().start ?? [board().rows / 2, board().columns / 2]);
      const direction = directionOf(event);
      const end = ENDS[["s", "e"].indexOf(event.key.toLowerCase())];
      if (!direction && !end) return false;
      const { across = 0, down = 0 } = direction ?? {};
      const stride = Math.ceil(corridor() / 2);
      cursor = centreOf(pixelAt({ x: from.x + across * stride, y: from.y + down * stride }));
      const name = inHand().name === "gap" ? "gap" : "wall";
      if (end || event.shiftKey)
        commit({ board: tab.board, end, brush: name, points: [from, cursor] });
      announce(sayPlace(pixelAt(cursor)));
      return true;
    },

    preview(scene) {
      if (!gesture?.end || gesture.board !== tab.board) return null;
      return { ...scene, board: { ...scene.board, [gesture.end]: pixelAt(gesture.points[0]) } };
    },

    draw(context, { viewport: { scale } }) {
      askForExit(context, scale);
      if (cursor) outline(context, squareAround(cursor, 8 / scale), scale);
      if (!gesture || gesture.end || gesture.board !== tab.board) return;
      const colour = gesture.brush === "gap" ? COLOURS.paper : COLOURS.wall;
      stroke(context, colour, widthOf(gesture.brush), lineThrough(gesture.points));
    },

    focus: () => cursor,
  };
}
