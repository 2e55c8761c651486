/** Add-ons for a live game: the `LiveTable` that each is given, and a list for other screens to add to. */

/** @import { LiveHint, WordedHint } from "./coach/types.js" */

/**
 * @typedef {object} LiveTable
 * @property {import("../board/board.js").Board} board
 * @property {import("../kit/server/connection.js").Connection} connection
 * @property {AbortSignal} signal Aborts when the board leaves the screen.
 * @property {() => () => void} holdBoard Stops showing the table's states, until the result is called.
 * @property {(hint: LiveHint) => WordedHint} [wordHint] Replaces the default wording of hints.
 */

/** @type {((table: LiveTable) => unknown)[]} `main.js` fills this, as screens may not import each other. */
export const addOnsOfOtherScreens = [];
