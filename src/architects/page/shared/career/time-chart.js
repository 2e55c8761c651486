/** The frame of a chart of values over time: its two axes, and where each value goes. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { dayOf } from "../club/widgets.js";
import "./time-chart.css";

const [WIDTH, HEIGHT] = [300, 110];

/**
 * @param {object} chart
 * @param {number[]} chart.dates One for each point, oldest first. The points are evenly spaced.
 * @param {(string | number)[]} chart.values One for each point, which a screen reader gets as a list.
 * @param {number} chart.low
 * @param {number} chart.high
 * @param {string} chart.label For screen readers.
 * @param {(x: (index: number) => number, y: (value: number) => number) => Child} chart.draw Gives SVG shapes.
 */
export function timeChart({ dates, values, low, high, label, draw }) {
  const x = (/** @type {number} */ index) => (WIDTH * (index + 0.5)) / dates.length;
  const y = (/** @type {number} */ value) => (HEIGHT * (high - value)) / (high - low);
  const days = new Set([dates[0], dates[dates.length - 1]].map(dayOf));
  const caption = [...days].map((day) => h("span", null, day));
  const points = dates.map((date, at) =>
    h("li", null, t("chart.point", { day: dayOf(date), value: values[at] })),
  );
  return h(
    "figure",
    { class: "time-chart" },
    h("div", { "aria-hidden": true }, h("span", null, high), h("span", null, low)),
    h("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label }, draw(x, y)),
    h("ol", { class: "unseen" }, points),
    h("figcaption", { "aria-hidden": true }, caption),
  );
}
