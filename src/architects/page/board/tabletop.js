/** Puts every part on the table. Where each one lies is up to layout.css. */

import { h, setProps } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { actionBar } from "./bars.js";
import { choiceSheet } from "./choice.js";
import { deckInReach, distantDeck, previewBubble } from "./deck.js";
import { arrange } from "./keeper.js";
import { seating } from "./layout.js";
import { recentLog } from "./log.js";
import { mat } from "./mat.js";
import { deckNamed, isOnDeck, moveOnDeck, SIDES } from "./moves.js";
import { scoreList } from "./scores.js";
import { seatPanel } from "./seat.js";
import { conflictTrack, tokenRow } from "./shared.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {HTMLElement} table
 * @param {Scene} scene
 */
export function layTable(table, scene) {
  const { options, selected, sending, hovered } = scene.board.hands;
  const sheetUp = options.length > 0;
  const decks = SIDES.map((side) => deckInReach(scene, side));
  for (const deck of decks) {
    const move = deck.getAttribute("data-move");
    const marks = {
      "data-selected": move !== null && move === selected,
      "data-sending": move !== null && move === sending,
    };
    setProps(deck, { ...marks, inert: sheetUp });
  }
  const pointedAt = (hovered && moveOnDeck(scene, deckNamed(scene, hovered))) || selected;
  const previewed =
    !sheetUp && !sending && pointedAt && isOnDeck(pointedAt) && scene.moves.includes(pointedAt);

  arrange(table, [
    ...otherSeats(scene),
    tokenRow(scene),
    conflictTrack(scene),
    mat(scene),
    ...decks,
    sheetUp ? choiceSheet(scene, options) : actionBar(scene),
    previewed ? previewBubble(scene, pointedAt) : null,
  ]);
  for (const place of table.querySelectorAll("[data-seat]")) {
    const toMove = Number(place.getAttribute("data-seat")) === scene.view.to_move;
    setProps(/** @type {HTMLElement} */ (place), { "aria-current": toMove ? "true" : null });
  }
}

/**
 * The other players, with the decks that lie between them. A player's own deck is on their left.
 * @param {Scene} scene
 */
function otherSeats(scene) {
  const { players } = scene.view;
  const { opposite, left, right, distant } = seating(players.length, scene.anchor);
  if (left === null || right === null) return [seatPanel(scene, opposite ?? 0, "opposite")];

  /** @param {number} seat */
  const deckAfter = (seat) => scene.layout === "ring" && distantDeck(scene, players[seat].left_deck);
  const across = [
    deckAfter(left),
    ...distant.flatMap((seat) => [seatPanel(scene, seat, "distant"), deckAfter(seat)]),
  ];
  const row = scene.keep("distant", [], () => h("div", { class: "distant-row" }));
  return [
    across.some(Boolean) && arrange(row, across),
    seatPanel(scene, left, "left"),
    seatPanel(scene, right, "right"),
  ];
}

/** @param {Scene} scene */
export function sideColumn(scene) {
  const column = scene.keep("side", [], () =>
    h("aside", { class: "side-column paper", "aria-label": t("board.side_column") }),
  );
  return arrange(column, [scene.showScores && scoreList(scene), recentLog(scene)]);
}
