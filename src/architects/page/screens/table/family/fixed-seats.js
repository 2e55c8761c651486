/**
 * The layout for a shared device: seats stay in place, and a panel above the decks shows whose turn it is.
 */

import { wonderEmblem } from "../../../art/index.js";
import { hand, needRow } from "../../../board/holdings.js";
import { seating } from "../../../board/layout.js";
import { explainWonder } from "../../../board/player-sheet.js";
import { seatPanel } from "../../../board/seat.js";
import { handWords, joined, needsWords, spokenAs, whoWords } from "../../../board/spoken.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import "./fixed-seats.css";

/** @import { Extension, Position, Scene } from "../../../board/types.js" */

/**
 * Fixes the seats in place. Returns a function that mirrors a move or hint while the board is mirrored.
 * @param {import("../../../shared/live-table.js").LiveTable} table
 */
export function keepPlaces({ board, connection }) {
  /** Two players share both decks, with left and right swapped. Mirror one view so the decks stay put. */
  const isMirrored = (/** @type {Position} */ { shared, seats, view }) =>
    shared && seats.length === 2 && view.seat === inPlaces(seats)[1];
  /** @type {<T>(value: T) => T} */
  const asShown = (value) => (isMirrored(board.scene) ? swapSides(value) : value);
  const { onMove } = board;
  board.onMove = (move) => onMove(asShown(move));
  board.extend({
    adapt(position) {
      if (!isMirrored(position)) return position;
      const { view, previews, covered } = position;
      return { ...position, ...swapSides({ view, previews, covered }) };
    },
    /** @returns {Extension["places"]} */
    get places() {
      return connection.state?.you.shared ? places : undefined;
    },
  });
  return asShown;
}

/**
 * The seats in turn order, starting with whoever sat down first, so that nobody moves in a rematch.
 * @param {Position["seats"]} seats
 */
function inPlaces(seats) {
  const numbers = seats.map(({ id = "" }) => Number(id.replace(/\D/g, "")));
  const first = numbers.indexOf(Math.min(...numbers));
  return seats.map((_, place) => (first + place) % seats.length);
}

/**
 * A copy of a JSON value with left and right swapped in moves, move descriptions and players' decks.
 * @type {<T>(value: T) => T}
 */
function swapSides(value) {
  const sides = /("take |"browse |"move\.deck\.|"(?=(?:left|right)_deck"))(left|right)/g;
  const other = (/** @type {string} */ side) => (side === "left" ? "right" : "left");
  return JSON.parse(JSON.stringify(value).replace(sides, (_, start, side) => start + other(side)));
}

/** @param {Scene} scene */
function places(scene) {
  const { left, right, opposite } = seating(scene.seats.length, scene.anchor);
  /** @param {number} seat */
  const relation = (seat) => {
    if (seat === scene.anchor) return "own";
    return seat === left ? "left" : seat === right ? "right" : seat === opposite ? "opposite" : "distant";
  };
  const seats = inPlaces(scene.seats).map((seat) => seatPanel(scene, seat, relation(seat)));
  return [h("div", { class: "places" }, seats), tray(scene)];
}

/**
 * The tray above the decks: the current player's name, what their next stage needs, and their cards.
 * @param {Scene} scene
 */
function tray(scene) {
  const { anchor, board, view, outlook, nameOf } = scene;
  const { wonder, cards, tokens } = view.players[anchor];
  const needs = outlook?.needs[anchor] ?? [];
  const props = {
    class: "tray paper",
    "data-part": "you",
    "data-key": "tray",
    "data-wonder": wonder,
    onclick: () => explainWonder(board, anchor),
  };
  const rows = needs.length > 0 ? needs.map((need) => needRow(wonder, need)) : t("board.wonder_done");
  const words = board.cached("tray", () =>
    joined([whoWords(scene, anchor, "own"), needsWords(scene, anchor), handWords(scene, anchor)]),
  );
  const face = [
    h("span", { class: "tray-owner" }, wonderEmblem(wonder), h("bdi", { class: "ellipsis" }, nameOf(anchor))),
    h("span", { class: "needs", "data-count": needs.length }, rows),
    h("span", { class: "row hand" }, hand(cards, tokens, needs)),
  ];
  return h("button", props, spokenAs("tray", words, face));
}
