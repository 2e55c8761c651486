/** Toasts for changes made by others: arrivals, a new host, an approved request for a seat, settings. */

import { isolated, t } from "../../../kit/i18n.js";
import { sound } from "../../../kit/sound.js";
import { announce, toast } from "../../../ui/toast.js";
import { nameOf, ownSeats } from "../seats.js";
import { duration, inDays } from "./table-settings.js";

/** @import { PublicTable, TableState } from "../../../kit/server/protocol.js" */

/**
 * @param {import("../../../kit/server/connection.js").Connection} connection
 * @param {AbortSignal} signal
 */
export function tellOfChanges(connection, signal) {
  let before = connection.state;
  /** @param {TableState} state */
  const compare = (state) => {
    if (before) {
      tellOfArrivals(before, state);
      tellOfOwnRole(before, state);
      if (state.game && !state.you.host) tellOfSettings(before.table, state.table);
    }
    before = state;
  };
  connection.on("state", compare, signal);
}

/** @type {(before: TableState, state: TableState) => void} */
function tellOfArrivals(before, { table, you }) {
  const known = [...before.table.seats, ...before.table.waiting].map(({ id }) => id);
  /** @param {{id: string, name: string | null}[]} people */
  const newNames = (people) =>
    people.flatMap(({ id, name }) => (name && !known.includes(id) ? isolated(name) : []));
  const [seated, waiting] = [newNames(table.seats), you.host ? newNames(table.waiting) : []];
  if (seated.length > 0) announce(t("lobby.arrived", { names: seated }));
  if (waiting.length > 0) toast(t("waiting.names", { names: waiting }));
  if (seated.length + waiting.length > 0) sound("pop");
}

/** @type {(before: TableState, state: TableState) => void} */
function tellOfOwnRole(before, state) {
  const granted = ownSeats(state).find(({ id }) => id === before.you.claim?.seat_id);
  if (granted) toast(t("claim.granted", { name: nameOf(state, granted) }));
  else if (state.you.host && !before.you.host)
    toast(t(state.table.stand_in ? "seat.now_stand_in" : "seat.now_host"));
}

/**
 * Tells the guests when the host changes a timer or hints in mid-game.
 * @type {(before: PublicTable, table: PublicTable) => void}
 */
function tellOfSettings({ settings: was }, { settings: now }) {
  if (now.days !== was.days)
    return toast(t(`options.days.now_${now.days ? "on" : "off"}`, { time: inDays(now.days) }));
  for (const name of /** @type {const} */ (["hints", "clock", "cover_after"])) {
    const value = now[name];
    if (value === was[name]) continue;
    toast(t(`options.${name}.now_${value ? "on" : "off"}`, { time: duration(Number(value)) }));
  }
}
