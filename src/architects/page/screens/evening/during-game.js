/** Adds to a club game's board: a link to the evening, its timer and to-do count, the tokens, and help. */

import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { isOpen } from "../../shared/club/paired-tables.js";
import { linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { Evening } from "./evening.js";
import { countDecisions } from "./organiser-decisions.js";
import { timeLeft } from "./round-timer.js";
import { openHelp } from "./teaching/table-actions.js";
import "../../board/finale.css";
import "./evening.css";

const LAST_MINUTES_SECONDS = 300;

/**
 * @param {import("../../shared/live-table.js").LiveTable} table
 * @param {string} id The evening's id.
 */
export async function linkToEvening({ board, connection, signal }, id) {
  const href = `/evening/${id}`;
  /** @type {Evening | null} */
  let evening = null;
  const tools = () => {
    const waiting = evening?.page.you.organiser ? countDecisions(evening) : 0;
    const label = waiting > 0 ? t("console.waiting", { count: waiting }) : t("evening.back");
    const props = { class: "icon-button evening-link", href, "aria-label": label, title: label };
    return [
      evening &&
        !connection.state?.table.terms.teaching &&
        (evening.secondsLeft ?? Infinity) <= LAST_MINUTES_SECONDS &&
        timeLeft(evening),
      h("a", { ...props, "data-key": "evening" }, glyph("flag"), waiting > 0 && h("b", null, waiting)),
    ];
  };
  const showTokens = async () =>
    (await import("../../rulebook/overlay.js")).openRules("tokens", board.scene.view.rules);
  const helpItem = () => {
    const [known, table] = [evening, connection.table];
    const number = known?.page.teaching.findIndex((each) => each.game_table === table && isOpen(each)) ?? -1;
    return (
      known &&
      number >= 0 && {
        name: "family",
        icon: "gift",
        key: "family.help",
        action: () => openHelp(known, number),
      }
    );
  };
  board.extend({
    tools,
    menu: () => [{ name: "tokens", icon: "help", key: "book.page.tokens", action: showTokens }, helpItem()],
    finaleActions: () => linkButton("evening.back", "flag", href, "primary finale-lead"),
  });
  redraw();
  // If this fails, the link still works. Only the timer and the organiser's to-do count are missing.
  evening = await Evening.open(id, signal).catch(() => null);
}
