/** One seat's choices on the table, each with the coach's verdict and the better move. */

import { chanceTag } from "../coach/chances.js";
import { Walker } from "../replay/viewer.js";
import { fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, t } from "../shell/i18n.js";
import { setTitle } from "../shell/router.js";
import { againButton, choicesOf, comparison, gradeLine } from "./assessment.js";

/**
 * @param {HTMLElement} root
 * @param {import("./assessment.js").Reviewed} reviewed
 * @param {number} at
 * @param {AbortSignal} signal
 */
export function showMoments(root, { walk, review }, at, signal) {
  const { seat } = review.choices[at];
  const address = (/** @type {Walker} */ walker) => `/review/${walk.id}?at=${walker.at}`;
  const walker = new Walker(walk, { stops: choicesOf(review, seat), at, anchor: seat, address, signal });
  const { board } = walker;
  const verdict = h("section", { class: "verdict paper", "data-part": "verdict" });

  const draw = () => {
    const choice = review.choices[walker.at];
    const head = h("div", { class: "verdict-head" }, gradeLine(choice), againButton(walk.id, walker.at));
    fill(verdict, head, h("div", null, comparison(choice)));
  };
  // The decks are what a small screen must not lose.
  const showDecks = () => {
    if (board.dataset.layout === "tall") board.querySelector(".tabletop")?.scrollTo(0, innerHeight);
  };
  const word = () => {
    setTitle(t("review.title"));
    const back = { class: "button quiet", href: `/review/${walk.id}?seat=${seat}`, "data-key": "summary" };
    fill(board.tools, h("a", { ...back, title: t("review.summary") }, glyph("chart"), t("review.title")));
    draw();
  };

  board.classList.add("reviewed");
  board.moveNotes.push((move) => {
    if (board.dataset.state === "animating") return null;
    const choice = review.choices[walker.at];
    const played = move === choice.played && h("span", { class: "chance-tag played" }, t("review.played"));
    return h("span", { class: "review-notes" }, chanceTag(choice, move), played);
  });
  board.addEventListener("settled", draw, { signal });
  board.addEventListener("drawn", showDecks, { signal });
  board.dock.prepend(verdict);
  walker.show(root);
  word();
  onLanguage(word, signal);
}
