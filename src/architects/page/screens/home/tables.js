/** The player's open tables: what is said and shown of one. */

import { isolated, say, t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { settings } from "../../kit/settings.js";
import { mostUrgentFirst } from "../../shared/table-order.js";
import { animalName, LEVELS } from "../../ui/bots.js";
import { iconButton } from "../../ui/controls.js";
import { toastFailure } from "../../ui/toast.js";

/** @import { ListedTable } from "../../kit/server/protocol.js" */
/** @import { News } from "./news.js" */

/** @param {News} news */
export const tablesOf = ({ known, now }) => mostUrgentFirst(known.tables, now);

/** @type {(table: ListedTable, place: number) => string} */
function nameAt({ seats, yours }, place) {
  const seat = seats[place];
  if (yours.length === 1 && yours[0] === place) return t("seat.tag.you");
  return isolated(seat.name) || animalName(seat) || t(`wonder.${seat.wonder}`);
}

/** @param {ListedTable} table */
export function stateOf(table) {
  const {
    waiting,
    your_turn,
    status,
    days,
    to_move = null,
    asked,
    paused,
    rematch,
    start_with,
    seats,
  } = table;
  if (days && table.covered && status === "playing" && !asked) return t("home.state.covered");
  if (waiting || your_turn) return t(waiting ? "home.state.waiting" : "home.state.your_turn");
  if (asked || paused) return t(asked ? "home.state.asked" : "home.state.paused");
  if (rematch) return t(`home.state.rematch.${rematch}`);
  if (status === "playing" && to_move !== null)
    return t("home.state.theirs", { name: nameAt(table, to_move) });
  if (status === "finished" && days) return outcomeOf(table);
  const count = status === "lobby" && start_with ? start_with - seats.length : 0;
  return count > 0 ? t("home.state.needs", { count }) : t(`home.state.${status}`);
}

/** @param {ListedTable} table */
function outcomeOf(table) {
  if (table.winners.some((place) => table.yours.includes(place))) return t("home.state.won");
  return t("home.state.lost", { names: table.winners.map((place) => nameAt(table, place)) });
}

/** Everybody's score, the player's first, unless a setting hides them. @param {ListedTable} table */
export function scoresAt(table) {
  const { scores = [], yours, status } = table;
  if (!settings.scores && status !== "finished") return "";
  const places = scores.map((_, step) => ((yours[0] ?? 0) + step) % scores.length);
  return places.map((place) => `${nameAt(table, place)}\u00a0${scores[place]}`).join(" · ");
}

/** The other players' names, or else how many there are. @param {ListedTable} table */
export function companyAt({ seats, yours }) {
  const others = seats.filter((_, seat) => yours.length > 1 || !yours.includes(seat));
  const names = others.flatMap((seat) => isolated(seat.name) || animalName(seat) || []);
  if (names.length > 0 && names.length === others.length) return t("home.with", { names: say(names) });
  const isAllBots = seats.length > 0 && seats.every(({ bot }) => bot);
  return t(isAllBots ? "home.bots" : "home.players", { count: seats.length });
}

/** What the table is for, such as the daily deal. @param {ListedTable} table */
export const occasionOf = ({ occasion }) => occasion && t(`home.occasion.${occasion.split("/")[0]}`);

/** @param {ListedTable} table */
export const strongestAt = ({ seats }) => LEVELS.findLast((level) => seats.some(({ bot }) => bot === level));

/** @type {(table: ListedTable, news: News) => Child} */
export function leaveButton({ id, occasion }, news) {
  const body = { type: "leave" };
  const leave = () => requestAsPlayer(`/tables/${id}/commands`, { body }).then(() => news.refresh());
  const words = occasion?.startsWith("deal/") ? "home.give_up" : "home.leave";
  const ask = async () => (await import("../../ui/confirm.js")).confirmFirst(words, leave);
  return iconButton("trash", t(words), () => ask().catch(toastFailure));
}
