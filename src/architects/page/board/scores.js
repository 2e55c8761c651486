/** The current scores: the players' ranking, the list in the side column, and the scores dialog. */

import { GAME_DATA } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { stack } from "../ui/blocks.js";
import { seatEmblem } from "../ui/bots.js";
import { glyph } from "../ui/glyph.js";
import { leads } from "./holdings.js";
import { scoreName, scoreTable } from "./score-table.js";
import "./sheets.css";

/** @import { Score } from "../kit/server/protocol.js" */
/** @import { Moment, Scene } from "./types.js" */

export const CATEGORIES = GAME_DATA.score_parts;

/**
 * The seats, best first. A winner comes before a player who has equal points but lost the tie-break.
 * @param {Pick<Scene, "view">} scene
 */
export function ranking({ view }) {
  /** @param {number} seat */
  const standing = (seat) => view.players[seat].score.total + (view.winners.includes(seat) ? 0.5 : 0);
  return [...view.players.keys()].sort((one, other) => standing(other) - standing(one));
}

/**
 * The seats in the order in which to list their scores.
 * @param {Pick<Scene, "view" | "unranked">} scene
 */
export const scoreOrder = (scene) => (scene.unranked ? [...scene.view.players.keys()] : ranking(scene));

/**
 * @param {Moment} scene
 * @param {number[]} seats
 * @param {{scores: Partial<Score>[], lit: string} | null} [count] The end-of-game count-up, if running.
 */
export function scoreGrid(scene, seats, count) {
  const rows = seats.map((seat) => {
    const { wonder, score } = scene.view.players[seat];
    const [emblem, name] = [seatEmblem(scene.seats[seat], wonder), scene.nameOf(seat)];
    return { seat, emblem, name, crown: crownOf(scene, seat), score: count?.scores[seat] ?? score };
  });
  return scoreTable(rows, { lit: count?.lit });
}

/** @type {(scene: Moment, seat: number) => string | false} */
const crownOf = (scene, seat) => leads(scene, seat) && t("board.leader");

/**
 * The list of scores in the board's side column, with a bar for each player.
 * @param {Scene} scene
 */
export function scoreList(scene) {
  const { players } = scene.view;
  const longest = Math.max(30, ...players.map(({ score }) => score.total));
  const rows = scoreOrder(scene).map((seat) => {
    const { wonder, score } = players[seat];
    const parts = CATEGORIES.map((category) =>
      h("i", {
        "data-category": category,
        title: `${t(`score.${category}`)} ${score[category]}`,
        style: { width: `${(100 * score[category]) / longest}%` },
      }),
    );
    const name = scoreName(null, scene.nameOf(seat), crownOf(scene, seat));
    const bar = h("span", { class: "score-bar" }, parts);
    return h("li", null, seatEmblem(scene.seats[seat], wonder), name, h("b", null, score.total), bar);
  });
  const props = { class: "line side-title", "data-key": "scores", onclick: () => explainScores(scene.board) };
  const open = h("button", props, t("board.scores"), glyph("next"));
  return h("section", { class: "side-scores" }, open, h("ol", null, rows));
}

/** @param {import("./board.js").Board} board */
export function explainScores(board) {
  /** @param {Scene} scene */
  const content = (scene) =>
    stack(scoreGrid(scene, scoreOrder(scene)), h("p", { class: "muted" }, t("board.scores_about")));
  board.openSheet("scores", () => t("board.scores"), content);
}
