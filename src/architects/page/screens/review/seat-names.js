/** A seat's name in the review: the player's name, the bot's name, or else the wonder's name. */

import { withSeatNames } from "../../board/seat-names.js";
import { t } from "../../kit/i18n.js";
import { animalName } from "../../ui/bots.js";

/** @type {(game: import("../../shared/replay/stored-game.js").StoredGame, seat: number) => string} */
export function reviewedName({ seats, positions }, seat) {
  const { name } = seats[seat];
  if (name) return `\u2068${name}\u2069`;
  return animalName(seats[seat]) ?? t(`wonder.${positions[0].view.players[seat].wonder}`);
}

/** @type {typeof reviewedName} For where the name stands alone: "You" would not fit the coach's sentences. */
export const reviewedLabel = (game, seat) =>
  seat === game.ownSeat && !game.seats[seat].name ? t("board.you") : reviewedName(game, seat);

/**
 * Replaces the wonders' names in the coach's texts with the players' names, where there are any.
 * @template Told A review, or a part of one.
 * @param {Told} review
 * @param {import("../../shared/replay/stored-game.js").StoredGame} game
 * @returns {Told}
 */
export function withNames(review, game) {
  return withSeatNames(review, { view: game.positions[0].view, nameOf: (seat) => reviewedName(game, seat) });
}
