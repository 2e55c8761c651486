/** The review's first page: the graph, what luck and choices did to each player, and one player's slips. */

import { wonderEmblem } from "../art/index.js";
import { botName } from "../shell/bots.js";
import { fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, say, t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { setAddress, setTitle } from "../shell/router.js";
import { againButton, choicesOf, comparison, gradeLine, gradeMark } from "./assessment.js";
import { graph } from "./graph.js";

/** @import { Grade } from "../coach/types.js" */
/** @import { Reviewed } from "./assessment.js" */

/**
 * @param {HTMLElement} root
 * @param {Reviewed} reviewed
 * @param {number} seat
 * @param {AbortSignal} signal
 */
export function showSummary(root, reviewed, seat, signal) {
  const { walk } = reviewed;
  /** @param {number} chosen */
  const choose = (chosen) => {
    seat = chosen;
    setAddress(`/review/${walk.id}?seat=${seat}`);
    draw();
  };
  const draw = () => {
    const name = nameOf(reviewed, seat);
    const accounts = walk.seats.map((_, each) => account(reviewed, each, each === seat, choose));
    const overview = panel(
      "overview",
      t("review.graph"),
      graph(reviewed, seat, name),
      h("div", { class: "accounts", role: "radiogroup", "aria-label": t("review.players") }, accounts),
      h("p", { class: "muted" }, t("review.about")),
    );
    const details = h(
      "div",
      { class: "stack" },
      panel("costliest", t("review.costliest", { name }), costliest(reviewed, seat)),
      panel("choices", t("review.every_choice", { name }), everyChoice(reviewed, seat)),
      h("a", { class: "button", href: `/replay/${walk.id}` }, glyph("play"), t("finale.replay")),
    );
    setTitle(t("review.title"));
    fill(
      root,
      h(
        "div",
        { class: "review" },
        page(t("review.title"), h("div", { class: "review-columns" }, overview, details)),
      ),
    );
  };
  draw();
  onLanguage(draw, signal);
}

/** @type {(part: string, title: string, ...content: import("../shell/dom.js").Children) => HTMLElement} */
const panel = (part, title, ...content) =>
  h("section", { class: "panel stack", "data-part": part }, h("h2", null, title), content);

/**
 * @param {Reviewed} reviewed
 * @param {number} seat
 */
function nameOf({ walk }, seat) {
  const { name } = walk.seats[seat];
  return name ? `\u2068${name}\u2069` : t(`wonder.${walk.positions[0].view.players[seat].wonder}`);
}

/**
 * @param {Reviewed} reviewed
 * @param {number} seat
 * @param {boolean} chosen
 * @param {(seat: number) => void} choose
 */
function account(reviewed, seat, chosen, choose) {
  const { walk, review } = reviewed;
  const { players, winners } = walk.positions[walk.positions.length - 1].view;
  const [{ wonder, score }, { bot }, { luck, loss, sentence }] = [
    players[seat],
    walk.seats[seat],
    review.seats[seat],
  ];
  const widest = Math.max(0.2, ...review.seats.flatMap((each) => [Math.abs(each.luck), each.loss]));
  /** @type {(kind: string, amount: number) => HTMLElement[]} */
  const bar = (kind, amount) => {
    const width = (50 * Math.abs(amount)) / widest;
    const style = { left: `${amount < 0 ? 50 - width : 50}%`, width: `${width}%` };
    return [
      h("span", null, t(`review.${kind}`)),
      h("span", { class: "bar" }, h("i", { "data-gain": amount > 0, style })),
    ];
  };
  const won = winners.includes(seat);
  return h(
    "label",
    { class: "account", "data-wonder": wonder },
    h("input", {
      type: "radio",
      name: "seat",
      checked: chosen,
      "data-key": `seat-${seat}`,
      onchange: () => choose(seat),
    }),
    wonderEmblem(wonder),
    h(
      "span",
      { class: "account-name" },
      h("b", null, nameOf(reviewed, seat)),
      h("span", { class: "muted" }, bot && botName(bot)),
      h(
        "span",
        null,
        won && glyph("crown"),
        t(won ? "review.won" : "review.points", { points: score.total }),
      ),
    ),
    h("span", { "data-part": "sentence" }, say(sentence)),
    chosen && h("span", { class: "bars", "aria-hidden": true }, bar("luck", luck), bar("loss", -loss)),
  );
}

/**
 * @param {Reviewed} reviewed
 * @param {number} seat
 */
function costliest({ walk, review }, seat) {
  const moments = review.seats[seat].costliest.map((at) => {
    const choice = review.choices[at];
    const props = { class: "button", href: `/review/${walk.id}?at=${at}`, "data-key": `show-${at}` };
    const ways = [h("a", props, glyph("eye"), t("review.show")), againButton(walk.id, at)];
    return h(
      "article",
      { class: "moment" },
      gradeLine(choice),
      comparison(choice),
      h("div", { class: "row" }, ways),
    );
  });
  return moments.length > 0 ? moments : h("p", null, t("review.no_slips"));
}

/**
 * @param {Reviewed} reviewed
 * @param {number} seat
 */
function everyChoice({ walk, review }, seat) {
  const links = choicesOf(review, seat).map((at) => {
    const { grade, turn } = review.choices[at];
    const label = t("review.choice", { turn, grade: t(`review.grade.${grade}`) });
    return h(
      "a",
      { href: `/review/${walk.id}?at=${at}`, "aria-label": label, title: label },
      gradeMark(grade),
    );
  });
  const counts = Object.entries(review.seats[seat].grades).map(([grade, count]) =>
    h(
      "span",
      null,
      gradeMark(/** @type {Grade} */ (grade)),
      t("review.count", { grade: t(`review.grade.${grade}`), count }),
    ),
  );
  return [h("div", { class: "grade-counts" }, counts), h("div", { class: "grade-links" }, links)];
}
