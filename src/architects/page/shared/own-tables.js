/**
 * The player's open tables, kept up to date over one WebSocket for the whole page. While they have a slow game
 * it stays open on every screen, and the tab's title and the app's badge count their turns. Load it lazily.
 */

import { Feed } from "../kit/server/feed.js";
import { currentPlayer, onPlayerRefused } from "../kit/server/players.js";
import { recall, remember } from "../kit/storage.js";
import { setWaitingTurns } from "../ui/router.js";
import { waitingTurns } from "./table-order.js";

/** @import { OpenTables } from "../kit/server/protocol.js" */

/** @type {{feed: Feed<OpenTables>, closing: AbortController} | null} */
let open = null;
let screens = 0;

/**
 * @param {AbortSignal} signal The socket stays open at least until this aborts.
 * @returns {Feed<OpenTables>} It may have its document already.
 */
export function followOwnTables(signal) {
  screens++;
  signal.addEventListener("abort", () => {
    screens--;
    closeIfUnused();
  });
  return connect();
}

export function countWaitingTurns() {
  if (currentPlayer()) connect();
}

function connect() {
  if (!open) {
    const closing = new AbortController();
    open = { feed: new Feed("/me/tables/socket", closing.signal), closing };
    open.feed.on("change", count);
  }
  return open.feed;
}

/** @param {Pick<OpenTables, "tables">} listed */
function count({ tables }) {
  setWaitingTurns(waitingTurns(tables).length);
  remember("hasSlowGames", tables.some(({ days }) => days) || null);
  closeIfUnused();
}

function closeIfUnused() {
  if (screens > 0 || recall("hasSlowGames", false)) return;
  open?.closing.abort();
  open = null;
}

onPlayerRefused(() => count({ tables: [] }));
