/** What the home page leads with, and which cards follow. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "#page/screens/home/urgency.js";
import { mostUrgentFirst, noteResultSeen, waitingTurns } from "#page/shared/table-order.js";

const [NOW, HOUR] = [1_800_000_000, 3600];
const [PERSON, BOT] = [{ bot: null }, { bot: "level-3" }];

function table(other, hours, changes = {}) {
  const playing = { status: "playing", your_turn: true, yours: [0], seats: [PERSON, other] };
  return { ...playing, updated: NOW - hours * HOUR, ...changes };
}

function known(changes = {}, crowns = 1) {
  const levels = Array.from({ length: 10 }, (_, level) => ({ crown: level < crowns ? "won" : null }));
  return { tables: [], games: 5, opponents: { levels, crowns }, deal: { score: null }, ...changes };
}

const planOf = (...bots) => ({ seats: bots.map((bot) => ({ bot })) });

function shown(news, plan) {
  const { lead, cards } = arrange(news, plan, NOW);
  return `${lead}: ${cards.join(" ")}`;
}

test("a move that people wait for comes first, however old, then the tables that are still alive", () => {
  const expected = [
    table(PERSON, 500),
    table(PERSON, 0.5, { your_turn: false }),
    table(BOT, 48),
    table(BOT, 0, { status: "lobby", your_turn: false }),
    table(PERSON, 0, { status: "finished", your_turn: false }),
    table(PERSON, 2, { your_turn: false }),
    table(BOT, 100),
  ];
  assert.deepEqual(mostUrgentFirst([...expected].reverse(), NOW), expected);
  const leads = expected.map((each) => shown(known({ tables: [each] })));
  assert.deepEqual(leads.slice(0, 4), Array(4).fill("table: opponent deal puzzle"));
  assert.deepEqual(leads.slice(4), Array(3).fill("opponent: tables deal puzzle"));
});

test("slow turns come by their deadlines, after friends who wait this minute, and only they are counted", () => {
  const slow = (hours, changes) => table(PERSON, 0, { days: 3, deadline: NOW + hours * HOUR, ...changes });
  const theirs = { your_turn: false };
  const expected = [
    table(PERSON, 0),
    slow(2),
    slow(60),
    slow(0, { ...theirs, deadline: null, status: "finished", rematch: "offered" }),
    table(PERSON, 500),
    slow(1, theirs),
    slow(30, theirs),
    table(BOT, 100),
  ];
  const shuffled = [...expected].reverse();
  assert.deepEqual(mostUrgentFirst(shuffled, NOW), expected);
  assert.deepEqual(waitingTurns(shuffled), expected.slice(1, 3));
  assert.equal(shown(known({ tables: [slow(1, theirs)] })), "opponent: tables deal puzzle");
  assert.equal(shown(known({ tables: [slow(1)], evening: {} })), "evening: tables deal puzzle");
});

test("a slow game leads while its end is unseen, its rematch can be started, or a bot has the seat", () => {
  const ended = { id: "t", step: 60, days: 3, your_turn: false, status: "finished" };
  const lead = (changes) =>
    arrange(known({ tables: [table(PERSON, 50, { ...ended, ...changes })] }), undefined, NOW).lead;
  assert.equal(lead({}), "table");
  noteResultSeen("t", 60);
  assert.deepEqual([lead({}), lead({ rematch: "agreed" })], ["opponent", "opponent"]);
  assert.deepEqual(
    [lead({ rematch: "ready" }), lead({ status: "playing", covered: true })],
    ["table", "table"],
  );
  noteResultSeen("t", null); // The rematch may take as many steps.
  assert.equal(lead({}), "table");
});

test("with no table, the next opponent leads, and the deal once all ten are beaten", () => {
  assert.equal(shown(known()), "opponent: challenge deal puzzle");
  assert.equal(shown(known({}, 10)), "deal: opponent challenge puzzle");
  assert.equal(shown(known({ deal: { score: {} } }, 10)), "opponent: challenge deal puzzle");
});

test("a game can be started before anything is known, and a player with no games is offered the first", () => {
  assert.equal(shown({ tables: [] }), "plan: opponent deal puzzle");
  assert.equal(shown(known({ games: 0 }, 0)), "first: opponent deal puzzle");
});

test("whoever last played a set-up of their own is offered it again, unless it was a duel with a bot", () => {
  const lead = (plan, last_bots) => arrange(known({ last_bots }), plan, NOW).lead;
  assert.equal(lead(planOf(null, null), [null, null]), "plan");
  assert.equal(lead(planOf(null, "level-9", "level-8"), ["level-8", null, "level-9"]), "plan");
  assert.equal(lead(planOf(null, null), [null, "level-3"]), "opponent");
  assert.equal(lead(planOf(null, "level-3"), [null, "level-3"]), "opponent");
  assert.equal(lead(undefined, []), "opponent");
});

test("a club's evening leads, unless people are at a table with the player", () => {
  const evening = { id: "e", club: "Friday" };
  assert.equal(shown(known({ evening })), "evening: opponent deal puzzle");
  assert.equal(shown(known({ evening, tables: [table(BOT, 0)] })), "evening: tables deal puzzle");
  assert.equal(shown(known({ evening, tables: [table(PERSON, 0)] })), "table: opponent deal puzzle");
});
