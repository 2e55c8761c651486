/** What this server offers. */

import { request } from "../shell/api.js";

/** @typedef {{bots: string[], lan: boolean, reactions: string[]}} Offer */

/** @type {Offer | null} */
let known = null;

/** @returns {Promise<Offer>} */
export async function serverOffer() {
  known ??= /** @type {Offer} */ (await request("/api/v1/server"));
  return known;
}
