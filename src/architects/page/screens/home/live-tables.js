/** Keeps the home page's open tables up to date over a WebSocket. Loaded only if there is a player. */

import { Feed } from "../../kit/server/feed.js";

/** @import { OpenTables } from "../../kit/server/protocol.js" */

/**
 * @param {() => unknown} refetch Called when the rest of the page may be out of date.
 * @param {AbortSignal} signal
 */
export function followTables(refetch, signal) {
  /** @type {Feed<OpenTables>} */
  const feed = new Feed("/me/tables/socket", signal);
  /** @type {string | undefined} */
  let known;
  // Refetch when a game ends or a table closes, and after a reconnect, since a backup may have been restored.
  feed.on("change", ({ tables }) => {
    const statuses = String(tables.map(({ id, status }) => id + status).sort());
    if (known !== undefined && statuses !== known) refetch();
    known = statuses;
  });
  feed.on("online", (online) => {
    if (!online) known = "offline";
  });
  return feed;
}
