// What the printer gets in place of the page.
import { byId } from "../../base/dom.js";

/** @typedef {(sheets: HTMLElement[]) => void} Print */

/**
 * Returns a function that prints some sheets, once.
 * @param {() => HTMLElement} usualSheet For the browser's own Print, which cannot wait.
 * @returns {Print}
 */
export function mountPrinter(usualSheet) {
  /** @type {HTMLElement[] | null} */
  let ordered = null;
  addEventListener("beforeprint", () =>
    byId("worksheet").replaceChildren(...(ordered ?? [usualSheet()])),
  );
  addEventListener("afterprint", () => {
    ordered = null;
  });
  return (sheets) => {
    ordered = sheets;
    window.print();
  };
}
