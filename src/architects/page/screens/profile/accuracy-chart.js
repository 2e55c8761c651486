/** A chart of the player's accuracy: a dot for each of their latest games, and a line for the trend. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { timeChart } from "../../shared/career/time-chart.js";
import { note } from "../../shared/club/widgets.js";

/** One game says little, so the line and the words go by the mean of this many. */
const GAMES_A_MEAN = 10;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {import("../../kit/server/my-protocol.js").GameAccuracy[]} games Oldest first. */
export function accuracyChart(games) {
  if (games.length === 0) return null;
  const values = games.map(({ accuracy }) => accuracy);
  const trend = values.map((_, at) => mean(values.slice(Math.max(0, at + 1 - GAMES_A_MEAN), at + 1)));
  const chart = timeChart({
    dates: games.map(({ finished }) => finished),
    values: values.map((value) => `${Math.round(value)}%`),
    low: Math.min(80, 10 * Math.floor(Math.min(...values) / 10)),
    high: 100,
    label: t("progress.chart", { percents: values.slice(-GAMES_A_MEAN).map(Math.round) }),
    draw: (x, y) => [
      values.map((value, at) => h("circle", { cx: x(at), cy: y(value), r: games.length > 40 ? 2 : 3.5 })),
      h("polyline", { points: trend.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
    ],
  });
  return [
    h("p", null, trendInWords(values)),
    h("div", { class: "me-accuracy", "data-part": "progress" }, chart),
    note(t("progress.about", { count: GAMES_A_MEAN })),
  ];
}

/** @param {number[]} values */
function trendInWords(values) {
  const count = values.length >= 2 * GAMES_A_MEAN ? GAMES_A_MEAN : 1;
  const latest = Math.round(mean(values.slice(-count)));
  if (values.length === 1) return t("progress.first", { latest });
  return t("progress.trend", { count, latest, before: Math.round(mean(values.slice(0, -count))) });
}
