/** The place at the bottom of the table: your wonder, what it needs next, and what you hold. */

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { catPawn, hand, nameplate, picture, scoreMark, seatFacts, stats } from "./holdings.js";
import { slotRow, stageTag } from "./pieces.js";
import { explainPlayer, explainWonder } from "./player-sheet.js";
import { explainScores } from "./scores.js";

/** @import { Need } from "../shell/protocol.js" */
/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function mat(scene) {
  const { anchor: seat, board } = scene;
  const player = scene.view.players[seat];
  const needs = scene.outlook?.needs[seat] ?? player.open.map((stage) => ({ stage, slots: [] }));

  /**
   * @param {string} part
   * @param {(event: Event) => void} onclick
   * @param {import("../shell/dom.js").Children} children
   */
  const button = (part, onclick, ...children) =>
    h("button", { class: `mat-${part}`, "data-part": part, "data-key": `mat-${part}`, onclick }, children);

  return scene.keep("mat", [seat, seatFacts(scene, seat), needs], () => {
    const aboutWonder = () => explainWonder(board, seat);
    /** @param {Event} event */
    const aboutPlayer = (event) => explainPlayer(board, seat, event);
    const held = hand(player);
    const face = h(
      "div",
      { class: "mat-face paper" },
      button("wonder", aboutWonder, picture(scene, seat), unseen(t(`wonder.${player.wonder}.full`))),
      h(
        "div",
        { class: "mat-top" },
        button(
          "head",
          aboutPlayer,
          h("span", { class: "seat-head" }, nameplate(scene, seat)),
          h("span", { class: "seat-stats" }, stats(player)),
        ),
        scene.showScores && button("score", () => explainScores(board), scoreMark(scene, seat)),
      ),
      button("needs", aboutWonder, needList(player.wonder, needs)),
      button(
        "hand",
        aboutPlayer,
        h(
          "span",
          { class: "hand" },
          held.length > 0 ? held : h("span", { class: "muted" }, t("board.empty_hand")),
        ),
      ),
    );
    const marks = { "data-seat": seat, "data-part": "you", "data-wonder": player.wonder };
    return h("div", { class: "mat", ...marks }, face, catPawn(scene, seat));
  });
}

/**
 * @param {string} wonder
 * @param {Need[]} needs
 */
function needList(wonder, needs) {
  if (needs.length === 0) return h("b", { class: "needs-done" }, t("board.wonder_done"));
  const rows = needs.map(({ stage, slots }) =>
    h("span", { class: "need" }, stageTag(wonder, stage), slotRow(slots)),
  );
  const caption = h("span", { class: "needs-caption muted" }, t("board.next_stage", { count: needs.length }));
  return [caption, h("span", { class: "needs", "data-count": needs.length }, rows)];
}

/** @param {string} words */
function unseen(words) {
  return h("span", { class: "unseen" }, words);
}
