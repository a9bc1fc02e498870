// What all the dialogs have in common.
import { byId, iconButton, onClick } from "../../base/dom.js";

/**
 * A dialog that opens from the button of the same name.
 * @param {string} name
 * @param {() => void} [prepare]
 */
export function mountDialog(name, prepare) {
  const dialog = byId(`${name}-dialog`, HTMLDialogElement);
  onClick(name, () => {
    prepare?.();
    dialog.showModal();
  });
  const closer = iconButton("close", "Close", () => dialog.close());
  closer.classList.add("close", "quiet");
  dialog.querySelector(".heading")?.append(closer);
  // The dialog's content fills it, so only its backdrop is ever the target itself.
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  // Back may bring another puzzle, and the dialog speaks of this one.
  addEventListener("popstate", () => dialog.close());
  return dialog;
}
