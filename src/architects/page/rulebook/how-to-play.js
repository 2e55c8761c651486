/** How to play, in the order in which one would teach it. */

import { h } from "../shell/dom.js";
import { COLOURS } from "../shell/figures.js";
import { t } from "../shell/i18n.js";
import * as pictures from "./pictures.js";
import { cardPiece, rule } from "./pieces.js";

/** @import { Child } from "../shell/dom.js" */

export function howToPlay() {
  const setUp = ["wonder", "deck", "central", "tokens", "conflict", "first"];
  const turn = ["take", "use", "battle", "end"];
  return [
    lesson("goal", pictures.rising(), paragraphs("goal", "idea", "win")),
    lesson("setup", pictures.conflictTable(), steps("setup", setUp)),
    lesson("turn", pictures.threeDecks(), steps("turn", turn)),
    h("section", { class: "book-section" }, h("h2", null, t("book.cards")), colours()),
    lesson("build", pictures.payments(), paragraphs("build", "costs", "must", "order", "effect")),
    lesson("science", pictures.trades(), paragraphs("science", "trade", "choose", "picks")),
    lesson("cat", pictures.peek(), paragraphs("cat", "moves", "peek")),
    lesson("battle", pictures.battle(), paragraphs("battle", "horns", "fight", "two", "after")),
    lesson("score", pictures.scoreExample(), [h("p", null, rule("book.score.end")), scoreParts(), tie()]),
  ];
}

/**
 * @param {string} topic
 * @param {Child} picture
 * @param {Child} words
 */
function lesson(topic, picture, words) {
  return h(
    "section",
    { class: "book-section book-lesson" },
    h("h2", null, t(`book.${topic}`)),
    h("figure", { class: "book-figure" }, picture),
    h("div", { class: "stack" }, words),
  );
}

/**
 * @param {string} topic
 * @param {string[]} names
 */
function paragraphs(topic, ...names) {
  return names.map((name) => h("p", null, rule(`book.${topic}.${name}`)));
}

/**
 * @param {string} topic
 * @param {string[]} names
 */
function steps(topic, names) {
  const items = names.map((name) => h("li", null, rule(`book.${topic}.${name}`)));
  return h("ol", { class: "book-steps" }, items);
}

function colours() {
  const shelves = Object.entries(COLOURS).map(([colour, cards]) =>
    h(
      "div",
      { class: "book-colour", "data-colour": colour },
      h("div", null, h("h3", null, t(`book.${colour}`)), h("p", null, rule(`book.${colour}.use`))),
      h("div", { class: "book-fan" }, cards.map(cardPiece)),
    ),
  );
  return h("div", { class: "book-colours" }, shelves);
}

export function scoreParts() {
  const items = pictures.SCORE_PARTS.map((part) =>
    h("li", null, pictures.partIcon(part), h("span", null, rule(`book.score.${part}`))),
  );
  return h("ul", { class: "book-parts" }, items);
}

function tie() {
  return h("p", null, rule("book.score.tie"));
}
