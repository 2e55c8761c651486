/** A review while it is worked out: the graph grows, and one seat's choices appear as they are judged. */

import { catArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { comparison, gradeLine, gradeMark } from "../../shared/coach/assessment.js";
import { panel, stack } from "../../ui/blocks.js";
import { page } from "../../ui/controls.js";
import { graph } from "./chart.js";
import { reviewedLabel, withNames } from "./seat-names.js";

/** @import { Progress } from "../../shared/coach/reviews.js" */
/** @import { StoredGame } from "../../shared/replay/stored-game.js" */

/**
 * Nothing here is a link, since leaving the screen would cancel the review.
 * @param {Progress} progress
 * @param {StoredGame | null} game Null until it has been fetched.
 * @param {number} seat
 */
export function soFar(progress, game, seat) {
  const { first, total, judged } = progress;
  if (!game || judged.length <= first) return page(t("review.title"), waiting(progress));
  const curve = { first, chances: judged.map(({ chances }) => chances), length: total + 1 };
  const own = judged.slice(first).filter((choice) => choice.seat === seat);
  const marks = own.map(({ turn, grade }) => {
    const label = t("review.choice", { turn, grade: t(`review.grade.${grade}`) });
    return h("span", { role: "img", "aria-label": label, title: label }, gradeMark(grade));
  });
  const slips = own.flatMap(({ slip }) => (slip ? withNames(slip, game) : []));
  const choices = panel(t("review.every_choice", { name: reviewedLabel(game, seat) }), [
    h("div", { class: "grade-links" }, marks),
    slips.map((slip) => h("article", { class: "slip" }, gradeLine(slip), comparison(slip))),
  ]);
  const chart = panel(t("review.graph"), [graph(game, curve, seat, []), meter(progress)]);
  const columns = h("div", { class: "review-columns" }, stack(chart), stack(choices));
  return h("div", { class: "review review-so-far" }, page(t("review.title"), columns));
}

/** @param {Progress} progress */
const waiting = (progress) =>
  h("section", { class: "panel review-waiting" }, catArt("peek"), t("review.working"), meter(progress));

/** @param {Progress} progress */
function meter({ judged, total }) {
  const done = judged.length;
  const place = total
    ? t("review.progress", { done: Math.min(done + 1, total), total })
    : t("review.waiting");
  const bar = h("progress", { "aria-label": t("review.working"), max: total || 1, value: done });
  return [bar, h("p", { class: "muted" }, place)];
}
