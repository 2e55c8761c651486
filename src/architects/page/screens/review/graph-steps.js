/** A slider that steps along the review's graph, and the sentences that say what happened at each point. */

import { h } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import { percent } from "../../shared/coach/chances.js";
import { iconLink } from "../../ui/controls.js";
import { go } from "../../ui/router.js";
import { reviewedName } from "./seat-names.js";

/** @import { Review } from "../../shared/coach/types.js" */
/** @import { StoredGame } from "../../shared/replay/stored-game.js" */

/**
 * @param {StoredGame} game
 * @param {Review} review
 * @param {number[]} shown The seats on the graph, the reviewed one first.
 * @param {number} at An index into `review.chances`.
 * @param {(at: number) => void} moveTo
 */
export function graphSteps(game, review, shown, at, moveTo) {
  const [first, last] = [review.first, review.chances.length - 1];
  const words = pointWords(game, review, shown, at);
  const onTable =
    at < last ? `/review/${game.id}?at=${at}` : `/replay/${game.id}?at=${game.positions.length - 1}`;
  const turning = review.seats[shown[0]].turning_points.map((point) => point.at);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const [before, after] = [turning.filter((each) => each < at), turning.filter((each) => each > at)];
    if (event.key === "PageUp") moveTo(Math.min(last, ...after));
    else if (event.key === "PageDown") moveTo(Math.max(first, ...before));
    else if (event.key === "Enter") go(onTable);
    else return;
    event.preventDefault();
  };
  const slider = h("input", {
    type: "range",
    min: first,
    max: last,
    value: at,
    "data-key": "graph-point",
    "aria-label": t("review.steps"),
    "aria-valuetext": words,
    oninput: (/** @type {any} */ event) => moveTo(event.target.valueAsNumber),
    onkeydown,
  });
  const caption = h("p", { "data-part": "graph-point" }, words);
  return h("div", { class: "graph-steps" }, slider, caption, iconLink("eye", t("review.show"), onTable));
}

/** @type {(game: StoredGame, review: Review, shown: number[], at: number) => string} */
function pointWords(game, { chances, choices, seats }, shown, at) {
  const choice = choices[at];
  const standing = shown.map((seat) =>
    t("review.point.chance", { name: reviewedName(game, seat), percent: percent(chances[at][seat]) }),
  );
  const marks = seats[shown[0]].turning_points.flatMap((point, index) => {
    if (point.at !== at) return [];
    const isLuck = point.kind === "lucky" || point.kind === "unlucky";
    return [t("review.point.turning", { number: index + 1 }), ...(isLuck ? [point.text] : [])];
  });
  if (!choice) return paragraph([t("review.point.end", { standing }), ...marks]);
  return paragraph([t("review.point", { turn: choice.turn, standing }), ...marks, choiceWords(game, choice)]);
}

/** @type {(game: StoredGame, choice: Review["choices"][number]) => string} Who chose what, and its grade. */
export const choiceWords = (game, { seat, text, grade }) =>
  t("review.point.move", { name: reviewedName(game, seat), move: text, grade: t(`review.grade.${grade}`) });
