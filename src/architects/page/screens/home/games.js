/** The home page's list of the tables that the player can return to. */

import { wonderEmblem } from "../../art/index.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, say, t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { animalName, botAvatar, LEVELS } from "../../ui/bots.js";
import { confirmFirst } from "../../ui/confirm.js";
import { iconButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";

/** @import { ListedTable, OpenTables } from "../../kit/server/protocol.js" */

const SHOWN_AT_FIRST = 4;
/** How long a finished table stays listed, because its other players may be waiting for a rematch. */
const REMATCH_SECONDS = 6 * 3600;

/**
 * @param {OpenTables} mine
 * @param {() => Promise<void>} refresh
 */
export function openTables({ tables, damaged }, refresh) {
  const rows = tables.filter(isResumable).map((table) => {
    const { id, waiting, your_turn, status } = table;
    const state = waiting ? "waiting" : your_turn ? "your_turn" : status;
    const body = { type: "leave" };
    const leave = () => requestAsPlayer(`/tables/${id}/commands`, { body }).then(refresh);
    const leaving = iconButton("trash", t("home.leave"), () => confirmFirst("home.leave", leave));
    return row(table, `/t/${id}`, t(`home.state.${state}`), table.updated, leaving);
  });
  const notice =
    damaged.length > 0 && h("p", { class: "problem" }, t("home.damaged", { count: damaged.length }));
  return [list("resume", rows), notice];
}

/** @param {ListedTable} table */
function isResumable({ status, seats, yours, updated }) {
  const company = seats.some(({ bot }, seat) => !bot && !yours.includes(seat));
  return status !== "finished" || (company && Date.now() / 1000 - updated < REMATCH_SECONDS);
}

/** @type {(name: string, rows: Child[]) => Child} */
function list(name, rows) {
  if (rows.length === 0) return null;
  const rest = rows.slice(SHOWN_AT_FIRST);
  const more =
    rest.length > 0 &&
    h("details", null, h("summary", null, t("home.more", { count: rest.length })), h("ul", null, rest));
  return h(
    "section",
    { class: "panel games", "data-part": name },
    h("h2", null, t(`home.${name}`)),
    h("ul", null, rows.slice(0, SHOWN_AT_FIRST)),
    more,
  );
}

/**
 * @param {ListedTable} listed
 * @param {string} href
 * @param {string} heading
 * @param {number} seconds
 * @param {Child} actions
 */
function row({ id, seats, yours }, href, heading, seconds, actions) {
  const wonder = seats[yours[0]]?.wonder;
  const size = t(seats.length > 0 && seats.every(({ bot }) => bot) ? "home.bots" : "home.players", {
    count: seats.length,
  });
  const names = say(seats.flatMap((seat) => isolated(seat.name) || animalName(seat) || []));
  const strongest = LEVELS.findLast((level) => seats.some(({ bot }) => bot === level));
  const about = h("span", { class: "muted" }, [size, when(seconds), names].filter(Boolean).join(" · "));
  const picture = strongest ? botAvatar(strongest) : wonder ? wonderEmblem(wonder) : glyph("people");
  return h("li", { key: id }, h("a", { href }, picture, h("b", null, heading), about), actions);
}

/** @param {number} seconds */
const when = (seconds) =>
  formatTime(seconds, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
