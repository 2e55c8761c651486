/** The place at the bottom of the table: your wonder, what it needs next, and what you hold. */

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { catPawn, hand, nameplate, picture, scoreMark, seatFacts, stats } from "./holdings.js";
import { arrange } from "./keeper.js";
import { slotRow, stageTag } from "./pieces.js";
import { explainPlayer, explainWonder } from "./player-sheet.js";
import { explainScores } from "./scores.js";

/** @import { Need } from "../shell/protocol.js" */
/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function mat(scene) {
  const { anchor: seat, board, keep } = scene;
  const player = scene.view.players[seat];
  const needs = scene.outlook?.needs[seat] ?? player.open.map((stage) => ({ stage, slots: [] }));

  /**
   * @param {string} part
   * @param {(event: Event) => void} onclick
   * @param {import("../shell/dom.js").Children} children
   */
  const button = (part, onclick, ...children) =>
    h("button", { class: `mat-${part}`, "data-part": part, "data-key": `mat-${part}`, onclick }, children);

  const aboutWonder = () => explainWonder(board, seat);
  /** @param {Event} event */
  const aboutPlayer = (event) => explainPlayer(board, seat, event);

  const parts = keep("mat parts", [seat, seatFacts(scene, seat), needs], () => {
    const name = h("span", { class: "seat-head" }, nameplate(scene, seat));
    const head = button("head", aboutPlayer, name, h("span", { class: "seat-stats" }, stats(player)));
    const score = scene.showScores && button("score", () => explainScores(board), scoreMark(scene, seat));
    const held = hand(player);
    const nothing = h("span", { class: "muted" }, t("board.empty_hand"));
    return h(
      "div",
      { class: "parts" },
      h("div", { class: "mat-top" }, head, score),
      button("needs", aboutWonder, needList(player.wonder, needs)),
      button("hand", aboutPlayer, h("span", { class: "hand" }, held.length > 0 ? held : nothing)),
    );
  });
  const site = keep("mat wonder", [seat], () => button("wonder", aboutWonder));
  const title = keep("mat title", [player.wonder], () =>
    h("span", { class: "unseen" }, t(`wonder.${player.wonder}.full`)),
  );
  const face = keep("mat face", [], () => h("div", { class: "mat-face paper" }));
  const marks = { "data-seat": seat, "data-part": "you", "data-wonder": player.wonder };
  const place = keep("mat", marks, () => h("div", { class: "mat", ...marks }));
  return arrange(place, [
    arrange(face, [arrange(site, [title, picture(scene, seat)]), parts]),
    catPawn(scene, seat),
  ]);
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
