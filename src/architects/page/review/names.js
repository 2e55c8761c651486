/** What the review calls a seat: its player's name, or else its wonder's. */

import { t } from "../shell/i18n.js";

/** @type {(game: import("../replay/stored-game.js").StoredGame, seat: number) => string} */
export function nameOf({ seats, positions }, seat) {
  const { name } = seats[seat];
  return name ? `\u2068${name}\u2069` : t(`wonder.${positions[0].view.players[seat].wonder}`);
}
