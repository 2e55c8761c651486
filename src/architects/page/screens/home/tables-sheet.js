/** The sheet that lists the player's invitations and tables, most urgent first. */

import { wonderEmblem } from "../../art/index.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { timeLeftPill } from "../../shared/slow/time-left.js";
import { needsAttention } from "../../shared/table-order.js";
import { stack } from "../../ui/blocks.js";
import { botAvatar } from "../../ui/bots.js";
import { glyph } from "../../ui/glyph.js";
import { showSheet } from "../../ui/sheet.js";
import { invitationCard } from "./invitations.js";
import { companyAt, leaveButton, occasionOf, scoresAt, stateOf, strongestAt, tablesOf } from "./tables.js";
import "./menus.css";
import "./tables-sheet.css";

/** @import { ListedTable } from "../../kit/server/protocol.js" */
/** @import { News } from "./news.js" */

const GROUPS = ["yours", "theirs", "lobby", "finished"];
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };

/** @param {ListedTable} table */
function groupOf(table) {
  if (table.your_turn || needsAttention(table)) return "yours";
  return table.status === "playing" ? "theirs" : table.status;
}

/** @param {News} news */
export function showTables(news) {
  const content = () => {
    const [tables, { invitations = [] }] = [tablesOf(news), news.known];
    if (tables.length + invitations.length === 0) return null;
    const groups = GROUPS.map((name) => {
      const rows = tables.filter((table) => groupOf(table) === name).map((table) => row(table, news));
      const heading = h("h3", null, t(`table_list.${name}`), " ", h("small", null, rows.length));
      const props = { class: "table-group", key: name, "data-group": name };
      return rows.length > 0 && h("section", props, heading, h("ul", { class: "home-menu" }, rows));
    });
    return stack(
      invitations.map((each) => invitationCard(each, news)),
      groups,
    );
  };
  showSheet({ name: "tables", title: () => t("home.tables"), content });
}

/** @type {(table: ListedTable, news: News) => Child} */
function row(table, news) {
  const [bot, wonder] = [!table.days && strongestAt(table), table.seats[table.yours[0]]?.wonder];
  const picture = bot ? botAvatar(bot) : wonder ? wonderEmblem(wonder) : glyph("people");
  const time = table.deadline
    ? timeLeftPill(table.deadline - news.now, table.your_turn)
    : h("small", null, formatTime(table.updated, WHEN));
  const about = [
    h("small", null, [occasionOf(table), scoresAt(table) || companyAt(table)].filter(Boolean).join(" · ")),
    table.missed &&
      !table.covered &&
      table.status === "playing" &&
      h("small", { class: "table-missed" }, t("table_list.missed")),
  ];
  const link = h(
    "a",
    { class: "menu-row table-row", href: `/t/${table.id}` },
    picture,
    h("span", { class: "row" }, h("b", null, stateOf(table)), time),
    h("span", null, about),
  );
  return h("li", { class: "line box", key: table.id }, link, leaveButton(table, news));
}
