/** The parts of a question that the TV and the learners' phones both show. */

import { markArt } from "../../art/index.js";
import { card } from "../../board/pieces.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { glyph } from "../../ui/glyph.js";
import "./classroom.css";

/** @import { Slide, Table } from "./types.js" */

/** @type {(table: Table, seat: number) => string} */
export function seatLabel({ players }, seat) {
  const neighbour = players.length === 2 ? "opponent" : seat === 1 ? "left" : "right";
  return t(`talk.label.${seat === 0 ? "you" : neighbour}`);
}

/** The learner's seat between their neighbours', from left to right. @param {Table} table */
export const nearSeats = ({ players }) => (players.length === 2 ? [1, 0] : [1, 0, players.length - 1]);

/** @param {number} count */
export const victories = (count) => Array.from({ length: count }, () => markArt("victory"));

/** The learner's cards and next stage, or else each side's shields. @param {Slide} slide */
export function situation({ frames: [{ table }], shown }) {
  /** @type {(label: string, ...content: Child[]) => Child} */
  const part = (label, ...content) => h("div", null, h("dt", null, label), h("dd", null, content));
  const army = (/** @type {number} */ seat) =>
    part(seatLabel(table, seat), markArt("shield"), h("b", null, table.players[seat].shields));
  const hand = [
    part(t("talk.label.you_have"), table.players[0].cards.map(card)),
    shown.stage && part(t("talk.label.you_need"), h("b", null, t(`stage.${shown.stage}`))),
  ];
  return h("dl", { class: "question-situation" }, "won" in shown ? nearSeats(table).map(army) : hand);
}

/**
 * An option's letter and picture, and its tick once it is known to be right.
 * @type {(slide: Slide, place: number) => Child}
 */
export function optionFace({ options, right }, place) {
  const option = options[place];
  const count = Number(option);
  const tokens = () => [h("span", null, victories(count)), t("talk.label.victory_tokens", { count })];
  const tick = { class: "disc question-tick", role: "img", "aria-label": t("classroom.is_right") };
  return [
    h("b", { class: "disc question-letter" }, "ABC"[place]),
    Number.isNaN(count) ? card(option) : h("span", { class: "question-count" }, tokens()),
    option === right && h("span", tick, glyph("check")),
  ];
}
