/** Fetching a finished or uploaded game, with every position in it. */

import { renameTokens } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";

/** @import { GameEvent, MissedTurn, Outlook, Terms, View } from "../../kit/server/protocol.js" */

/**
 * @typedef {object} StoredGame
 * @property {string} id
 * @property {{name: string | null, bot: string | null, bot_number: number | null}[]} seats
 * @property {import("../family/help-words.js").Help[] | null} family What help each seat had, in a family game.
 * @property {GameEvent[]} log
 * @property {MissedTurn[]} missed
 * @property {{view: View, outlook: Outlook, events: number, position: string}[]} positions
 *   The position before each choice, and the final position.
 * @property {string | null} table The id of the game's table, if this device sat there and it is still open.
 * @property {number | null} ownSeat The current player's, if they played it at a table here.
 * @property {Terms} [terms] What a club set for the game. Only its own players are told.
 */

/** @type {StoredGame | null} A cache of the last game fetched, which all of the review's pages need. */
let latest = null;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function fetchGame(id, signal) {
  if (latest?.id !== id) {
    const [game, own] = await Promise.all([
      request(`/replays/${id}`, { signal, token: currentPlayer()?.token }),
      requestAsPlayer(`/me/games/${id}`, { signal }).catch(() => null),
    ]);
    // A table's id lets anyone join, so the replay omits it. Only the game's own players are told.
    const seats = withBotNumbers(game.seats, own?.bot_numbers);
    latest = { ...game, id, seats, table: own?.table ?? null, ownSeat: own?.seat ?? null, terms: own?.terms };
  }
  renameTokens(latest?.terms?.token_names ?? {}, signal);
  return /** @type {StoredGame} */ (latest);
}

/**
 * Numbers identical bots to tell them apart. Uses the numbers from the live game if known, else seat order.
 * @param {StoredGame["seats"]} seats
 * @param {(number | null)[]} [numbers]
 */
function withBotNumbers(seats, numbers) {
  return seats.map((seat, place) => {
    const twins = seats.filter(({ bot }) => bot && bot === seat.bot);
    const inOrder = twins.length > 1 ? twins.indexOf(seat) + 1 : null;
    return { ...seat, bot_number: numbers?.[place] ?? inOrder };
  });
}

/** Whether the player was learning or teaching, and so is shown no order. @param {StoredGame} game */
export const isUnranked = ({ terms, ownSeat }) => terms?.teaching || terms?.beginners.includes(ownSeat ?? -1);

/** @param {StoredGame} game */
export function firstPerson({ seats }) {
  const seat = seats.findIndex(({ bot }) => !bot);
  return Math.max(0, seat);
}

/**
 * Parses a number from the URL and clamps it between 0 and `most`. Null if it is not a number.
 * @param {string | null} typed
 * @param {number} most
 */
export function numberUpTo(typed, most) {
  const number = Number.parseInt(typed?.normalize("NFKC") ?? "", 10);
  return Number.isNaN(number) ? null : Math.min(Math.max(number, 0), most);
}
