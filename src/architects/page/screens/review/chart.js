/** A graph of one seat's chance of winning over the game, with its turning points and chosen rivals. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { percent } from "../../shared/coach/chances.js";
import { seatEmblem } from "../../ui/bots.js";
import { go } from "../../ui/router.js";
import { isFree, spread } from "./chart-marks.js";
import { reviewedName } from "./seat-names.js";
import { turningNumber } from "./turning-points.js";

/** @import { Place } from "./chart-marks.js" */

/** Each rival's line has a pattern of its own, since some wonders' colours look alike. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "14 5", "2 2 2 7"];

/**
 * @typedef {object} Curve
 * @property {number[][]} chances Every seat's, at each choice so far and at the end.
 * @property {number} first Where the graph begins.
 * @property {number} [length] How many `chances` there will be, if some are still to come.
 * @property {import("../../shared/coach/types.js").TurningPoint[]} [moments] The seat's turning points.
 * @property {number[]} [choices] The seat's choices, which a tap opens.
 * @property {number} [cursor] The point that the slider is at, as an index into `chances`.
 */

/**
 * @param {import("../../shared/replay/stored-game.js").StoredGame} game
 * @param {Curve} curve
 * @param {number} seat
 * @param {number[]} rivals
 */
export function graph(game, curve, seat, rivals) {
  const { first, length = curve.chances.length, moments = [], choices = [], cursor = first } = curve;
  const chances = curve.chances.slice(first);
  const { players } = game.positions[0].view;
  const across = (/** @type {number} */ at) => (100 * at) / Math.max(1, length - first - 1);
  const down = (/** @type {number} */ chance) => 100 - 100 * chance;
  /** @param {number} whose */
  const path = (whose) => chances.map((row, at) => `${across(at).toFixed(2)},${down(row[whose]).toFixed(1)}`);
  /** @param {number} whose */
  const line = (whose) =>
    h("polyline", {
      points: path(whose).join(" "),
      "data-wonder": players[whose].wonder,
      "data-own": whose === seat,
      "stroke-dasharray": DASHES[rivals.indexOf(whose)],
    });
  /** @type {(whose: number, at: number) => Place} */
  const onLine = (whose, at) => ({ left: across(at), top: down(chances[at][whose]) });
  const points = moments.map(({ at }) => onLine(seat, at - first));
  const places = spread(points);
  // `spread` moves overlapping markers apart. Draw a line from each moved marker to its point on the graph.
  const ties = places.map(({ left, top }, index) => {
    const point = points[index];
    return (
      point !== places[index] &&
      h("path", { class: "graph-tie", d: `M${point.left} ${point.top}L${left} ${top}` })
    );
  });

  const picture = h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    h("path", { class: "graph-rules", d: "M0 25H100M0 50H100M0 75H100" }),
    h("polygon", {
      points: `0,100 ${path(seat).join(" ")} ${across(chances.length - 1)},100`,
      "data-wonder": players[seat].wonder,
    }),
    rivals.map(line),
    line(seat),
    ties,
    cursor > first && h("path", { class: "graph-cursor", d: `M${across(cursor - first)} 0V100` }),
  );
  /** @type {(place: Place, mark: Child) => Child} */
  const markAt = ({ left, top }, mark) =>
    h("span", { class: "graph-mark", style: { left: `${left}%`, top: `${top}%` } }, mark);
  const taken = [...places];
  const emblems = rivals.map((rival) => {
    const along = clearestFirst(chances, rival, [seat, ...rivals]).map((at) => onLine(rival, at));
    const place = along.find((each) => isFree(each, taken)) ?? along[0];
    taken.push(place);
    return markAt(place, seatEmblem(game.seats[rival], players[rival].wonder));
  });
  const marks = [
    emblems,
    moments.map((moment, index) => markAt(places[index], turningNumber(moment, index))),
  ];

  // Tapping the graph opens the player's nearest move. The slider under it is for the keyboard.
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const distance = (/** @type {number} */ at) =>
      Math.abs(box.left + (box.width * across(at - first)) / 100 - event.clientX);
    const [nearest] = [...choices].sort((one, other) => distance(one) - distance(other));
    if (nearest !== undefined) go(`/review/${game.id}?at=${nearest}`);
  };
  const own = chances.map((row) => percent(row[seat]));
  const params = { first: own[0], last: own[own.length - 1], high: Math.max(...own), low: Math.min(...own) };
  const label = t("review.graph.about", { name: reviewedName(game, seat), ...params });
  const scale = ["100%", "50%", "0%"].map((mark) => h("span", null, mark));
  const ends = ["start", "end"].map((end) => h("span", null, t(`review.graph.${end}`)));
  return h(
    "div",
    { class: "graph", role: "img", "aria-label": label },
    h("div", { class: "graph-scale" }, scale),
    h("div", { class: "graph-plot", onclick }, picture, marks),
    h("div", { class: "graph-ends" }, ends),
  );
}

/**
 * Ranks the indexes of `chances` as places to label a seat's line: furthest from the other lines first. Skips
 * the end of the game, where the lines jump. Labels are needed because some colours look alike.
 * @param {number[][]} chances
 * @param {number} seat
 * @param {number[]} shown
 */
function clearestFirst(chances, seat, shown) {
  const gaps = chances
    .slice(0, Math.ceil(0.85 * chances.length))
    .map((row) => Math.min(...shown.map((other) => (other === seat ? 1 : Math.abs(row[other] - row[seat])))));
  return [...gaps.keys()].sort((one, other) => gaps[other] - gaps[one]);
}

/**
 * The default rival on the chart: the opponent likeliest to win at the end or, in a tie, on average.
 * @param {import("../../shared/coach/types.js").Review} review
 * @param {number} seat
 */
export function leaderAgainst({ chances }, seat) {
  const end = chances[chances.length - 1];
  const standing = (/** @type {number} */ rival) => chances.reduce((sum, row) => sum + row[rival], 0);
  const rivals = [...end.keys()].filter((other) => other !== seat);
  return rivals.sort((one, other) => end[other] - end[one] || standing(other) - standing(one))[0];
}
