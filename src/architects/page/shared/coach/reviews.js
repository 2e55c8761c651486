/** Fetches the coach's review of a game, and starts a practice game from one of the reviewed positions. */

import { Refusal, send } from "../../kit/server/api.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { settings } from "../../kit/settings.js";
import { enterTable } from "../open-table.js";

/** @import { Choice, Review } from "./types.js" */

/**
 * A review that is being worked out.
 * @typedef {object} Progress
 * @property {number} total How many choices the game has, or 0 while the review is queued.
 * @property {number} first As in a finished review.
 * @property {{seat: number, turn: number, grade: string, chances: number[], slip: Choice | null}[]} judged
 */

/** @type {{id: string, review: Review} | null} A cache of the last review fetched. */
let kept = null;

/**
 * @param {string} id The game's id.
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Review>}
 */
export async function fetchReview(id, signal, onProgress) {
  if (kept?.id === id) return kept.review;
  const answer = await send(`/games/${id}/review`, { signal, token: currentPlayer()?.token });
  /** @type {Progress["judged"]} */
  const judged = [];
  for await (const line of lines(answer)) {
    const { review, error, ...news } = JSON.parse(line);
    if (error) throw new Refusal(error, 400);
    if (review) {
      kept = { id, review };
      return review;
    }
    judged.push(...news.judged);
    onProgress?.({ total: news.total, first: news.first, judged });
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
