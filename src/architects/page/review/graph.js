/** One seat's chance of winning through the game, with its turning points, beside some of its rivals'. */

import { percent } from "../coach/chances.js";
import { seatEmblem } from "../shell/bots.js";
import { h } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { choicesOf } from "./assessment.js";
import { reviewedName } from "./names.js";
import { turningNumber } from "./turning-points.js";

/** @import { Child } from "../shell/draw.js" */

/** In percent of the graph, on a phone. */
const MARK = { width: 7, height: 13 };

/**
 * @param {import("../replay/stored-game.js").StoredGame} game
 * @param {import("../coach/types.js").Review} review
 * @param {number} seat
 * @param {number[]} rivals
 */
export function graph(game, review, seat, rivals) {
  const { first } = review;
  const chances = review.chances.slice(first);
  const { players } = game.positions[0].view;
  const across = (/** @type {number} */ at) => (100 * at) / Math.max(1, chances.length - 1);
  const down = (/** @type {number} */ chance) => 100 - 100 * chance;
  /** @param {number} whose */
  const path = (whose) => chances.map((row, at) => `${across(at).toFixed(2)},${down(row[whose]).toFixed(1)}`);
  /** @param {number} whose */
  const line = (whose) =>
    h("polyline", {
      points: path(whose).join(" "),
      "data-wonder": players[whose].wonder,
      "data-own": whose === seat,
    });

  const picture = h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    h("path", { class: "graph-rules", d: "M0 25H100M0 50H100M0 75H100" }),
    h("polygon", { points: `0,100 ${path(seat).join(" ")} 100,100`, "data-wonder": players[seat].wonder }),
    rivals.map(line),
    line(seat),
  );
  /** @type {{left: number, top: number}[]} */
  const taken = [];
  /** @type {(whose: number, at: number, mark: Child) => Child} */
  const onLine = (whose, at, mark) => {
    let [left, top] = [across(at), down(chances[at][whose])];
    // A mark that would hide another moves towards the roomier half.
    const shift = top > 50 ? -MARK.height : MARK.height;
    const hides = (/** @type {(typeof taken)[0]} */ other) =>
      Math.abs(other.left - left) < MARK.width && Math.abs(other.top - top) < MARK.height - 1;
    while (taken.some(hides)) top += shift;
    taken.push({ left, top });
    const style = { left: `${left}%`, top: `${top}%` };
    return h("span", { class: "graph-mark", style }, mark);
  };
  const marks = [
    rivals.map((rival) =>
      onLine(
        rival,
        clearest(chances, rival, [seat, ...rivals]),
        seatEmblem(game.seats[rival], players[rival].wonder),
      ),
    ),
    review.seats[seat].turning_points.map((point, index) =>
      onLine(seat, point.at - first, turningNumber(point, index)),
    ),
  ];

  // A short cut for a pointer. The list of choices below leads to the same places.
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const distance = (/** @type {number} */ at) =>
      Math.abs(box.left + (box.width * across(at - first)) / 100 - event.clientX);
    const [nearest] = choicesOf(review, seat).sort((one, other) => distance(one) - distance(other));
    if (nearest !== undefined) go(`/review/${game.id}?at=${nearest}`);
  };
  const own = chances.map((row) => percent(row[seat]));
  const figures = { first: own[0], last: own[own.length - 1], high: Math.max(...own), low: Math.min(...own) };
  return h(
    "div",
    {
      class: "graph",
      role: "img",
      "aria-label": t("review.graph.about", { name: reviewedName(game, seat), ...figures }),
    },
    h(
      "div",
      { class: "graph-scale" },
      ["100%", "50%", "0%"].map((label) => h("span", null, label)),
    ),
    h("div", { class: "graph-plot", onclick }, picture, marks),
    h(
      "div",
      { class: "graph-ends" },
      h("span", null, t("review.graph.start")),
      h("span", null, t("review.graph.end")),
    ),
  );
}

/**
 * Where a seat's line is furthest from the others, for its emblem: some wonders' colours are much alike.
 * The end is left out, since the lines leap there.
 * @param {number[][]} chances
 * @param {number} seat
 * @param {number[]} shown
 */
function clearest(chances, seat, shown) {
  const gaps = chances
    .slice(0, Math.ceil(0.85 * chances.length))
    .map((row) => Math.min(...shown.map((other) => (other === seat ? 1 : Math.abs(row[other] - row[seat])))));
  return gaps.indexOf(Math.max(...gaps));
}

/**
 * The rival to set a seat against: a winner, or for the winner, whoever stood best through the game.
 * @param {import("../coach/types.js").Review} review
 * @param {number} seat
 */
export function leaderAgainst({ chances }, seat) {
  const end = chances[chances.length - 1];
  const standing = (/** @type {number} */ rival) => chances.reduce((sum, row) => sum + row[rival], 0);
  const rivals = [...end.keys()].filter((other) => other !== seat);
  return rivals.sort((one, other) => end[other] - end[one] || standing(other) - standing(one))[0];
}
