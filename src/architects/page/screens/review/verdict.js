/** A short verdict on one seat's play: accuracy compared with the bots, luck, and main weakness. */

import { h, withProps } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { choicesOf } from "../../shared/coach/assessment.js";
import { botAvatar, botName, botStrength, seatEmblem } from "../../ui/bots.js";
import { glyph } from "../../ui/glyph.js";
import { reviewedLabel } from "./seat-names.js";

/** @import { Review } from "../../shared/coach/types.js" */
/** @import { StoredGame } from "../../shared/replay/stored-game.js" */

/** @type {(game: StoredGame, review: Review, seat: number) => Child} */
export function reviewVerdict(game, review, seat) {
  const { players, winners } = game.positions[game.positions.length - 1].view;
  const { wonder, score } = players[seat];
  const { bot } = game.seats[seat];
  const { rating, luck_words, themes } = review.seats[seat];
  const [weakness] = Object.keys(themes);
  const unjudged = choicesOf(review, seat).filter((at) => review.choices[at].grade === "unjudged").length;
  const result = t(winners.includes(seat) ? "review.won" : "review.points", { points: score.total });
  const heading = [reviewedLabel(game, seat), bot && botStrength(bot), result].filter(Boolean).join(" · ");
  const words = h(
    "div",
    null,
    h("h2", { class: "muted" }, heading),
    rating && h("h3", { class: "accuracy-title" }, say(rating.title)),
    h("p", null, rating ? say(rating.likeness) : t("review.no_accuracy")),
  );
  const invitation = seat === game.ownSeat ? "summary.practise_own" : "summary.practise";
  const practise = { class: "button primary", href: `/puzzles/mine?game=${game.id}&seat=${seat}` };
  return h(
    "section",
    { class: "panel stack", "data-part": "verdict" },
    rating ? h("div", { class: "verdict-lead" }, dial(rating.percent), words) : words,
    rating && yardstick(review.yardstick, rating.percent, seatEmblem(game.seats[seat], wonder)),
    line("dice", say(luck_words)),
    weakness && line("flag", t("summary.weakness", { theme: t(`theme.${weakness}`) })),
    unjudged > 0 && line("eye-off", t("summary.unjudged", { count: unjudged })),
    weakness && !bot && h("a", { ...practise, "data-key": "practise" }, t(invitation)),
  );
}

/** @type {(icon: string, words: string) => Child} */
const line = (icon, words) => h("p", { class: "verdict-line" }, glyph(icon), words);

/** @param {number} percent */
function dial(percent) {
  const number = [h("b", null, `${percent}%`), h("small", null, t("summary.accuracy"))];
  return h("p", { class: "accuracy-dial", style: { "--share": `${percent}%` } }, number);
}

/**
 * A scale that places the player's accuracy among the bots' accuracies. The bots are spaced evenly, because
 * the strongest bots' values are too close to draw to scale.
 * @type {(levels: Record<string, number>, percent: number, emblem: import("../../kit/drawing/vdom.js").VNode) => Child}
 */
function yardstick(levels, percent, emblem) {
  const marks = Object.values(levels);
  const firstAbove = marks.findIndex((mark) => mark >= percent);
  const above = Math.max(1, firstAbove);
  const place = above - (marks[above] - percent) / (marks[above] - marks[above - 1]);
  const left = `${(100 * Math.max(0.25, place + 0.5)) / marks.length}%`;
  const bots = Object.entries(levels).map(([level, mark]) => `${botName(level)} ${mark}%`);
  return h(
    "div",
    { class: "yardstick", role: "img", "aria-label": t("summary.yardstick", { bots }) },
    Object.entries(levels).map(([level, mark]) => h("span", { class: "muted" }, botAvatar(level), mark)),
    withProps(emblem, { style: { left } }),
  );
}
