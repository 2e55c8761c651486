/** This device's access tokens for its tables. They never appear in an address. */

import { recall, remember } from "./storage.js";

/** As many as the server will list at once. */
const MOST_KEPT = 200;
/** In place of the table, for a token that opens it no more but still lists the games played with it. */
const RETIRED = "";

/** @returns {[table: string, token: string][]} Oldest first. */
export function keptAccessTokens() {
  return recall("tokens", []);
}

/** @param {string} table */
export function accessTokenFor(table) {
  return keptAccessTokens().find(([id]) => id === table)?.[1] ?? null;
}

/**
 * @param {string} table
 * @param {string} token
 */
export function keepAccessToken(table, token) {
  const others = keptAccessTokens()
    .filter(([, kept]) => kept !== token)
    .map(([id, kept]) => [id === table ? RETIRED : id, kept]);
  remember("tokens", [...others, [table, token]].slice(-MOST_KEPT));
}

/** @param {string} token */
export function retireAccessToken(token) {
  const tokens = keptAccessTokens().map(([id, kept]) => [kept === token ? RETIRED : id, kept]);
  remember("tokens", tokens);
}
