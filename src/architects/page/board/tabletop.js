/** Assembles the board from its parts. The parts are positioned by layout.css. */

import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { browsedCards } from "./choice-sheet.js";
import { deckInReach, distantDeck, previewBubbles } from "./deck.js";
import { seating } from "./layout.js";
import { recentLog } from "./log.js";
import { moveOnSide, SIDES } from "./move-words.js";
import { mat } from "./own-seat.js";
import { scoreList } from "./scores.js";
import { seatPanel } from "./seat.js";
import { actionBar } from "./status-bars.js";
import { conflictTrack, tokenRow } from "./supply.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {Scene} scene
 * @param {Child} sheet The open panel, if any: a list of choices, or the warning about a losing move.
 */
export function tabletop(scene, sheet) {
  const { input, question, extensions } = scene.board;
  const sheetUp = sheet !== null;
  const pointedAt = (input.hovered && moveOnSide(scene, input.hovered)) || input.selected;
  const fixed = extensions.find((each) => each.places)?.places;
  return h(
    "div",
    { class: "tabletop", "data-question": question + (input.warned ?? "") },
    fixed ? region(t("spoken.region.players"), fixed(scene)) : otherSeats(scene),
    region(t("spoken.region.supply"), [tokenRow(scene), conflictTrack(scene)]),
    !fixed &&
      region(
        t(scene.you.includes(scene.anchor) ? "spoken.region.own" : "spoken.region.seat", {
          name: scene.nameOf(scene.anchor),
        }),
        mat(scene),
      ),
    region(
      sheetUp ? null : t("spoken.topic.offer"),
      SIDES.map((side) => deckInReach(scene, side, sheetUp)),
    ),
    sheet ?? actionBar(scene),
    scene.moves.length === 0 && browsedCards(scene),
    !sheetUp && previewBubbles(scene, pointedAt),
    extensions.map((each) => each.overlay?.(scene)),
    input.readOut?.(scene),
  );
}

/**
 * A part of the table that a screen reader can jump to. It has no box, so its parts stay in the table's grid.
 * @param {string | null} name Null while its parts are out of use. Chromium would drop it for good once `inert`.
 * @param {Child} parts
 */
function region(name, parts) {
  const heading = name && h("h2", { class: "unseen" }, name);
  return h("section", { class: "table-region", "aria-label": name }, heading, parts);
}

/**
 * The other players, with the decks that lie between them. A player's own deck is on their left.
 * @param {Scene} scene
 */
function otherSeats(scene) {
  const { players } = scene.view;
  const { opposite, left, right, distant } = seating(players.length, scene.anchor);
  const neighbours = t("spoken.region.neighbours", { count: players.length - 1 });
  if (left === null || right === null) return region(neighbours, seatPanel(scene, opposite ?? 0, "opposite"));

  /** @param {number} seat */
  const deckAfter = (seat) => scene.layout === "ring" && distantDeck(scene, players[seat].left_deck);
  const across = [
    deckAfter(left),
    ...distant.flatMap((seat) => [seatPanel(scene, seat, "distant"), deckAfter(seat)]),
  ];
  return [
    across.some(Boolean) && region(t("spoken.region.others"), h("div", { class: "distant-row" }, across)),
    region(neighbours, [seatPanel(scene, left, "left"), seatPanel(scene, right, "right")]),
  ];
}

/** @param {Scene} scene */
export function sideColumn(scene) {
  const props = { class: "side-column paper", "aria-label": t("board.side_column") };
  const heading = h("h2", { class: "unseen" }, t("board.side_column"));
  return h("aside", props, heading, scene.showScores && scoreList(scene), recentLog(scene));
}
