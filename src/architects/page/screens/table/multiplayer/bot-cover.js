/** Lets a bot play for a person ("cover" their seat). Also has the dialog that confirms this. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { button } from "../../../ui/controls.js";
import { nameOf, seatWithId } from "../seats.js";
import { openTableSheet } from "./table-sheet.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { Seat, TableState } from "../../../kit/server/protocol.js" */

/**
 * Starts (`on`) or stops a bot playing for the people in these seats.
 * @param {Connection} connection
 * @param {Seat[]} seats
 * @param {boolean} on
 */
export function cover(connection, seats, on) {
  return Promise.all(seats.map(({ id }) => connection.command({ type: "cover", seat_id: id, on })));
}

/**
 * Whether this device may have a bot play for somebody else. In a slow game, any player may once they miss a turn.
 * @type {(state: TableState, seat: Seat) => boolean}
 */
export function mayCover({ table, you }, seat) {
  if (table.status !== "playing") return false;
  if (!table.settings.days) return you.host;
  return seat.missed ? you.host || you.seats.length > 0 : you.host && seat.covered;
}

/**
 * Asks whether a bot should play this seat. The dialog closes if the seat's player reconnects.
 * @param {Connection} connection
 * @param {Seat} asked
 */
export function askBeforeCover(connection, asked) {
  openTableSheet(connection, "cover.start", (state, { close }) => {
    const seat = seatWithId(state, asked.id);
    if (!seat || !mayCover(state, seat) || seat.covered || (seat.connected && !asked.connected)) return null;
    const params = { name: nameOf(state, seat) };
    /** @param {boolean} one_turn */
    const start = (one_turn) => () =>
      connection.command({ type: "cover", seat_id: seat.id, on: true, one_turn }).then(close);
    return [
      h("p", null, t("cover.ask", params)),
      button({ key: "cover.until_back", params }, null, start(false)),
      button("cover.one_turn", null, start(true)),
      // A double tap that opens this dialog also hits its last button, so the harmless "Wait" goes last.
      button("cover.wait", null, close, "primary"),
    ];
  });
}
