/** Another player's place. The stylesheet shows as much of it as its box has room for. */

import { markArt } from "../art/index.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { catPawn, hand, nameplate, picture, scoreMark, seatFacts, stats } from "./holdings.js";
import { arrange } from "./keeper.js";
import { stagePips } from "./pieces.js";
import { explainPlayer } from "./player-sheet.js";

/** @import { Scene } from "./types.js" */

/** More pieces than this are drawn smaller. */
const ROOMY = 6;

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {"left" | "right" | "opposite" | "distant"} place
 */
export function seatPanel(scene, seat, place) {
  const player = scene.view.players[seat];
  const against = place === "distant" ? null : scene.view.players[scene.anchor].shields;
  const { keep, board } = scene;
  const parts = keep(`seat ${seat} parts`, [seatFacts(scene, seat), against], () => {
    const [shields, ...others] = stats(player);
    return h(
      "span",
      { class: "parts" },
      h("span", { class: "seat-head" }, nameplate(scene, seat)),
      scene.showScores && scoreMark(scene, seat),
      h(
        "span",
        { class: "seat-stats" },
        against === null ? shields : versus(player.shields, against),
        others,
      ),
      stagePips(player.built.length),
      handOf(player),
    );
  });
  const face = keep(`seat ${seat} face`, [], () => h("span", { class: "seat-face paper" }));
  const button = keep(`seat ${seat}`, [place, player.wonder], () => {
    /** @param {Event} event */
    const onclick = (event) => explainPlayer(board, seat, event);
    const marks = { "data-seat": seat, "data-place": place, "data-wonder": player.wonder };
    return h("button", { class: "seat", "data-key": `seat-${seat}`, ...marks, onclick });
  });
  return arrange(button, [arrange(face, [picture(scene, seat), parts]), catPawn(scene, seat)]);
}

/** @param {import("../shell/protocol.js").Player} player */
function handOf(player) {
  const groups = hand(player);
  const pieces = groups.reduce((sum, group) => sum + group.childElementCount, 0);
  return h("span", { class: "hand", "data-crowded": pieces > ROOMY }, groups);
}

/**
 * A neighbour's shields against those at the bottom of the table.
 * @param {number} theirs
 * @param {number} yours
 */
function versus(theirs, yours) {
  const label = t("board.versus", { theirs, yours });
  const naming = { role: "img", "aria-label": label, title: label };
  const marks = { "data-stat": "shields", "data-lead": Math.sign(theirs - yours) };
  return h(
    "span",
    { class: "stat versus", ...marks, ...naming },
    markArt("shield"),
    h("b", null, theirs),
    `:${yours}`,
  );
}
