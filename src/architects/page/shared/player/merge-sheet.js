/** Asks whether the games played here under another player belong to the one who is signing in. */

import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { showSheet } from "../../ui/sheet.js";
import { nameOf, portrait } from "./face-buttons.js";

/** @import { AccountDocument, Person } from "./types.js" */

/**
 * @param {AccountDocument} goes
 * @param {Person} stays
 * @returns {Promise<boolean>} Once the sheet has closed. Closing it unanswered keeps the two apart.
 */
export function askToMerge(goes, stays) {
  let isWanted = false;
  /** @param {boolean} wanted */
  const answer = (wanted) => () => {
    isWanted = wanted;
    sheet.close();
  };
  const params = { name: isolated(nameOf(stays)) };
  const games = goes.games > 0 && h("small", null, t("who.games", { count: goes.games }));
  const content = () =>
    stack(
      h("div", { class: "line player-pair" }, portrait(goes, games), glyph("next"), portrait(stays)),
      h("p", null, t("who.merge.about", params)),
      button({ key: "who.merge.yes", params }, "check", answer(true), "primary"),
      button("who.merge.no", null, answer(false)),
    );
  const sheet = showSheet({ name: "merge", title: () => t("who.merge"), content });
  return sheet.closed.then(() => isWanted);
}
