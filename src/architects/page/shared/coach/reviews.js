/** Fetches the coach's review of a game, and starts a practice game from one of the reviewed positions. */

import { Refusal, send } from "../../kit/server/api.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { settings } from "../../kit/settings.js";
import { enterTable } from "../open-table.js";

/** @import { Review } from "./types.js" */

/** @type {{id: string, review: Review} | null} A cache of the last review fetched. */
let kept = null;

/**
 * @param {string} id The game's id.
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} [onProgress] `total` is 0 while the review is queued.
 * @returns {Promise<Review>}
 */
export async function fetchReview(id, signal, onProgress) {
  if (kept?.id === id) return kept.review;
  const answer = await send(`/games/${id}/review`, { signal, token: currentPlayer()?.token });
  for await (const line of lines(answer)) {
    const { review, error, done, total } = JSON.parse(line);
    if (error) throw new Refusal(error, 400);
    if (review) {
      kept = { id, review };
      return review;
    }
    onProgress?.(done, total);
  }
  throw Refusal.unreachable();
}

/**
 * Looks up the choice made at `position` in the most recently fetched review. Undefined if there is none.
 * @param {string} position
 */
export const reviewedChoice = (position) => kept?.review.choices.find((each) => each.position === position);

/** @type {(gameId: string, at: number) => Promise<void>} */
export async function playAgainFrom(id, at) {
  await enterTable(await requestAsPlayer(`/games/${id}/practice`, { body: { at, pace: settings.pace } }));
}

/**
 * Yields a streamed response's complete lines, until it ends or the connection drops.
 * @param {Response} response
 */
async function* lines(response) {
  const [reader, decoder] = [response.body?.getReader(), new TextDecoder()];
  let rest = "";
  while (true) {
    const piece = await reader?.read().catch(() => null);
    if (!piece?.value) return;
    const whole = (rest + decoder.decode(piece.value, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}
