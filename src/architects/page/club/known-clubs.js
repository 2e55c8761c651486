/** The clubs that this device has been to, and its one token for each. */

import { recall, remember } from "../shell/storage.js";

/** @returns {{id: string, name: string, token: string | null}[]} The latest first. */
export function knownClubs() {
  return recall("clubs", []);
}

/** @param {string} club */
export function clubAccessToken(club) {
  return knownClubs().find(({ id }) => id === club)?.token ?? null;
}

/**
 * @param {{id: string, name: string}} club
 * @param {string | null} [token] By default the one that is kept already.
 */
export function keepClub({ id, name }, token = clubAccessToken(id)) {
  remember("clubs", [{ id, name, token }, ...knownClubs().filter((other) => other.id !== id)]);
}

/** Makes a request safe to send again when its answer was lost. */
export function newRequestKey() {
  return crypto
    .getRandomValues(new Uint32Array(8))
    .reduce((key, part) => key + part.toString(16).padStart(8, "0"), "");
}
