/** What this server offers: its bots, its reactions, and whether other devices can reach it. */

import { request } from "../shell/api.js";

/** @typedef {{bots: string[], lan: boolean, reactions: string[]}} ServerInfo */

/** @type {ServerInfo | null} */
let known = null;

export async function serverInfo() {
  known ??= /** @type {ServerInfo} */ (await request("/api/v1/server"));
  return known;
}
