/** Adds the standings and the rematch buttons to a table's final scores. */

import { h } from "../../../kit/drawing/draw.js";
import { isolated, t } from "../../../kit/i18n.js";
import { button } from "../../../ui/controls.js";
import { hostName, otherPeople } from "../seats.js";
import { chooseReaction } from "./reactions.js";
import { standingsGrid } from "./standings.js";
import { openTableSheet } from "./table-sheet.js";
import { leftOver, nextGameButton, ownPlaceInWords } from "./waiting-list.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */
/** @import { TablePart } from "../seats.js" */

/** @param {import("../../../shared/live-table.js").LiveTable} table */
export function offerRematch({ board, connection }) {
  if (connection.state?.table.evening || connection.state?.table.solo) return;
  board.extend({
    finaleActions: () => connection.state && actions(connection, connection.state),
    finaleNotes: () => connection.state && notes(connection.state),
  });
}

/** @param {{name: string | null}[]} people */
const namesOf = (people) => ({ names: people.map(({ name }) => isolated(name ?? t("standings.nameless"))) });

/** @type {TablePart} */
function actions(connection, state) {
  const { table, you } = state;
  const company = otherPeople(state).length + table.waiting.length > 0;
  const seated = you.seats.length > 0;
  const start = () =>
    absent(state).length + leftOver(state).length > 0
      ? warn(connection)
      : connection.command({ type: "rematch" });
  return [
    you.host && !table.rematch && button("rematch.start", "again", start, "primary"),
    you.host && (company || table.watchers > 0) && regroupButton(connection),
    !you.host && !seated && nextGameButton(connection, state),
    seated && company && button("reactions.title", "smile", () => chooseReaction(connection)),
  ];
}

/** @param {Connection} connection */
const regroupButton = (connection) =>
  button("rematch.regroup", "people", () => connection.command({ type: "rematch", lobby: true }));

/** @param {TableState} state */
function notes(state) {
  const { table, you } = state;
  const words = you.host
    ? table.waiting.length > 0 && t("waiting.names", namesOf(table.waiting))
    : you.seats.length > 0
      ? !table.rematch && t("rematch.stay", { host: hostName(state) })
      : ownPlaceInWords(state);
  return [
    words && h("p", { class: "rematch-note" }, words),
    (otherPeople(state).length > 0 || table.games.length > 1) && standingsGrid(state),
  ];
}

/**
 * The people who would be seated in a rematch but are not connected.
 * @param {TableState} state
 */
const absent = ({ table }) =>
  [...table.seats.filter(({ vacant }) => !vacant), ...table.waiting].filter(({ connected }) => !connected);

/** @param {Connection} connection */
function warn(connection) {
  openTableSheet(connection, "rematch.start", (state) => {
    if (state.table.status !== "finished") return null;
    const [gone, unseated] = [absent(state), leftOver(state)];
    /** @param {{id: string}[]} people */
    const without = (people) => () =>
      connection.command({ type: "rematch", without: people.map(({ id }) => id) });
    return [
      gone.length > 0 && h("p", null, t("rematch.absent", namesOf(gone))),
      unseated.length > 0 && h("p", null, t("rematch.no_room", namesOf(unseated))),
      gone.length > 0 && button("rematch.without", null, without(gone), "primary"),
      button(gone.length + unseated.length > 0 ? "rematch.anyway" : "rematch.start", null, without([])),
      regroupButton(connection),
    ];
  });
}
