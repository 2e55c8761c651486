/** What this browser keeps: the games studied, the puzzles that come back, and each first answer. */

import { request } from "../shell/api.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Drill, Progress, Puzzle } from "./types.js" */

const MOST_GAMES = 200;
const MOST_DRILLS = 500;

export const now = () => Math.floor(Date.now() / 1000);

/** By this device's calendar, as 2027-01-31. */
export function today() {
  const local = Date.now() - 60_000 * new Date().getTimezoneOffset();
  return new Date(local).toISOString().slice(0, 10);
}

/** @returns {Progress} */
export const progress = () => recall("puzzles", { games: {}, drills: {}, results: {} });

/**
 * It is read afresh for each change, since another tab may have made one.
 * @param {(kept: Progress) => void} edit
 */
function change(edit) {
  const kept = progress();
  edit(kept);
  // Past the limits, the oldest games go, and the puzzles that are known best.
  const games = Object.entries(kept.games).sort(([, one], [, other]) => other.finished - one.finished);
  const drills = Object.entries(kept.drills).sort(([, one], [, other]) => dueAt(one) - dueAt(other));
  remember("puzzles", {
    ...kept,
    games: Object.fromEntries(games.slice(0, MOST_GAMES)),
    drills: Object.fromEntries(drills.slice(0, MOST_DRILLS)),
  });
}

/** @param {Drill} drill */
export const dueAt = ({ memory }) => memory?.due ?? 0;

/** @param {Progress} kept */
export const dueDrills = ({ drills }) => Object.values(drills).filter((drill) => dueAt(drill) <= now());

/**
 * Has the coach sort a seat's slips and make puzzles of them. A game counts for one seat only.
 * @param {{id: string, seat: number, finished: number}} game
 * @param {AbortSignal} signal
 */
export async function study({ id, seat, finished }, signal) {
  const { accuracy, themes, puzzles } = await request(`/api/v1/games/${id}/lessons/${seat}`, { signal });
  change(({ games, drills }) => {
    for (const [position, { game }] of Object.entries(drills)) {
      if (game === id && games[id]?.seat !== seat) delete drills[position];
    }
    games[id] = { seat, finished: games[id]?.finished ?? finished, accuracy, themes };
    for (const puzzle of puzzles) drills[puzzle.position] ??= { puzzle, game: id };
  });
}

/**
 * Notes an answer. A miss makes a drill of any puzzle. Gives the time at which it comes back, if it does.
 * @param {Puzzle} puzzle
 * @param {string | null} name Its name in `results`, if it has one.
 * @param {boolean} right
 * @returns {Promise<number | null>}
 */
export async function noteAnswer(puzzle, name, right) {
  change(({ results, drills }) => {
    if (name) results[name] ??= right;
    if (!right) drills[puzzle.position] ??= { puzzle };
  });
  const drill = progress().drills[puzzle.position];
  // Repeating an answer that was just shown proves nothing.
  if (!drill || (right && dueAt(drill) > now())) return null;
  const memory = await request("/api/v1/puzzles/answers", {
    body: { memory: drill.memory, right, now: now() },
  });
  change(({ drills }) => {
    drills[puzzle.position] = { ...drill, memory };
  });
  return memory.due;
}

/** @param {Puzzle} puzzle */
export function forgetDrill({ position }) {
  change(({ drills }) => {
    delete drills[position];
  });
}
