/** The seats in turn order, and the ways to leave the table. */

import { iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";
import { go } from "../shell/router.js";
import { forgetToken, tokenFor } from "../shell/tokens.js";
import { button, confirmFirst } from "./parts.js";
import { hasActions, openSeat } from "./seat-sheet.js";
import { nameOf, ownSeats, seatFace } from "./seats.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { State } from "../shell/protocol.js" */

/**
 * @param {Connection} connection
 * @param {State} state
 */
export function roster(connection, state) {
  const { table, you, game } = state;
  const rows = table.seats.map((seat, place) => {
    const onclick = busyWhile(() => openSeat(connection, seat));
    const icon = glyph(you.host || ownSeats(state).includes(seat) ? "pencil" : "next");
    const face = hasActions(state, seat)
      ? h("button", { class: "social-seat", "data-key": seat.id, onclick }, seatFace(state, seat), icon)
      : h("div", { class: "social-seat" }, seatFace(state, seat));
    const arrows =
      you.host && !game && table.seats.length > 1 && [-1, 1].map((by) => arrow(connection, state, place, by));
    return h("li", { "data-seat-id": seat.id }, face, arrows);
  });
  return h("ol", { class: "social-seats" }, rows);
}

/**
 * Moves a seat one place. The table is round, so the first goes up to be the last.
 * @param {Connection} connection
 * @param {State} state
 * @param {number} place
 * @param {number} by
 */
function arrow(connection, state, place, by) {
  const { seats } = state.table;
  const { id } = seats[place];
  const seat_ids = seats.map((seat) => seat.id).filter((other) => other !== id);
  seat_ids.splice((place + by + seats.length) % seats.length, 0, id);
  const way = by < 0 ? "up" : "down";
  const move = busyWhile(() => connection.command({ type: "reorder", seat_ids }));
  return iconButton(way, t(`social.move_${way}`, { name: nameOf(state, seats[place]) }), move, {
    "data-key": `${id}-${way}`,
  });
}

/**
 * How many are watching, besides this device.
 * @param {State} state
 */
export function watchers({ table, you }) {
  const count = table.watchers - (you.seats.length === 0 ? 1 : 0);
  const words = t("social.watchers", { count });
  return count > 0 && h("small", { class: "muted social-watchers" }, glyph("eye"), words);
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
export function waysOut(connection, { you, table }) {
  /** @type {(key: string, icon: string, type: string) => Node} */
  const way = (key, icon, type) => {
    const act = async () => {
      const token = tokenFor(connection.table);
      await connection.command({ type });
      if (token) forgetToken(token);
      await go("/");
    };
    return button(key, icon, () => confirmFirst(key, act), "quiet");
  };
  return [
    you.seats.length > 0 &&
      way(table.status === "playing" ? "social.resign" : "social.leave", "flag", "leave"),
    you.host && way("social.close", "trash", "close"),
  ];
}
