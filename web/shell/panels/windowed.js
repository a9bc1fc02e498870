// A list of any length that keeps only its visible items in the page. It is a listbox: one stop
// for the Tab key, with the arrows moving between items.
import { byId, element } from "../../base/dom.js";
import { clamp } from "../../base/format.js";
import { complain } from "../../base/notice.js";
import { coalesce, watcher } from "../../state/signal.js";

// Browsers cap an element's height, so a longer list scrolls more than a pixel for each pixel.
const TALLEST = 4_000_000;

/**
 * @typedef {object} Contents
 * @property {unknown} key Changes when the items do.
 * @property {number} count
 * @property {number} width The least width of an item, in pixels.
 * @property {number} height
 * @property {number} narrowHeight The height of an item that cannot have that width.
 * @property {number} current The lit item, or -1.
 * @property {(first: number, count: number) => Promise<HTMLElement[]> | HTMLElement[]} items
 * @property {(index: number) => void} [choose] Without it, the list leaves its keys to the page.
 */

/**
 * Returns a function that shows new contents.
 * @param {HTMLElement} list
 */
export function mountWindowed(list) {
  const rows = element("div", { class: "rows", role: "presentation" });
  const spacer = element("div", { class: "spacer", role: "presentation" }, rows);
  const windowChanged = watcher();
  const currentChanged = watcher();
  /** @type {Contents} */
  let contents = {
    key: null,
    count: 0,
    width: 1,
    height: 1,
    narrowHeight: 1,
    current: -1,
    items: () => [],
  };
  let size = { width: 0, height: 0 };
  let first = 0;
  list.append(spacer);

  function layout() {
    const columns = Math.max(1, Math.floor(size.width / contents.width));
    const rowHeight = size.width < contents.width ? contents.narrowHeight : contents.height;
    const whole = Math.ceil(contents.count / columns) * rowHeight;
    const height = Math.min(whole, TALLEST);
    const stretch = whole > TALLEST ? (whole - size.height) / (height - size.height) : 1;
    return { columns, rowHeight, height, stretch };
  }

  function reveal() {
    const { columns, rowHeight, stretch } = layout();
    const top = Math.floor(contents.current / columns) * rowHeight;
    const seen = list.scrollTop * stretch;
    const rowsAbove = Math.floor((size.height / rowHeight - 1) / 3);
    if (top < seen || top + rowHeight > seen + size.height)
      list.scrollTop = (top - Math.max(rowsAbove, 0) * rowHeight) / stretch;
  }

  function light() {
    list.removeAttribute("aria-activedescendant");
    for (const [offset, item] of [...rows.children].entries()) {
      const isCurrent = first + offset === contents.current;
      item.setAttribute("aria-selected", String(isCurrent));
      item.setAttribute("aria-setsize", String(contents.count));
      if (isCurrent) list.setAttribute("aria-activedescendant", item.id);
    }
  }

  const fill = coalesce(async () => {
    const { key, count, current, items } = contents;
    const { columns, stretch, rowHeight: height, height: total } = layout();
    spacer.style.height = `${total}px`;
    // With no item lit, this goes to the top.
    if (currentChanged(key, current)) reveal();
    const { scrollTop } = list;
    const row = Math.floor((scrollTop * stretch) / height);
    const from = row * columns;
    const wanted = clamp(count - from, 0, (Math.ceil(size.height / height) + 1) * columns);
    if (windowChanged(key, from, wanted, columns, height)) {
      const made = wanted > 0 ? await items(from, wanted) : [];
      for (const [offset, item] of made.entries()) {
        item.id = `${list.id}-${from + offset}`;
        item.setAttribute("role", "option");
        item.setAttribute("aria-posinset", String(from + offset + 1));
      }
      first = from;
      rows.replaceChildren(...made);
      rows.style.gridTemplate = `none / repeat(${columns}, minmax(0, 1fr))`;
      rows.classList.toggle("narrow", height > contents.height);
      rows.style.gridAutoRows = `${height}px`;
    }
    rows.style.top = `${scrollTop - (scrollTop * stretch - row * height)}px`;
    light();
  });
  const refresh = () => fill().catch(complain);

  list.addEventListener("scroll", refresh);
  // Only the Tab key enters a list. After a click, the keys go on working the board.
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    byId("canvas").focus({ preventScroll: true });
  });
  list.addEventListener("click", ({ target }) => {
    const offset = [...rows.children].findIndex((item) =>
      item.contains(/** @type {Node} */ (target)),
    );
    if (offset >= 0) contents.choose?.(first + offset);
  });
  list.addEventListener("keydown", (event) => {
    const { columns } = layout();
    const { current, count, choose } = contents;
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
    const move = { ...moves, Home: -count, End: count, Enter: 0 }[event.key];
    if (!choose || move === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    choose(current < 0 && move !== count ? 0 : clamp(current + move, 0, count - 1));
  });
  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    refresh();
  }).observe(list);

  /** @param {Contents} next */
  return (next) => {
    const same = ["key", "count", "current"].every(
      (name) => Reflect.get(next, name) === Reflect.get(contents, name),
    );
    contents = next;
    list.hidden = next.count === 0;
    if (!same) refresh();
  };
}
