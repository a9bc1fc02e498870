// Shows the page's notices: one passing card, under any that are pinned.
import { button, byId, element, iconButton } from "../../base/dom.js";
import { presentNoticesWith } from "../../base/notice.js";

/** @import { Notice } from "../../base/notice.js" */

const SHOWN_MILLISECONDS = 8000;

/** @param {Notice} notice */
function createCard({ text, action, isNews = false }) {
  const card = element("div", {}, element("p", {}, text));
  card.classList.toggle("news", isNews);
  const dismiss = () => card.remove();
  if (action) {
    const [label, run] = action;
    const act = () => {
      dismiss();
      run();
    };
    card.append(button([label], act));
  }
  card.append(iconButton("close", "Dismiss", dismiss));
  return card;
}

/** A card that is being pointed at or has the focus waits. @param {HTMLElement} card */
function fade(card) {
  const isInUse = () => card.matches(":hover, :focus-within");
  setTimeout(() => (isInUse() ? fade(card) : card.remove()), SHOWN_MILLISECONDS);
}

/** @param {App} app */
export function mountNotices(app) {
  /** @type {Map<string, HTMLElement>} The card of each pinned text, and under "" the passing one. */
  const cards = new Map();
  /** @type {Notice["about"]} */
  let subject;
  const dismiss = () => cards.get("")?.remove();
  app.changed.listen(() => {
    if (subject && subject !== app.tab.kept) dismiss();
  });
  // On a phone a passing card would cover the game's title.
  for (const id of ["tabs", "mode-play"])
    byId(id).addEventListener("click", dismiss, { capture: true });
  presentNoticesWith({
    show(notice) {
      const card = createCard(notice);
      const slot = notice.pinned ? notice.text : "";
      cards.get(slot)?.remove();
      cards.set(slot, card);
      if (!notice.pinned) subject = notice.about;
      byId("notice").append(card);
      if (!notice.stays && !notice.pinned) fade(card);
    },
    speak(text) {
      byId("announcer").textContent = text;
    },
  });
}
