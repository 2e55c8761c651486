/** The player's own panel (`mat` in the code) at the bottom of the board: wonder, next stages and cards. */

import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { catPawn, hand, nameplate, needRow, scoreMark, stats } from "./holdings.js";
import { wonderPicture } from "./pieces.js";
import { explainPlayer, explainWonder } from "./player-sheet.js";
import { explainScores } from "./scores.js";
import {
  armyWords,
  builtWords,
  handWords,
  joined,
  needsWords,
  pointsWords,
  spokenAs,
  whoWords,
} from "./spoken.js";

/** @import { Need } from "../kit/server/protocol.js" */
/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function mat(scene) {
  const { anchor: seat, board, view } = scene;
  const player = view.players[seat];
  const { wonder, built, open } = player;
  const needs = scene.outlook?.needs[seat] ?? open.map((stage) => ({ stage, slots: [] }));

  const words = board.cached("mat", () => partsInWords(scene));

  /** @type {(part: keyof typeof words, onclick: (event: Event) => void, ...children: Child[]) => Child} */
  const button = (part, onclick, ...children) => {
    const id = `mat-${part}`;
    return h(
      "button",
      { class: `mat-${part}`, "data-part": part, "data-key": id, onclick },
      spokenAs(id, words[part], children),
    );
  };
  const aboutWonder = () => explainWonder(board, seat);
  /** @param {Event} event */
  const aboutPlayer = (event) => explainPlayer(board, seat, event);

  const counts = h("span", { class: "line seat-stats" }, stats(player));
  const held = hand(player.cards, player.tokens, needs);
  const cards = held.length > 0 ? held : h("span", { class: "muted" }, t("board.empty_hand"));
  const face = h(
    "div",
    { class: "mat-face paper" },
    button("wonder", aboutWonder, wonderPicture(wonder, built, open)),
    h(
      "div",
      { class: "mat-top" },
      button("head", aboutPlayer, nameplate(scene, seat, "mat-head"), counts),
      scene.showScores && button("score", () => explainScores(board), scoreMark(scene, seat)),
    ),
    button("needs", aboutWonder, needList(wonder, needs)),
    button("hand", aboutPlayer, h("span", { class: "row hand" }, cards)),
  );
  const marks = { "data-seat": seat, "data-wonder": wonder, "aria-current": seat === view.to_move || null };
  return h("div", { class: "mat", "data-part": "you", ...marks }, face, catPawn(scene, seat));
}

/** @param {Scene} scene */
function partsInWords(scene) {
  const { anchor: seat, view } = scene;
  const { wonder } = view.players[seat];
  const title = t("spoken.sentence", { words: t(`wonder.${wonder}.full`) });
  return {
    wonder: joined([title, builtWords(scene, seat), t(`wonder.${wonder}.effect`)]),
    head: joined([whoWords(scene, seat, "own"), armyWords(scene, seat, "own")]),
    score: pointsWords(scene, seat),
    needs: needsWords(scene, seat),
    hand: handWords(scene, seat),
  };
}

/**
 * @param {string} wonder
 * @param {Need[]} needs
 */
function needList(wonder, needs) {
  if (needs.length === 0) return h("b", { class: "needs-done" }, t("board.wonder_done"));
  const rows = needs.map((need) => needRow(wonder, need));
  const caption = h("span", { class: "needs-caption muted" }, t("board.next_stage", { count: needs.length }));
  return [caption, h("span", { class: "needs", "data-count": needs.length }, rows)];
}
