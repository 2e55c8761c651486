/**
 * JSON values in localStorage. Where that is blocked or full, they are kept in memory until a reload.
 *
 * People who share a device must not get each other's tables and drafts, so each has a *shelf*: a prefix for
 * their keys. The first person's is empty, which makes theirs whatever was stored before there were players.
 */

import { BASE_PATH } from "./base-path.js";

/** Two installations on one origin share its localStorage, so the keys include the base path. */
const PREFIX = `architects${BASE_PATH}.`;

/** @type {Map<string, string>} */
const unsaved = new Map();
const failures = new EventTarget();

/** These belong to the device, and are on no shelf. */
const SHARED_KEYS = ["settings", "players", "shelf", "playerChanged"];

/** The shelf of whoever is playing. It changes only with a reload. */
export const SHELF = recall("shelf", /** @type {string} */ (""));

/** @param {string} key */
function shelved(key) {
  return SHARED_KEYS.includes(key) ? key : SHELF + key;
}

/** The name of a shelf that nobody has used. */
export const newShelf = () => `@${Math.random().toString(36).slice(2)}.`;

/**
 * Empties a shelf.
 * @param {string} shelf
 * @param {string} [heir] A shelf that is given each value that it lacks.
 */
export function clearShelf(shelf, heir) {
  for (const stored of isSaving() ? Object.keys(localStorage) : []) {
    const key = stored.slice((PREFIX + shelf).length);
    if (!stored.startsWith(PREFIX + shelf) || key.startsWith("@") || SHARED_KEYS.includes(key)) continue;
    const json = localStorage.getItem(stored) ?? "null";
    localStorage.removeItem(stored);
    if (heir !== undefined && localStorage.getItem(PREFIX + heir + key) === null) write(heir + key, json);
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const name = shelved(key);
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * Stores a value. Also retries whatever could not be saved before, since there may be room by now.
 * @param {string} key
 * @param {unknown} value JSON; null removes the key.
 */
export function remember(key, value) {
  const wasSaving = unsaved.size === 0;
  unsaved.set(shelved(key), JSON.stringify(value ?? null));
  for (const [each, json] of unsaved) if (write(each, json)) unsaved.delete(each);
  if (wasSaving && unsaved.size > 0) failures.dispatchEvent(new Event("failure"));
}

/** Whether every value has reached localStorage. Check it before telling the player that work is saved. */
export function isSaving() {
  // Blocked storage throws even on a removal, so removing an unused key tests it without writing.
  return unsaved.size === 0 && write("nothing", "null");
}

/** @param {() => void} listener Called whenever saving stops working. */
export function onSavingFails(listener) {
  failures.addEventListener("failure", listener);
}

/** @type {(key: string, json: string) => boolean} */
function write(key, json) {
  try {
    if (json === "null") localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, json);
    return true;
  } catch {
    return false;
  }
}
