/** Steps through one seat's moves on the board, each with the coach's assessment and any better move. */

import { isOnDeck } from "../../board/move-words.js";
import { h, withProps } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import {
  analysisLink,
  choicesOf,
  comparison,
  gradeLine,
  keepDecksInSight,
  practiceButton,
} from "../../shared/coach/assessment.js";
import { chanceTag } from "../../shared/coach/chances.js";
import { replayControls, tableMenuItem } from "../../shared/replay/controls.js";
import { Viewer } from "../../shared/replay/viewer.js";
import { linkButton } from "../../ui/controls.js";
import { choiceWords } from "./graph-steps.js";

/**
 * Returns the draw function of the board, opened at the choice with index `at`.
 * @param {import("../../shared/replay/stored-game.js").StoredGame} game
 * @param {import("../../shared/coach/types.js").Review} review
 * @param {number} at
 * @param {AbortSignal} signal
 */
export function choiceOnBoard(game, review, at, signal) {
  const { seat } = review.choices[at];
  const address = (/** @type {Viewer} */ viewer) => `/review/${game.id}?at=${viewer.at}`;
  /** @param {number} shown */
  const comment = (shown) => {
    const choice = review.choices[shown];
    const [best] = choice.moves;
    const better =
      choice.grade !== "best" && best ? [t("review.point.better", { move: best.text }), ...choice.why] : [];
    return paragraph([choiceWords(game, choice), ...better]);
  };
  const viewer = new Viewer(game, {
    stops: choicesOf(review, seat),
    at,
    anchor: seat,
    address,
    comment,
    signal,
  });
  const { board } = viewer;
  /** @type {(shown: {log: unknown[]}) => boolean} Whether the animation has caught up with `viewer.at`. */
  const arrived = ({ log }) => log.length === game.positions[viewer.at].events;

  board.classList.add("reviewed");
  board.extend({
    tools: () => [
      withProps(analysisLink(review.choices[viewer.at].position), { class: "quiet" }),
      linkButton("review.title", "chart", `/review/${game.id}?seat=${seat}`, "quiet", {
        "data-key": "summary",
        title: t("review.summary"),
      }),
    ],
    menu: () => [tableMenuItem(game)],
    moveNote: (move, shown) => {
      const choice = review.choices[viewer.at];
      const played =
        move === choice.played && h("span", { class: "pill chance-tag played" }, t("review.played"));
      return (
        isOnDeck(move) &&
        arrived(shown) &&
        h("span", { class: "review-notes" }, chanceTag(choice, move), played)
      );
    },
    dock: () => {
      const choice = review.choices[viewer.at];
      const heading = [gradeLine(choice), practiceButton(game.id, viewer.at)];
      const head = h("div", { class: "row assessment-head" }, heading);
      const props = { key: viewer.at, oncreate: () => keepDecksInSight(board) };
      const lines = h("div", props, comparison(choice, { everyMove: true }));
      const title = h("h2", { class: "unseen" }, t("review.assessment"));
      const verdict = { class: "assessment paper", "aria-label": t("review.assessment") };
      return [h("section", verdict, title, head, lines), replayControls(viewer)];
    },
  });
  viewer.go(viewer.stop);
  return () => board;
}
