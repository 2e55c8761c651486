/** What the coach made of one choice: its grade, and the move played beside the better one. */

import { percent } from "../coach/chances.js";
import { playAgainFrom } from "../coach/reviews.js";
import { h } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { paragraph, say, t } from "../shell/i18n.js";
import { button } from "../shell/widgets.js";

/** @import { Choice, Review } from "../coach/types.js" */

/** @type {Record<string, string>} The signs of chess and go books, so that no grade rests on its colour. */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {string} grade */
export function gradeMark(grade) {
  const sign = SIGNS[grade] ?? glyph(grade === "best" ? "star" : "check");
  return h("span", { class: "grade", "data-grade": grade, "aria-hidden": true }, sign);
}

/** @param {Choice} choice */
export function gradeLine({ grade, turn, loss }) {
  const cost = grade !== "best" && t("review.cost", { percent: (100 * loss).toFixed(loss < 0.1 ? 1 : 0) });
  const words = h("b", null, t(`review.grade.${grade}`), " ", cost);
  return h(
    "p",
    { class: "grade-line" },
    gradeMark(grade),
    words,
    h("span", { class: "muted" }, t("review.turn", { turn })),
  );
}

/**
 * @param {Choice} choice
 * @param {{everyMove?: boolean}} [options] Also lists the other moves, unless the three decks show their chances.
 */
export function comparison({ moves, played, grade, why }, { everyMove = false } = {}) {
  const better = grade === "best" ? null : moves[0].move;
  const onDecks = moves.every(({ move }) => /^(take|browse) (left|central|right)$/.test(move));
  const roleOf = (/** @type {string} */ move) =>
    move === played ? "played" : move === better ? "better" : "other";
  /** @param {string} role */
  const lines = (role) =>
    moves
      .filter(({ move }) => roleOf(move) === role)
      .map(({ text, chance }) => {
        const figure = h("b", null, t("hint.note", { percent: percent(chance) }));
        return h(
          "p",
          { class: "rated", "data-role": role },
          h("b", null, t(`review.${role}`)),
          h("span", null, say(text)),
          figure,
        );
      });
  const reasons = better && h("p", { class: "muted" }, paragraph(why));
  return [lines("played"), lines("better"), everyMove && !onDecks && lines("other"), reasons];
}

/**
 * @param {string} id
 * @param {number} at
 */
export const practiceButton = (id, at) => button("review.again", "again", () => playAgainFrom(id, at));

/**
 * The places of one seat's choices among all. A practice game's begin where the practice did.
 * @param {Review} review
 * @param {number} seat
 */
export function choicesOf({ choices, first }, seat) {
  return [...choices.keys()].filter((at) => at >= first && choices[at].seat === seat);
}
