/** Where the player stands against the ten levels. The server works it out from their games. */

import { redraw } from "../../kit/drawing/draw.js";
import { Refusal } from "../../kit/server/api.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { levelsAreReady } from "../../ui/bots.js";

/** @import { MyOpponents } from "../../kit/server/my-protocol.js" */

/** @type {MyOpponents} For somebody who has not played yet, and so has no player to ask about. */
export const NOT_STARTED = { levels: {}, crowns: 0, next: "level-3", bout: null };

let latest = NOT_STARTED;

/**
 * @param {AbortSignal} [signal]
 * @param {string} [game] A finished game, whose place on the ladder is wanted as `bout`.
 * @returns {Promise<MyOpponents>}
 */
export async function fetchLadder(signal, game) {
  latest = (await requestAsPlayer(`/me/opponents${game ? `?game=${game}` : ""}`, { signal })) ?? NOT_STARTED;
  return latest;
}

/** For what only suggests a bot: if the server does not answer, the last ladder will do. */
export async function refreshLadder() {
  await fetchLadder().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  redraw();
}

/** As it was last fetched. */
export const knownLadder = () => latest;

/** The bot for a seat whose bot has not been chosen yet. Call `refreshLadder` beforehand. */
export const defaultOpponent = () => (levelsAreReady() ? latest.next : "normal");
