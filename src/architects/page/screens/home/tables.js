/** The player's open tables: what is said and shown of one, and the sheet that lists them all. */

import { wonderEmblem } from "../../art/index.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, say, t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { animalName, botAvatar, LEVELS } from "../../ui/bots.js";
import { iconButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { showSheet } from "../../ui/sheet.js";
import { toastFailure } from "../../ui/toast.js";
import { scene } from "./pictures.js";
import { mostUrgentFirst } from "./urgency.js";

/** @import { ListedTable } from "../../kit/server/protocol.js" */
/** @import { News } from "./news.js" */

/** @param {News} news */
export const tablesOf = ({ known }) => mostUrgentFirst(known.tables, Date.now() / 1000);

/** @param {ListedTable} table */
export const stateOf = ({ waiting, your_turn, status }) =>
  t(`home.state.${waiting ? "waiting" : your_turn ? "your_turn" : status}`);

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
const strongestAt = ({ seats }) => LEVELS.findLast((level) => seats.some(({ bot }) => bot === level));

/** @param {ListedTable} table */
export const tableScene = (table) =>
  scene(table.seats[table.yours[0]]?.wonder, { rival: strongestAt(table), isUnfinished: true });

/** @type {(table: ListedTable, news: News) => Child} */
export function leaveButton({ id, occasion }, news) {
  const body = { type: "leave" };
  const leave = () => requestAsPlayer(`/tables/${id}/commands`, { body }).then(() => news.refresh());
  const words = occasion?.startsWith("deal/") ? "home.give_up" : "home.leave";
  const ask = async () => (await import("../../ui/confirm.js")).confirmFirst(words, leave);
  return iconButton("trash", t(words), () => ask().catch(toastFailure));
}

/** @param {News} news */
export function openTables(news) {
  /** @param {ListedTable} table */
  const row = (table) => {
    const [bot, wonder] = [strongestAt(table), table.seats[table.yours[0]]?.wonder];
    const picture = bot ? botAvatar(bot) : wonder ? wonderEmblem(wonder) : glyph("people");
    const when = formatTime(table.updated, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
    const about = h("small", null, [occasionOf(table), companyAt(table), when].filter(Boolean).join(" · "));
    const props = { class: "menu-row", href: `/t/${table.id}` };
    const link = h("a", props, picture, h("b", null, stateOf(table)), about);
    return h("li", { class: "line box", key: table.id }, link, leaveButton(table, news));
  };
  const content = () =>
    news.known.tables.length > 0 ? h("ul", { class: "home-menu" }, tablesOf(news).map(row)) : null;
  showSheet({ name: "tables", title: () => t("home.tables"), content });
}
