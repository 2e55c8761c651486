/** The review's first page: the graph, what luck and choices did to each player, and one player's slips. */

import { wonderEmblem } from "../art/index.js";
import { tableLink } from "../replay/controls.js";
import { botName } from "../shell/bots.js";
import { h } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { setAddress } from "../shell/router.js";
import { page } from "../shell/widgets.js";
import { choicesOf, comparison, gradeLine, gradeMark, practiceButton } from "./assessment.js";
import { graph } from "./graph.js";

/** @import { Review } from "../coach/types.js" */
/** @import { StoredGame } from "../replay/stored-game.js" */
/** @import { Child } from "../shell/draw.js" */

/**
 * Gives the function that draws it.
 * @param {StoredGame} game
 * @param {Review} review
 * @param {number} seat The player whose choices are listed.
 */
export function summary(game, review, seat) {
  /** @param {number} chosen */
  const choose = (chosen) => {
    seat = chosen;
    setAddress(`/review/${game.id}?seat=${seat}`);
  };
  return () => {
    const name = nameOf(game, seat);
    const players = game.seats.map((_, each) => playerCard(game, review, each, each === seat, choose));
    const overview = panel(t("review.graph"), [
      review.first > 0 && h("p", null, t("review.practice", { turn: review.choices[review.first].turn })),
      graph(game, review, seat, name),
      h("div", { class: "review-players", role: "radiogroup", "aria-label": t("review.players") }, players),
      h("p", { class: "muted" }, t("review.about")),
    ]);
    const details = [
      panel(t("review.costliest", { name }), costliest(game, review, seat)),
      panel(t("review.every_choice", { name }), everyChoice(game, review, seat)),
    ];
    const replay = h("a", { class: "button", href: `/replay/${game.id}` }, glyph("play"), t("finale.replay"));
    const columns = h("div", { class: "review-columns" }, overview, h("div", { class: "stack" }, details));
    return h(
      "div",
      { class: "review" },
      page(t("review.title"), h("nav", { class: "row" }, tableLink(game), replay), columns),
    );
  };
}

/** @type {(title: string, content: Child) => Child} */
const panel = (title, content) => h("section", { class: "panel stack" }, h("h2", null, title), content);

/** @type {(game: StoredGame, seat: number) => string} */
function nameOf({ seats, positions }, seat) {
  const { name } = seats[seat];
  return name ? `\u2068${name}\u2069` : t(`wonder.${positions[0].view.players[seat].wonder}`);
}

/** @type {(game: StoredGame, review: Review, seat: number, chosen: boolean, choose: (seat: number) => void) => Child} */
function playerCard(game, review, seat, chosen, choose) {
  const { players, winners } = game.positions[game.positions.length - 1].view;
  const { wonder, score } = players[seat];
  const { bot } = game.seats[seat];
  const { luck, loss, sentence } = review.seats[seat];
  const widest = Math.max(0.2, ...review.seats.flatMap((each) => [Math.abs(each.luck), each.loss]));
  /** @type {(label: string, amount: number) => Child} */
  const bar = (label, amount) => {
    const width = (50 * Math.abs(amount)) / widest;
    const style = { left: `${amount < 0 ? 50 - width : 50}%`, width: `${width}%` };
    return [h("span", null, label), h("span", { class: "bar" }, h("i", { "data-gain": amount > 0, style }))];
  };
  const won = winners.includes(seat);
  const heading = [
    h("b", null, nameOf(game, seat)),
    h("span", { class: "muted" }, bot && botName(bot)),
    h("span", null, won && glyph("crown"), t(won ? "review.won" : "review.points", { points: score.total })),
  ];
  return h(
    "label",
    { class: "review-player", "data-wonder": wonder },
    h("input", {
      type: "radio",
      name: "seat",
      checked: chosen,
      "data-key": `seat-${seat}`,
      onchange: () => choose(seat),
    }),
    wonderEmblem(wonder),
    h("span", { class: "review-name" }, heading),
    h("span", { "data-part": "sentence" }, say(sentence)),
    chosen &&
      h(
        "span",
        { class: "bars", "aria-hidden": true },
        bar(t("review.luck"), luck),
        bar(t("review.loss"), -loss),
      ),
  );
}

/** @type {(game: StoredGame, review: Review, seat: number) => Child} */
function costliest({ id }, review, seat) {
  const slips = review.seats[seat].costliest.map((at) => {
    const choice = review.choices[at];
    const props = { class: "button", href: `/review/${id}?at=${at}`, "data-key": `show-${at}` };
    const buttons = h(
      "div",
      { class: "row" },
      h("a", props, glyph("eye"), t("review.show")),
      practiceButton(id, at),
    );
    return h("article", { class: "slip" }, gradeLine(choice), comparison(choice), buttons);
  });
  return slips.length > 0 ? slips : h("p", null, t("review.no_slips"));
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
