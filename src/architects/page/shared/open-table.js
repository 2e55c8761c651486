/** Creates a table (a game room) on the server. */

import { currentPath } from "../kit/base-path.js";
import { requestAsPlayer } from "../kit/server/players.js";
import { settings } from "../kit/settings.js";
import { go } from "../ui/router.js";

/**
 * Creates a table with this player's speed setting, and opens its page.
 * @param {{seats: object[], settings?: object, start?: boolean}} wanted The body of POST /tables.
 * @param {(table: string) => Promise<unknown>} [prepare] Runs before the page opens.
 */
export async function openTable(wanted, prepare) {
  const body = { ...wanted, settings: { pace: settings.pace, ...wanted.settings } };
  const from = currentPath();
  const opened = await requestAsPlayer("/tables", { body });
  await prepare?.(opened.table);
  // Somebody who went to read the rules during a long wait finds the table on the home page.
  if (currentPath() === from) await enterTable(opened);
}

/** @param {{table: string}} opened */
export async function enterTable({ table }) {
  await go(`/t/${table}`);
}
