/** What this browser remembers. Where storage is blocked or full, it lasts as long as the page. */

const PREFIX = "architects.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value JSON; null forgets the key.
 */
export function remember(key, value) {
  const json = JSON.stringify(value ?? null);
  try {
    if (json === "null") localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, json);
  }
}
