/** The evening's results, over all the games at this table. */

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { botName, nameOf, seatWithId } from "./seats.js";

/** @import { State } from "../shell/protocol.js" */

/**
 * Best first. Those level on wins and points share a place.
 * @param {State} state
 */
export function ranked(state) {
  const { standings } = state.table;
  return standings.flatMap((row) => {
    const seat = seatWithId(state, row.seat_id);
    const place = standings.findIndex(({ wins, points }) => wins === row.wins && points === row.points) + 1;
    // A bot's wonder changes from game to game, so it goes by its level here.
    return seat ? [{ ...row, place, name: seat.bot ? botName(seat.bot) : nameOf(state, seat) }] : [];
  });
}

/** @param {State} state */
export function standingsTable(state) {
  const figures = /** @type {const} */ (["games", "wins", "points"]);
  const rows = ranked(state).map((row) =>
    h(
      "tr",
      { "data-seat-id": row.seat_id, "data-leads": row.place === 1 },
      h("th", { scope: "row" }, h("span", null, row.place), row.name),
      figures.map((figure) => h("td", { "data-figure": figure }, row[figure])),
    ),
  );
  if (rows.length === 0) return null;
  const heads = ["title", ...figures].map((name) => h("th", { scope: "col" }, t(`social.standings.${name}`)));
  return h(
    "table",
    { class: "social-standings" },
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}
