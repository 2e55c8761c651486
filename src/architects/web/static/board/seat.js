/** Another player's place. The stylesheet shows as much of it as its box has room for. */

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { catPawn, hand, nameplate, picture, scoreMark, seatFacts, stats } from "./holdings.js";
import { stagePips } from "./pieces.js";
import { explainPlayer } from "./player-sheet.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {"left" | "right" | "opposite" | "distant"} place
 */
export function seatPanel(scene, seat, place) {
  const player = scene.view.players[seat];
  const lead = place === "distant" ? null : player.shields - scene.view.players[scene.anchor].shields;
  return scene.keep(`seat ${seat}`, [seatFacts(scene, seat), place, lead], () => {
    const [shields, ...others] = stats(player);
    const face = h(
      "span",
      { class: "seat-face paper" },
      h("span", { class: "seat-head" }, nameplate(scene, seat)),
      scene.showScores && scoreMark(scene, seat),
      picture(scene, seat),
      h("span", { class: "seat-stats" }, shields, versus(lead), others),
      stagePips(player.built.length),
      h("span", { class: "hand" }, hand(player)),
    );
    /** @param {Event} event */
    const onclick = (event) => explainPlayer(scene.board, seat, event);
    const marks = { "data-seat": seat, "data-place": place, "data-wonder": player.wonder };
    return h(
      "button",
      { class: "seat", "data-key": `seat-${seat}`, ...marks, onclick },
      face,
      catPawn(scene, seat),
    );
  });
}

/** @param {number | null} lead How many more shields a neighbour has than the anchor. */
function versus(lead) {
  if (!lead) return null;
  const label = t(lead > 0 ? "board.more_shields" : "board.fewer_shields", { count: Math.abs(lead) });
  const props = {
    class: lead > 0 ? "versus more" : "versus fewer",
    role: "img",
    "aria-label": label,
    title: label,
  };
  return h("span", props, lead > 0 ? `+${lead}` : `−${-lead}`);
}
