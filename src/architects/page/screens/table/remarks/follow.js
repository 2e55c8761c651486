/** Follows the bots' remarks, which the server works out. Their words are loaded when the first one comes. */

import { paceFactor } from "../../../board/animation/motion.js";
import { redraw } from "../../../kit/drawing/draw.js";
import { settings } from "../../../kit/settings.js";
import { sleep } from "../../../kit/timing.js";

/** @import { LiveTable } from "../../../shared/live-table.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */

/** The bubble waits this long after its move is shown, so that a stage's close-up has gone. */
const DELAY_MS = 700;
/** A remark is dropped if the game has gone on for more events than this, as while a phone was locked. */
const STALE_EVENTS = 12;

/**
 * Shows each remark that is made from now on. One that was made before a reload is not shown again.
 * @param {Pick<LiveTable, "connection" | "signal"> & {board: HTMLElement}} table
 * @param {() => number} shownEvents How many of the game's events the screen has shown so far.
 * @returns {() => Child} Draws the farewell of a finished game.
 */
export function followRemarks({ board, connection, signal }, shownEvents) {
  /** @type {typeof import("./bubble.js") | undefined} */
  let bubbles;
  const idOf = (/** @type {TableState | null} */ state) => `${state?.game?.id} ${state?.game?.remark?.at}`;
  let heard = idOf(connection.state);

  const follow = async () => {
    const { state, log } = connection;
    const remark = state?.game?.remark;
    if (!state?.game || !remark) return;
    const { id, view } = state.game;
    const isNew = idOf(state) !== heard && log.length - remark.at <= STALE_EVENTS && !document.hidden;
    if (isNew && shownEvents() < remark.at) return;
    heard = idOf(state);
    if (!settings.remarks || !(isNew || (view.is_over && !bubbles))) return;
    // The game goes on as well without a remark that could not be loaded.
    const loading = import("./bubble.js").catch(() => undefined);
    [bubbles] = await Promise.all([loading, sleep(view.is_over ? 0 : DELAY_MS * paceFactor())]);
    const now = connection.state?.game;
    if (now?.view.is_over) redraw();
    else if (now?.id === id && settings.remarks && !signal.aborted)
      bubbles?.speak({ board, connection, signal }, state, remark);
  };
  connection.on("state", follow, signal);
  board.addEventListener("drawn", () => idOf(connection.state) !== heard && follow(), { signal });
  follow();
  return () => connection.state && bubbles?.farewell(connection.state);
}

/** @param {LiveTable} table */
export function addRemarks(table) {
  const { board } = table;
  // An event is in the board's log from the middle of its animation on.
  const shownEvents = () => (board.dataset.state ? board.scene.log.length : 0);
  board.extend({ lastWord: followRemarks(table, shownEvents) });
}
