/** The end of the game: one player's points added up, and who has won. */

import { tokenArt, wonderArt } from "../../../../art/index.js";
import { scoreIcon } from "../../../../art/score-icons.js";
import { card, laurel } from "../../../../board/pieces.js";
import { GAME_DATA } from "../../../../kit/constants.js";
import { h } from "../../../../kit/drawing/draw.js";
import { t } from "../../../../kit/i18n.js";
import { glyph } from "../../../../ui/glyph.js";
import { nearSeats, seatLabel, victories } from "../../question.js";
import { entering } from "./entering.js";
import "./scoring.css";

/** @import { Scene } from "./index.js" */

/** @type {Scene} */
export function score(_slide, { table }) {
  const { wonder, built, cards, tokens, victories: won, score: points } = table.players[0];
  /** @type {Record<string, Child>} */
  const sources = {
    stages: wonderArt(wonder, { built }),
    blue: cards.map(card),
    military: victories(won),
    tokens: tokens.map(tokenArt),
    cat: scoreIcon("cat"),
  };
  const parts = Object.entries(sources).map(([part, source], place) =>
    h(
      "li",
      { ...entering(place * 2, "paper"), "data-part": part },
      h("div", { "aria-hidden": true }, source),
      h("b", null, t(`score.${part}`)),
      h("strong", null, points[part]),
    ),
  );
  const total = h(
    "li",
    entering(10, "paper talk-total"),
    h("b", null, t("score.total")),
    laurel(points.total),
  );
  return h("ul", { class: "talk-score" }, parts, total);
}

/** @type {Scene} */
export function winner({ shown: { winners = [] } }, { table }) {
  const seats = nearSeats(table).map((seat, place) => {
    const { wonder, built, score: points } = table.players[seat];
    return h(
      "li",
      { ...entering(place, "paper"), "data-won": winners.includes(seat) },
      wonderArt(wonder, { built }),
      built.length === GAME_DATA.stages.length && h("span", { class: "pill" }, t("talk.label.finished")),
      h(
        "div",
        { class: "line" },
        winners.includes(seat) && glyph("crown"),
        seatLabel(table, seat),
        laurel(points.total),
      ),
    );
  });
  return h("ul", { class: "talk-winner" }, seats);
}
