/** Fetches and caches the server's bots and emotes, and whether this browser is on the server's computer. */

import { IS_POCKET } from "../kit/constants.js";
import { redraw } from "../kit/drawing/draw.js";
import { request } from "../kit/server/api.js";
import { IS_PRIVATE } from "./private-site.js";

/**
 * @typedef {{bots: string[], lobby_seconds: number, own_computer: boolean, offers_faces: boolean,
 *   player_file_bytes: number, reactions: string[], lan: boolean, public: boolean, share_address: string}} ServerInfo
 */

/** Whether this browser is on the server's computer, judged from the URL alone, without a request. */
export const AT_OWN_COMPUTER =
  !IS_POCKET && !IS_PRIVATE && ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @type {ServerInfo | null} */
let known = null;
let asked = false;

export async function serverInfo() {
  known ??= /** @type {ServerInfo} */ (await request("/server"));
  return known;
}

/** A synchronous `serverInfo`, for draw functions. Returns null until the response arrives, then redraws. */
export function knownServerInfo() {
  if (!known && !asked) {
    asked = true;
    serverInfo().then(redraw, () => (asked = false));
  }
  return known;
}
