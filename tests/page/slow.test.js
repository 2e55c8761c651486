/** Slow games: the time left in words, the turns that a bot played, and what the list says of a table. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { turns } from "#page/board/log.js";
import { loadWords, say } from "#page/kit/i18n.js";
import { changeSettings } from "#page/kit/settings.js";
import { scoresAt, stateOf } from "#page/screens/home/tables.js";
import { hasMoves, missedTurnNumbers } from "#page/screens/table/slow/missed-turns.js";
import { roughly } from "#page/shared/slow/durations.js";

await loadWords("main.js");
const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

test("the time left is rounded down, except that a new turn has its whole allowance", () => {
  const expected = [
    [14 * DAY, "14 days"],
    [3 * DAY - 5, "3 days"],
    [3 * DAY - 2 * MINUTE, "2 days 23 h"],
    [DAY + 1.9 * HOUR, "1 day 1 h"],
    [DAY + 30 * MINUTE, "1 day"],
    [DAY - 2 * MINUTE, "23 hours"],
    [HOUR, "1 hour"],
    [58.5 * MINUTE, "58 min"],
    [-30, "1 min"],
  ];
  assert.deepEqual(
    expected.map(([seconds]) => [seconds, say(roughly(seconds))]),
    expected,
  );
});

const turn = (seat) => [
  { type: "turn", seat },
  { type: "take", seat },
  { type: "progress", seat },
  { type: "reveal" },
];
const LOG = [0, 1, 0, 1, 0, 1].flatMap(turn);
// Seat 1's first turn, the second half of seat 0's second, and seat 1's third. A bot's last move also makes
// the event that begins the next turn.
const MISSED = [
  { seat: 1, start: 5, end: 9 },
  { seat: 0, start: 10, end: 13 },
  { seat: 1, start: 21, end: 24 },
];

test("the log and the result name the same turns as a bot's", () => {
  const marked = turns({ log: LOG, missed: MISSED }).map(({ isMissed }) => isMissed);
  assert.deepEqual(marked.reverse(), [false, true, true, false, false, true]);
  assert.deepEqual(Object.fromEntries(missedTurnNumbers(LOG, MISSED)), { 0: [2], 1: [1, 3] });
});

test("a new turn, a peek or a card turned over is no news", () => {
  const log = [...LOG, { type: "turn", seat: 0 }, { type: "peek", seat: 0 }];
  assert.deepEqual([hasMoves(log, 22), hasMoves(log, 23)], [true, false]);
});

const TABLE = {
  status: "playing",
  days: 2,
  yours: [1],
  to_move: 0,
  seats: [{ name: "Bo" }, { name: "Mei" }, { bot: "level-6" }],
  scores: [7, 12, 3],
};

test("a listed table says whom it waits for, or how it ended", () => {
  const finished = { status: "finished", to_move: null };
  const expected = [
    [{}, "Bo's turn"],
    [{ your_turn: true, asked: true }, "Your turn"],
    [{ asked: true }, "Seat request"],
    [{ covered: true }, "A bot plays for you"],
    [{ paused: true }, "Paused"],
    [{ status: "lobby", start_with: 4 }, "Needs 1 more player"],
    [{ status: "lobby", start_with: 3 }, "Waiting to start"],
    [{ ...finished, winners: [0, 1] }, "You won"],
    [{ ...finished, winners: [2] }, "Fox won"],
    [{ ...finished, winners: [2], rematch: "offered" }, "Rematch?"],
  ];
  assert.deepEqual(
    expected.map(([changes]) => [changes, stateOf({ ...TABLE, ...changes })]),
    expected,
  );
});

test("its scores begin with the player's, and the setting that hides scores hides them until the end", () => {
  const shown = (changes) => scoresAt({ ...TABLE, ...changes }).replaceAll("\u00a0", " ");
  assert.equal(shown({}), "You 12 · Fox 3 · Bo 7");
  changeSettings({ scores: false });
  assert.deepEqual([shown({}), shown({ status: "finished" })], ["", "You 12 · Fox 3 · Bo 7"]);
});
