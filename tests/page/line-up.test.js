/** The bots that are chosen for a player: different animals, and none stronger than need be. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { anotherBot, lineUpAround } from "#page/shared/opponents/line-up.js";

const bots = (...levels) => levels.map((level) => (typeof level === "number" ? `level-${level}` : level));

function filled(seated, first, count) {
  const seats = [...seated];
  while (seats.length < count) seats.push(anotherBot(seats, first));
  return seats;
}

test("more seats get the next weaker animals, and stronger ones only when those have run out", () => {
  assert.deepEqual(filled([null], "level-8", 4), bots(null, 8, 7, 6));
  assert.deepEqual(filled(bots(null, 2, 5), "level-3", 7), bots(null, 2, 5, 4, 3, 1, 6));
  assert.deepEqual(filled(bots(5, 5, 5), "level-3", 4), bots(5, 5, 5, 4));
  for (let level = 1; level <= 10; level++)
    assert.equal(new Set(filled([null], `level-${level}`, 7)).size, 7);
});

test("a table of other bots gets more of the same", () => {
  assert.deepEqual(filled([null, "MyBot", null], "level-3", 4), [null, "MyBot", null, "MyBot"]);
});

test("the next opponent is the strongest bot of the next game, and gets no twin while others are free", () => {
  assert.deepEqual(lineUpAround(bots(null, 2, 5), "level-6"), bots(null, 2, 6));
  assert.deepEqual(lineUpAround(bots(4, null, 5, 2), "level-4"), bots(3, null, 4, 2));
  assert.deepEqual(lineUpAround(bots(null, 10, 9, 8, 7, 6, 5), "level-3"), bots(null, 3, 2, 1, 3, 2, 1));
  assert.deepEqual(lineUpAround(bots(null, 2, 5, 4), "level-1"), bots(null, 1, 1, 2));
});
