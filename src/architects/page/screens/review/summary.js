/** The review's summary for one seat at a time: verdict, graph, turning points and statistics. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { choicesOf, gradeMark } from "../../shared/coach/assessment.js";
import { tableLink } from "../../shared/replay/controls.js";
import { panel, stack } from "../../ui/blocks.js";
import { seatEmblem } from "../../ui/bots.js";
import { linkButton, page } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { htmlTable, tableRow } from "../../ui/html-table.js";
import { setAddress } from "../../ui/router.js";
import { graph, leaderAgainst } from "./chart.js";
import { graphSteps } from "./graph-steps.js";
import { reviewedLabel } from "./seat-names.js";
import { turningPoints } from "./turning-points.js";
import { reviewVerdict } from "./verdict.js";

/** @import { Review } from "../../shared/coach/types.js" */
/** @import { StoredGame } from "../../shared/replay/stored-game.js" */

/**
 * Returns the summary's draw function.
 * @param {StoredGame} game
 * @param {Review} review
 * @param {number} seat The seat that is selected at first.
 */
export function summary(game, review, seat) {
  const seats = [...game.seats.keys()];
  let rivals = new Set([leaderAgainst(review, seat)]);
  let cursor = review.first;

  /** @param {number} each */
  const playerChip = (each) => {
    const onchange = () => {
      seat = each;
      rivals = new Set([leaderAgainst(review, seat)]);
      setAddress(`/review/${game.id}?seat=${seat}`);
    };
    const { rating } = review.seats[each];
    const input = { type: "radio", name: "seat", checked: each === seat, "data-key": `seat-${each}` };
    return seatChip(game, each, { ...input, onchange }, rating && `${rating.percent}%`);
  };
  /** @param {number} each */
  const rivalChip = (each) => {
    const onchange = () => rivals.delete(each) || rivals.add(each);
    const input = { type: "checkbox", checked: rivals.has(each), "data-key": `rival-${each}`, onchange };
    return each !== seat && seatChip(game, each, input, glyph(rivals.has(each) ? "check" : "plus"));
  };

  return () => {
    const lines = { class: "row seat-chips", role: "group", "aria-label": t("summary.lines") };
    const curve = {
      ...review,
      moments: review.seats[seat].turning_points,
      choices: choicesOf(review, seat),
      cursor,
    };
    const chart = panel(t("review.graph"), [
      review.first > 0 && h("p", null, t("review.practice", { turn: review.choices[review.first].turn })),
      graph(game, curve, seat, [...rivals]),
      graphSteps(game, review, [seat, ...rivals], cursor, (at) => (cursor = at)),
      h("div", lines, seats.map(rivalChip)),
    ]);
    const details = [
      panel(t("summary.turning_points"), turningPoints(game, review, seat)),
      panel(t("review.every_choice", { name: reviewedLabel(game, seat) }), everyChoice(game, review, seat)),
      statistics(game, review),
    ];
    const replay = linkButton("finale.replay", "play", `/replay/${game.id}`);
    const players = { class: "row seat-chips", role: "radiogroup", "aria-label": t("summary.players") };
    const ways = h("nav", { class: "row" }, tableLink(game), replay);
    const columns = [stack(reviewVerdict(game, review, seat), chart, ways), stack(details)];
    const content = [
      h("div", players, seats.map(playerChip)),
      h("div", { class: "review-columns" }, columns),
    ];
    return h("div", { class: "review" }, page(t("review.title"), content));
  };
}

/** @type {(game: StoredGame, seat: number, input: Props, note: Child) => Child} */
function seatChip(game, seat, input, note) {
  const { wonder } = game.positions[0].view.players[seat];
  const name = [seatEmblem(game.seats[seat], wonder), h("b", null, reviewedLabel(game, seat))];
  return h(
    "label",
    { class: "line covered seat-chip", "data-wonder": wonder },
    name,
    note,
    h("input", input),
  );
}

/** @type {(game: StoredGame, review: Review, seat: number) => Child} */
function everyChoice({ id }, review, seat) {
  const links = choicesOf(review, seat).map((at) => {
    const { grade, turn } = review.choices[at];
    const label = t("review.choice", { turn, grade: t(`review.grade.${grade}`) });
    return h("a", { href: `/review/${id}?at=${at}`, "aria-label": label, title: label }, gradeMark(grade));
  });
  const counts = Object.entries(review.seats[seat].grades).map(([grade, count]) =>
    h("span", null, gradeMark(grade), t("review.count", { grade: t(`review.grade.${grade}`), count })),
  );
  return [h("div", { class: "grade-counts" }, counts), h("div", { class: "grade-links" }, links)];
}

/** @type {(game: StoredGame, review: Review) => Child} */
function statistics(game, review) {
  const { players } = game.positions[game.positions.length - 1].view;
  const signed = new Intl.NumberFormat("en", { style: "percent", signDisplay: "exceptZero" });
  const heads = ["player", "score", "accuracy", "luck", "loss"].map((key) => t(`summary.${key}`));
  const rows = review.seats.map(({ rating, luck, loss }, seat) => {
    const changes = [luck, -loss].map((change) => signed.format(change).replace("-", "−"));
    const cells = [players[seat].score.total, rating ? `${rating.percent}%` : "–", ...changes];
    return tableRow(null, reviewedLabel(game, seat), ...cells);
  });
  const table = htmlTable(null, heads, rows);
  const notes = ["accuracy", "luck"].map((key) => h("p", { class: "muted" }, t(`summary.about_${key}`)));
  const heading = h("summary", { "data-key": "figures" }, t("summary.figures"));
  return h("details", { class: "panel" }, heading, stack(table, notes));
}
