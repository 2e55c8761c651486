/** One puzzle on the board: the question, the player's one answer, and the explanation. */

import { Board } from "../../board/board.js";
import { isOnDeck } from "../../board/move-words.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { paragraph, t } from "../../kit/i18n.js";
import {
  analysisLink,
  gradeMark,
  keepDecksInSight,
  ratedLine,
  themeTag,
} from "../../shared/coach/assessment.js";
import { chanceTag } from "../../shared/coach/chances.js";
import { button, iconLink, linkButton } from "../../ui/controls.js";
import { go } from "../../ui/router.js";
import { announce } from "../../ui/toast.js";
import { comesBack } from "./drills.js";
import { noteAnswer } from "./progress.js";

/** @import { Memory, Posed } from "../../shared/puzzles/types.js" */

/**
 * @typedef {object} PuzzleContext
 * @property {string | null} name The puzzle's key in `Progress.results`, if it has one.
 * @property {boolean} [isOwn] Whether the puzzle comes from the player's own game.
 * @property {() => string} heading
 * @property {() => string | null} next The next puzzle's path.
 */

/** @typedef {{move: string | null, memory: Memory | null}} Answer `move` is null if the player gave up. */

/**
 * Returns the puzzle's draw function. The board gets no move previews, which could give the answer away.
 * @param {Posed} posed
 * @param {PuzzleContext} context
 */
export function puzzleQuestion(posed, context) {
  const { puzzle, view, outlook, verdicts } = posed;
  const board = new Board();
  /** @type {Answer | null} */
  let answer = null;

  /** @param {string | null} move */
  const settle = (move) => {
    if (answer) return;
    const given = { move, memory: /** @type {Memory | null} */ (null) };
    answer = given;
    board.classList.add("reviewed");
    board.select(null);
    const { moves } = verdicts[puzzle.slip];
    const { why } = verdicts[move ?? moves[0].move];
    announce(paragraph([headline(posed, move), t("puzzles.best_is", { move: moves[0].text }), ...why]));
    redraw().then(() => keepDecksInSight(board));
    noteAnswer(puzzle, context.name, move !== null && verdicts[move].right, (memory) => {
      given.memory = memory;
      redraw();
    });
  };
  board.onMove = settle;
  board.allows = () => !answer;
  board.extend({
    tools: () => iconLink("close", t("puzzles.all"), "/puzzles"),
    moveNote: (move) =>
      answer &&
      isOnDeck(move) &&
      h("span", { class: "review-notes" }, chanceTag(verdicts[puzzle.slip], move)),
    dock: () => (answer ? explanation(posed, context, answer) : prompt(context, () => settle(null))),
  });
  const seats = view.players.map(() => ({}));
  board.show({ game: puzzle.position, view, outlook, log: [], seats, you: [view.seat ?? 0], quiet: true });
  announce(t("puzzles.ask"));
  return () => board;
}

/** @type {(context: PuzzleContext, giveUp: () => unknown) => Child} */
function prompt({ heading }, giveUp) {
  const words = h("p", null, h("b", null, heading()), h("span", null, t("puzzles.ask")));
  return h(
    "section",
    { class: "puzzle-prompt paper", key: "prompt", "aria-label": heading() },
    words,
    button("puzzles.give_up", null, giveUp),
  );
}

/** @type {(posed: Posed, move: string | null) => string} */
function headline({ verdicts }, move) {
  if (move === null) return t("puzzles.shown");
  const { right, grade } = verdicts[move];
  return t(!right ? "puzzles.wrong" : grade === "best" ? "puzzles.best" : "puzzles.good");
}

/** @type {(posed: Posed, context: PuzzleContext, answer: Answer) => Child} */
function explanation(posed, { isOwn, next }, { move, memory }) {
  const { puzzle, verdicts, disputed } = posed;
  const { moves, theme } = verdicts[puzzle.slip];
  const best = moves[0].move;
  const { why, right, grade } = verdicts[move ?? best];
  // Besides the answer and the best move, list the mistake that the puzzle was made from (`slip`), if the
  // answer was right or the mistake was the player's own.
  const lines = moves.map((rated) => {
    if (rated.move === move) return ratedLine(right ? "better" : "played", t("puzzles.role.played"), rated);
    if (rated.move === best) return ratedLine("better", t("puzzles.role.best"), rated);
    const label = t(isOwn ? "review.played" : "review.other");
    return rated.move === puzzle.slip && (right || isOwn) && ratedLine("other", label, rated);
  });
  const following = next();
  const onward = following
    ? button("puzzles.next", "next", () => go(following, { replace: true }), "primary")
    : linkButton("puzzles.more", null, "/puzzles", "primary", { "data-key": "more" });
  const mark = move !== null && gradeMark(right ? "good" : grade);
  return [
    h(
      "section",
      {
        class: "assessment puzzle-answer paper",
        key: "explanation",
        "data-right": move !== null && right,
        "aria-label": headline(posed, move),
      },
      h("p", { class: "row grade-line" }, mark, h("b", null, headline(posed, move)), themeTag(theme)),
      h("div", null, lines, h("p", { class: "muted" }, paragraph(why))),
    ),
    h(
      "div",
      { class: "puzzle-onward" },
      h("small", null, memory && t("puzzles.back", { when: comesBack(memory) })),
      analysisLink(puzzle.position, disputed ? best : null),
      onward,
    ),
  ];
}
