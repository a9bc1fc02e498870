// Passing messages, from any part of the page. The shell decides how they look.

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {[label: string, run: () => unknown]} [action]
 * @property {object} [about] The kept puzzle that it is about. It goes when that leaves the screen.
 * @property {boolean} [isNews] It only says what is now on show.
 * @property {boolean} [stays] It does not fade, though the next notice takes its place.
 * @property {boolean} [pinned] Only the visitor can dismiss it.
 */

/** @type {{ show(notice: Notice): void, speak(text: string): void } | undefined} */
let presenter;

/** @param {typeof presenter} chosen */
export function presentNoticesWith(chosen) {
  presenter = chosen;
}

/** @type {(text: string, options?: Omit<Notice, "text">) => void} */
export const notify = (text, options) => presenter?.show({ text, ...options });

/** For screen readers alone. @param {string} text */
export const announce = (text) => presenter?.speak(text);

/** Shows why something failed, unless it was only stopped. @param {unknown} error */
export function complain(error) {
  const { code, message } = /** @type {Error & { code?: string }} */ (error);
  if (code !== "stopped") notify(message, { stays: true });
}
