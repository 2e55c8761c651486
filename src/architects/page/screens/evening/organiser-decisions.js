/**
 * The organiser's pending decisions: check-in requests, unconfirmed check-ins, disputed results, and games
 * played with hints or a stand-in bot.
 */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { unconfirmedPrompt } from "../../shared/club/unconfirmed.js";
import { note } from "../../shared/club/widgets.js";
import { requestPrompt } from "../../shared/requests/cards.js";
import { stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { openPairedTable } from "./result-sheet.js";
import { roundAndTable } from "./table-names.js";

/** @import { Evening } from "./evening.js" */

const NAMES_SHOWN = 3;

/** @param {Evening} evening */
export function decisions(evening) {
  const requests = evening.page.you.requests.map(({ number, name, person }) => {
    const answer = (/** @type {boolean} */ allow) => evening.command({ type: "answer", number, allow });
    const held = evening.page.people.some((each) => each.person === person && each.has_phone);
    const question = t(held ? "console.request.held" : "console.request", { name });
    return h("li", { key: number }, requestPrompt({ question, number, answer }));
  });
  const tables = unsettledTables(evening).map(({ at, why }) =>
    h(
      "li",
      { key: `${at.round} ${at.table}`, class: "stack" },
      h("p", null, t(`console.unsettled.${why}`, { table: roundAndTable(evening, at) })),
      button("console.settle", null, () => openPairedTable(evening, at), "primary"),
    ),
  );
  const list = h("ul", { class: "panel stack" }, requests, unconfirmedItem(evening), tables);
  return countDecisions(evening) > 0 && h("div", { class: "decisions", role: "status" }, list);
}

/** @param {Evening} evening */
export function countDecisions(evening) {
  const { requests, unconfirmed } = evening.page.you;
  return requests.length + Math.min(1, unconfirmed.length) + unsettledTables(evening).length;
}

/**
 * One line for all the unconfirmed check-ins: at a new address, they may be the whole club.
 * @param {Evening} evening
 */
function unconfirmedItem(evening) {
  const all = evening.page.you.unconfirmed;
  if (all.length === 0) return null;
  const names = all.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const who = all.length > NAMES_SHOWN ? t("undo.many", { names, count: all.length }) : names;
  return h(
    "li",
    { key: "unconfirmed", class: "unconfirmed" },
    h("p", null, t("unconfirmed.notice", { names: who })),
    button("unconfirmed.look", null, () => openUnconfirmed(evening), "primary"),
  );
}

/** @param {Evening} evening */
function openUnconfirmed(evening) {
  const content = () => {
    const all = evening.page.you.unconfirmed;
    if (all.length === 0) return null;
    const confirmAll = () => evening.command({ type: "confirm", numbers: all.map(({ number }) => number) });
    return stack(
      note(t("unconfirmed.about")),
      all.length > 1 && button("unconfirmed.all", "check", confirmAll, "primary"),
      all.map((each) => unconfirmedPrompt(each, "organiser", () => evening.refresh())),
    );
  };
  showSheet({ name: "unconfirmed", title: () => t("unconfirmed.title"), content });
}

/** @param {Evening} evening */
function unsettledTables({ tables }) {
  return tables.flatMap(({ table: { result }, at }) => {
    const why = result?.disputes.length ? "disputed" : result?.undecided && "marked";
    return why ? [{ at, why }] : [];
  });
}
