/** The end of a family game: what each child or beginner did well, and who had what help. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { familyMark } from "../../../shared/family/help-words.js";
import { featWords, praiseCard } from "../../../shared/family/praise.js";

/** @import { Scene } from "../../../board/types.js" */
/** @import { Feat, TableState } from "../../../kit/server/protocol.js" */

/** @param {import("../../../shared/live-table.js").LiveTable} table */
export function praiseChildren({ board, connection }) {
  /** @type {(scene: Scene, here: boolean) => Child} */
  const cards = (scene, here) => {
    const praises = children(scene, connection.state, here).map((child) => praise(scene, child));
    return praises.length > 0 && h("div", { class: "praises" }, praises);
  };
  board.extend({
    podium: (scene) => cards(scene, true),
    // Also show the praise of children at other devices, so that a parent can read it out.
    finaleNotes: (scene) => {
      const seats = connection.state?.table.help_given ?? [];
      const mark = connection.state?.table.terms.teaching
        ? h("p", { class: "family-mark" }, t("teaching.unrated"))
        : seats.length > 0 && familyMark({ seats, nameOf: scene.nameOf });
      return [mark, cards(scene, false)];
    },
  });
}

/**
 * The praise of this device's children, to be read aloud.
 * @param {Scene} scene
 * @param {TableState | null} state
 */
export function praiseWords(scene, state) {
  return children(scene, state, true).flatMap(({ seat, feats }) => [
    heading(scene, seat),
    ...feats.map(featWords),
  ]);
}

/**
 * @param {Scene} scene
 * @param {TableState | null} state
 * @param {boolean} here True for the children at this device, false for those at other devices.
 */
function children({ you }, state, here) {
  const isPraised = (/** @type {number} */ seat) =>
    state?.table.help_given[seat]?.simple || state?.table.terms.beginners.includes(seat);
  return (state?.game?.feats ?? [])
    .map((feats, seat) => ({ seat, feats }))
    .filter(({ seat }) => isPraised(seat) && you.includes(seat) === here);
}

/** @type {(scene: Scene, seat: number) => string} */
const heading = ({ seats, you, nameOf }, seat) =>
  you.length === 1 && you[0] === seat && !seats[seat].name
    ? t("feat.well_done")
    : t("feat.well_done.named", { name: nameOf(seat) });

/** @type {(scene: Scene, child: {seat: number, feats: Feat[]}) => Child} */
const praise = (scene, { seat, feats }) => praiseCard(heading(scene, seat), feats, scene.view.players[seat]);
