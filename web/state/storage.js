// Small values in localStorage or, for one browser tab, sessionStorage. Either may be blocked
// or full, and the page works without them.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const PREFIX = "wayout.";
let allowed = true;

/** From now on, nothing is read or stored. */
export function shunStorage() {
  allowed = false;
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @param {Area} [area]
 * @returns {T | null} Null if the storage refused.
 */
function withStorage(use, area = "localStorage") {
  try {
    return allowed ? use(globalThis[area]) : null;
  } catch {
    return null;
  }
}

// JSON has no BigInt, which a desert's counts are.
/** @type {(key: string, value: any) => unknown} */
const boxCount = (_, value) => (typeof value === "bigint" ? { bigint: String(value) } : value);
/** @type {(key: string, value: any) => unknown} */
const unboxCount = (_, value) => (value?.bigint ? BigInt(value.bigint) : value);

/** @param {unknown} value */
export const toJson = (value) => JSON.stringify(value, boxCount);
/** @param {string} text */
export const fromJson = (text) => JSON.parse(text, unboxCount);

/** The stored value, or null. @type {(key: string, area?: Area) => any} */
export const recall = (key, area) =>
  withStorage((storage) => fromJson(storage.getItem(PREFIX + key) ?? "null"), area);

/** Every key that starts so, with its value. @param {string} start @returns {[string, any][]} */
export const recallAll = (start) =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length))
    .map((key) => [key, recall(key)]);

/** @type {(key: string, value: unknown, area?: Area) => void} */
export function remember(key, value, area) {
  withStorage((storage) => storage.setItem(PREFIX + key, toJson(value)), area);
}

/** @param {string} key */
export function forget(key) {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}
