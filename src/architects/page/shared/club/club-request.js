/** Sends a request about a club, as the current player if there is one. */

import { request } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";

/**
 * Reading a club makes no player. Changing one does.
 * @type {(route: string, options?: import("../../kit/server/api.js").Options) => Promise<any>}
 */
export async function clubRequest(route, options) {
  return (await requestAsPlayer(route, options)) ?? request(route, options);
}
