/** Creates a table (a game room) on the server. */

import { requestAsPlayer } from "../kit/server/players.js";
import { settings } from "../kit/settings.js";
import { go } from "../ui/router.js";

/**
 * Creates a table with this player's speed setting, and opens its page.
 * @param {{seats: object[], settings?: object, start?: boolean}} wanted The body of POST /tables.
 */
export async function openTable(wanted) {
  const body = { ...wanted, settings: { pace: settings.pace, ...wanted.settings } };
  await enterTable(await requestAsPlayer("/tables", { body }));
}

/** @param {{table: string}} opened */
export async function enterTable({ table }) {
  await go(`/t/${table}`);
}
