/** A chart of a person's rating after each evening: one line per season, with an uncertainty band. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { timeChart } from "../../shared/career/time-chart.js";

/** How far the uncertainty band extends past its end points, so that a one-evening season is visible. */
const REACH = 8;
const ROUNDED_TO = 50;

/** @param {import("../../kit/server/club-protocol.js").RatingPoint[]} ratings */
export function ratingChart(ratings) {
  const edges = ratings.flatMap(({ rating, uncertainty }) => [rating - uncertainty, rating + uncertainty]);
  /** @type {(xOf: (index: number) => number, y: (value: number) => number) => Child} */
  const draw = (xOf, y) => {
    const points = ratings.map((point, index) => ({ ...point, x: xOf(index) }));
    const reach = Math.min(REACH, xOf(0));
    return [...new Set(ratings.map(({ season }) => season))].map((season) => {
      const own = points.filter((point) => point.season === season);
      const last = own[own.length - 1];
      const widened = [{ ...own[0], x: own[0].x - reach }, ...own, { ...last, x: last.x + reach }];
      const edge = (/** @type {number} */ side) =>
        widened.map(({ x, rating, uncertainty }) => `${x},${y(rating + side * uncertainty)}`);
      return [
        h("polygon", { points: [...edge(1), ...edge(-1).reverse()].join(" ") }),
        h("polyline", { points: own.map(({ x, rating }) => `${x},${y(rating)}`).join(" ") }),
        own.map(({ x, rating }) => h("circle", { cx: x, cy: y(rating), r: Math.min(3.5, reach) })),
      ];
    });
  };
  return timeChart({
    dates: ratings.map(({ date }) => date),
    values: ratings.map(({ rating, uncertainty }) => `${rating} ± ${uncertainty}`),
    low: ROUNDED_TO * Math.floor(Math.min(...edges) / ROUNDED_TO),
    high: ROUNDED_TO * Math.ceil(Math.max(...edges) / ROUNDED_TO),
    label: t("person.chart", { ratings: ratings.map(({ rating }) => rating) }),
    draw,
  });
}
