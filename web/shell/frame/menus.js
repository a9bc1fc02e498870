// The panels that drop from a button, which keep the page's lesser controls one press away.
import { byId } from "../../base/dom.js";

// A menu keeps this far from the window's edge.
const MARGIN_PIXELS = 16;

/** @param {HTMLElement} menu */
const stopsOf = (menu) =>
  [...menu.querySelectorAll("button:enabled, input, select")]
    .map((stop) => /** @type {HTMLElement} */ (stop))
    .filter((stop) => stop.offsetParent !== null);

/** Opens upwards where only that has room. @type {(menu: HTMLElement, opener: HTMLElement) => void} */
function place(menu, opener) {
  const { top, bottom } = opener.getBoundingClientRect();
  const [above, below] = [top, innerHeight - bottom].map((room) => room - MARGIN_PIXELS);
  const isRaised = menu.scrollHeight > below && above > below;
  menu.classList.toggle("raised", isRaised);
  menu.style.maxHeight = `${isRaised ? above : below}px`;
}

/** @param {HTMLElement} menu */
function mountMenu(menu) {
  const opener = byId(menu.id.replace("-menu", ""));
  /** @param {boolean} open */
  const setOpen = (open) => {
    menu.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  };
  const close = () => {
    setOpen(false);
    opener.focus({ preventScroll: true });
  };
  opener.addEventListener("click", () => {
    setOpen(Boolean(menu.hidden));
    place(menu, opener);
    stopsOf(menu)[0]?.focus({ preventScroll: true });
  });
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, (event) => {
      if (!event.composedPath().some((node) => node === menu || node === opener)) setOpen(false);
    });
  // A command closes the menu before it runs, so that a dialog gives the focus back to the opener.
  /** @param {Event} event */
  const closeForCommand = ({ target }) =>
    !menu.hidden && /** @type {Element} */ (target).closest(".menu > button") && close();
  menu.addEventListener("click", closeForCommand, { capture: true });
  menu.addEventListener("close", close);
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || !(event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const stops = stopsOf(menu);
    stops.at((stops.indexOf(event.target) + move) % stops.length)?.focus();
  });
}

/** @param {HTMLElement} menu */
export const closeMenu = (menu) => menu.dispatchEvent(new Event("close"));

export function mountMenus() {
  for (const menu of document.querySelectorAll(".menu"))
    mountMenu(/** @type {HTMLElement} */ (menu));
}
