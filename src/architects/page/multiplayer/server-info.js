/** What this server offers: its bots and its reactions, and whether this is its own computer. */

import { request } from "../shell/api.js";

/** @typedef {{bots: string[], own_computer: boolean, reactions: string[]}} ServerInfo */

/** @type {ServerInfo | null} */
let known = null;

export async function serverInfo() {
  known ??= /** @type {ServerInfo} */ (await request("/api/v1/server"));
  return known;
}
