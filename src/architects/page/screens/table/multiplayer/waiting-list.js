/** Late arrivals: they watch this game, and wait for a seat in the next. */

import { h } from "../../../kit/drawing/draw.js";
import { MOST_SEATS } from "../../../kit/game-data.js";
import { isolated, t } from "../../../kit/i18n.js";
import { ownName } from "../../../kit/server/players.js";
import { busyWhile, button, iconButton } from "../../../ui/controls.js";
import { hostName } from "../seats.js";
import { askToSitDown } from "./seat-requests.js";

/** @import { TableState } from "../../../kit/server/protocol.js" */
/** @import { TablePart } from "../seats.js" */

/**
 * The late arrivals for whom a rematch would have no seat.
 * @param {TableState} state
 */
export const leftOver = ({ table }) =>
  table.waiting.slice(MOST_SEATS - table.seats.filter(({ vacant }) => !vacant).length);

/**
 * If this device is on the waiting list, says whether a rematch will have a seat for it.
 * @param {TableState} state
 */
export function ownPlaceInWords(state) {
  const own = state.table.waiting.find(({ yours }) => yours);
  return (
    own && t(leftOver(state).includes(own) ? "waiting.no_room" : "waiting.yours", { host: hostName(state) })
  );
}

/**
 * The button that joins or leaves the waiting list, for a device with no seat.
 * @type {TablePart}
 */
export function nextGameButton(connection, { table }) {
  if (table.waiting.some(({ yours }) => yours))
    return button("waiting.withdraw", null, () => connection.command({ type: "leave" }));
  const field = { label: "lobby.name", action: "waiting.submit", value: ownName() };
  const join = () => askToSitDown(connection, "waiting.join", "waiting.how", field);
  return button("waiting.join", null, join, "primary");
}

/** @type {TablePart} */
export function waitingList(connection, { table, you }) {
  const rows = table.waiting.map(({ id, name, connected }) => {
    const remove = busyWhile(() => connection.command({ type: "remove", seat_id: id }));
    const tag = connected ? "here" : "away";
    const note = h("small", null, h("span", { "data-tag": tag }, t(`seat.tag.${tag}`)));
    return h(
      "li",
      { key: id },
      h("div", { class: "seat-row" }, h("span", { class: "seat-who" }, h("b", null, isolated(name)), note)),
      you.host && iconButton("trash", t("waiting.remove", { name: isolated(name) }), remove),
    );
  });
  return rows.length > 0 && [h("h3", null, t("waiting.title")), h("ol", { class: "seat-list" }, rows)];
}
