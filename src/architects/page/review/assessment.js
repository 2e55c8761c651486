/** What the coach made of one choice. */

import { percent } from "../coach/chances.js";
import { playAgainFrom } from "../coach/reviews.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { paragraph, say, t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";

/** @import { Choice, Grade, Rated, Review } from "../coach/types.js" */

/** @typedef {{walk: import("../replay/viewer.js").Walk, review: Review}} Reviewed */

/** The signs of chess and go books, so that no grade rests on its colour. */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Grade} grade */
export function gradeMark(grade) {
  const sign = grade === "best" ? glyph("star") : grade === "good" ? glyph("check") : SIGNS[grade];
  return h("span", { class: "grade", "data-grade": grade, "aria-hidden": true }, sign);
}

/** @param {Choice} choice */
export function gradeLine({ grade, turn, loss }) {
  const cost = grade !== "best" && t("review.cost", { percent: (100 * loss).toFixed(loss < 0.1 ? 1 : 0) });
  return h(
    "p",
    { class: "grade-line" },
    gradeMark(grade),
    h("b", null, t(`review.grade.${grade}`), " ", cost),
    h("span", { class: "muted" }, t("review.turn", { turn })),
  );
}

/** @param {Choice} choice */
export function comparison({ moves, played, grade, why }) {
  /** @type {(role: string, rated?: Rated) => HTMLElement | undefined} */
  const line = (role, rated) =>
    rated &&
    h(
      "p",
      { class: "rated", "data-role": role },
      h("b", null, t(`review.${role}`)),
      h("span", null, say(rated.text)),
      h("b", null, t("hint.note", { percent: percent(rated.chance) })),
    );
  const made = moves.find(({ move }) => move === played);
  return [
    line("played", made),
    grade !== "best" && [line("better", moves[0]), h("p", { class: "muted" }, paragraph(why))],
  ];
}

/**
 * @param {string} id
 * @param {number} at
 */
export function againButton(id, at) {
  const props = {
    class: "button",
    "data-key": `again-${at}`,
    onclick: busyWhile(() => playAgainFrom(id, at)),
  };
  return h("button", props, glyph("again"), t("review.again"));
}

/**
 * The places of one seat's choices among all.
 * @param {Review} review
 * @param {number} seat
 */
export function choicesOf({ choices }, seat) {
  return [...choices.keys()].filter((at) => choices[at].seat === seat);
}
