/** Chooses bots for the seats that the player has not chosen for: different animals of neighbouring levels. */

import { LEVELS, levelOf } from "../../ui/bots.js";

/**
 * The first animal that has fewer than `copies` seats, looking from `strongest` down and then above it.
 * Weaker ones come first, since a game's difficulty is that of its strongest bot.
 * @param {(string | null)[]} seated
 * @param {string} strongest
 * @param {number} copies
 */
function freeAnimal(seated, strongest, copies) {
  const level = LEVELS.indexOf(strongest) + 1;
  const [below, above] = [LEVELS.slice(0, level).reverse(), LEVELS.slice(level)];
  /** @type {(most: number) => (animal: string) => boolean} */
  const fewerThan = (most) => (animal) => seated.filter((bot) => bot === animal).length < most;
  return below.find(fewerThan(1)) ?? below.find(fewerThan(copies)) ?? above.find(fewerThan(1)) ?? strongest;
}

/**
 * The bot for one more seat: an animal that is not at the table yet. A table of other bots, such as a
 * programmer's own, gets another of those.
 * @param {(string | null)[]} seated Each seat's bot, or null for a person.
 * @param {string} first The bot for a table that has none.
 */
export function anotherBot(seated, first) {
  const strongest = LEVELS.findLast((animal) => seated.includes(animal));
  return strongest ? freeAnimal(seated, strongest, 1) : (seated.findLast(Boolean) ?? first);
}

/**
 * The same table with `rival` as its strongest bot. Weaker bots keep their seats. A weaker animal sits
 * twice before a stronger one comes in, since the player was offered a game against `rival`.
 * @param {(string | null)[]} seated Each seat's bot, or null for a person.
 * @param {string} rival One of `LEVELS`.
 */
export function lineUpAround(seated, rival) {
  const strength = (/** @type {string | null} */ bot) => (bot && levelOf(bot)) || 0;
  const top = seated.map(strength).indexOf(Math.max(...seated.map(strength)));
  const bots = seated.map((bot, seat) =>
    seat === top ? rival : strength(bot) < strength(rival) ? bot : null,
  );
  for (const [seat, bot] of seated.entries()) if (bot) bots[seat] ??= freeAnimal(bots, rival, 2);
  return bots;
}
