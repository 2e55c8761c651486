/** The compact panel for a player's seat. seat.css hides the parts for which there is no room. */

import { h } from "../kit/drawing/draw.js";
import { catPawn, hand, nameplate, needRow, scoreMark, stats } from "./holdings.js";
import { stagePips, wonderPicture } from "./pieces.js";
import { explainPlayer } from "./player-sheet.js";
import { seatWords, spokenAs } from "./spoken.js";

/** A hand with more cards and tokens than this is drawn smaller. */
const ROOMY = 6;

/**
 * @param {import("./types.js").Scene} scene
 * @param {number} seat
 * @param {import("./spoken.js").Place} place
 */
export function seatPanel(scene, seat, place) {
  const { view, board } = scene;
  const id = `seat-${seat}`;
  const { picture, holdings, words } = board.cached(`${id} ${scene.layout}`, () =>
    contents(scene, seat, place),
  );
  const props = {
    class: "seat",
    "data-key": id,
    "data-seat": seat,
    "data-place": place,
    "data-wonder": view.players[seat].wonder,
    "aria-current": seat === view.to_move || null,
    onclick: (/** @type {Event} */ event) => explainPlayer(board, seat, event),
  };
  const face = h("span", { class: "seat-face paper" }, picture, nameplate(scene, seat, id), holdings);
  return h("button", props, spokenAs(id, words, face, catPawn(scene, seat)));
}

/**
 * @param {import("./types.js").Scene} scene
 * @param {number} seat
 * @param {import("./spoken.js").Place} place
 */
function contents(scene, seat, place) {
  const { view, outlook } = scene;
  const player = view.players[seat];
  const { wonder, built, open, shields } = player;
  const lead =
    place === "distant" || place === "own" ? null : Math.sign(shields - view.players[scene.anchor].shields);
  const needs = (scene.layout === "ring" && outlook?.needs[seat].slice(0, 1)) || [];
  const groups = hand(player.cards, player.tokens, needs);
  const pieces = groups.reduce((sum, group) => sum + group.children.length, needs[0]?.slots.length ?? 0);
  const next = needs.map((need) => needRow(wonder, need));
  const holdings = [
    scene.showScores && scoreMark(scene, seat),
    h("span", { class: "line seat-stats", "data-lead": lead }, stats(player)),
    stagePips(built.length),
    h("span", { class: "row hand", "data-crowded": pieces > ROOMY }, next, groups),
  ];
  return { picture: wonderPicture(wonder, built, open), holdings, words: seatWords(scene, seat, place) };
}
