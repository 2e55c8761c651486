/** Stores in localStorage the clubs that this device has visited. */

import { recall, remember } from "../../kit/storage.js";

/**
 * @typedef {object} KnownClub
 * @property {string} id
 * @property {string} name
 * @property {boolean} [deleted] Whether the club was deleted when this device last checked.
 */

/** @returns {KnownClub[]} The most recently visited club comes first. */
export function knownClubs() {
  return recall("clubs", []);
}

/** @param {{id: string, name: string}} club */
export function keepClub({ id, name }) {
  remember("clubs", [{ id, name }, ...knownClubs().filter((other) => other.id !== id)]);
}

/**
 * Marks a club as deleted, but keeps it in case it is restored. `keepClub` clears the mark.
 * @param {string} id
 */
export function markDeleted(id) {
  const clubs = knownClubs().map((club) => (club.id === id ? { ...club, deleted: true } : club));
  remember("clubs", clubs);
}
