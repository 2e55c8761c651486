/** The player's preferences, kept in this device's localStorage. */

import { recall, remember } from "./storage.js";

export const PACES = /** @type {const} */ (["slow", "normal", "fast", "instant"]);

/**
 * @typedef {object} Settings
 * @property {string | null} language Null uses the browser's language.
 * @property {boolean} sound
 * @property {(typeof PACES)[number]} pace The speed of animations.
 * @property {boolean} oneTap Whether one tap takes a card, with no second tap to confirm.
 * @property {boolean} scores Whether scores show during a game.
 * @property {boolean} remarks Whether the bots' remarks are shown.
 * @property {boolean} singleKeys Whether a letter or digit is a shortcut without Alt and Shift.
 * @property {string} [name] Stored by earlier releases. It becomes the name of the first player made here.
 */

/** @type {Settings} */
export const settings = {
  language: null,
  sound: true,
  pace: "normal",
  oneTap: false,
  scores: true,
  remarks: true,
  singleKeys: true,
  ...recall("settings", {}),
};

const changes = new EventTarget();

/** @param {Partial<Settings>} changed */
export function changeSettings(changed) {
  Object.assign(settings, changed);
  remember("settings", settings);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onSettings(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}
