/** The decks: the three in the player's reach, the distant ones, and the tooltips that preview a move. */

import { h } from "../kit/drawing/draw.js";
import { paragraph, t } from "../kit/i18n.js";
import { glyph } from "../ui/glyph.js";
import { cardSentence, explainDeck } from "./explain.js";
import { deckNamed, factsOf, moveOnSide, parse, SIDES } from "./move-words.js";
import { card, faceDown } from "./pieces.js";
import { factLine, factPill, moveNotes } from "./previews.js";
import { withSeatNames } from "./seat-names.js";
import { consequences, deckWords, joined, spokenAs } from "./spoken.js";

/** @import { Scene } from "./types.js" */

const PILLS_SHOWN = 3;
const LINES_SHOWN = 4;
const hasMouse = matchMedia("(any-hover: hover)");

/**
 * @param {Scene} scene
 * @param {string} side
 * @param {boolean} inert
 */
export function deckInReach(scene, side, inert) {
  const { board, view } = scene;
  const { input } = board;
  const deck = deckNamed(scene, side);
  const move = moveOnSide(scene, side);
  const id = `deck-${side}`;
  const { face, words } = board.cached(`${id} ${move}`, () => deckContents(scene, side, move));
  const hovering = hasMouse.matches && {
    onpointerenter: (/** @type {PointerEvent} */ event) =>
      (input.hovered = event.pointerType === "mouse" ? side : null),
    onpointerleave: () => (input.hovered = null),
  };
  const props = {
    class: "deck",
    inert,
    "data-key": id,
    "data-side": side,
    "data-deck": deck,
    "data-move": move,
    "data-selected": move !== null && move === (input.sending ?? input.selected),
    "aria-keyshortcuts": SIDES.indexOf(side) + 1,
    onclick: (/** @type {MouseEvent} */ event) => (move ? input.tap(move, event) : explainDeck(board, deck)),
    ...hovering,
  };
  const noted = move ?? `${view.asked === "browse" ? "browse" : "take"} ${side}`;
  return h("button", props, spokenAs(id, words, face, moveNotes(scene, noted, id)));
}

/**
 * Moves and hints call a deck by its side, and the log by its wonder, so its label has both.
 * @param {Scene} scene
 * @param {string} side
 * @param {string | null} move
 */
function deckContents(scene, side, move) {
  const deck = deckNamed(scene, side);
  const facts = move ? factsOf(scene, move).slice(0, PILLS_SHOWN) : [];
  const shown = scene.view.decks[deck].top !== null;
  const ribbon = deck === "central" && (shown || scene.coverable) && secretRibbon(shown);
  const label = [
    h("kbd", null, SIDES.indexOf(side) + 1),
    t(`board.side.${side}`),
    deck !== "central" && deckName(deck),
  ];
  const face = [
    h("span", { class: "line deck-label" }, label),
    h("span", { class: "deck-spot" }, pile(scene, deck, ribbon)),
    h("span", { class: "deck-facts" }, facts.map(factPill)),
  ];
  return { face, words: joined([deckWords(scene, side), consequences(scene, move)]) };
}

/** @param {string} deck */
const deckName = (deck) => h("span", { class: "ellipsis deck-name" }, t(`wonder.${deck}`));

/**
 * @param {Scene} scene
 * @param {string} deck
 */
export function distantDeck(scene, deck) {
  const props = { class: "far-deck", "data-deck": deck, "data-key": `deck-${deck}` };
  const onclick = () => explainDeck(scene.board, deck);
  return scene.board.cached(`far ${deck}`, () =>
    h(
      "button",
      { ...props, onclick },
      spokenAs(`far-${deck}`, deckWords(scene, deck), pile(scene, deck), deckName(deck)),
    ),
  );
}

/**
 * A deck as a pile: its top card, and the number of cards in it.
 * @param {Scene} scene
 * @param {string} deck
 * @param {Child} [ribbon]
 */
export function pile(scene, deck, ribbon) {
  const { top, size } = scene.view.decks[deck];
  if (size === 0)
    return h("span", { class: "pile empty" }, h("span", { class: "card" }, t("board.deck_empty")));
  const count = h(
    "b",
    { class: "count", role: "img", "aria-label": t("board.cards_left", { count: size }) },
    size,
  );
  const props = { class: size > 1 ? "pile deep" : "pile", "data-wonder": deck };
  return h("span", props, top ? card(top) : faceDown(deck), count, ribbon);
}

/** @param {boolean} shown */
function secretRibbon(shown) {
  return h(
    "span",
    { class: "pill secret" },
    glyph(shown ? "eye" : "eye-off"),
    t(shown ? "board.secret" : "board.covered"),
  );
}

/**
 * A tooltip for each deck, saying what taking its card would do. Only the `previewed` move's is visible.
 * The others are rendered hidden, so that a slow phone has no layout to do when the player taps a deck.
 * @param {Scene} scene
 * @param {string | null} previewed
 */
export function previewBubbles(scene, previewed) {
  return SIDES.map((side) => {
    const move = moveOnSide(scene, side);
    if (!move) return null;
    const props = { class: `deck-bubble paper ${move === previewed ? "preview" : ""}`, "data-over": side };
    const lines = scene.board.cached(`preview ${move}`, () => [
      h("p", null, about(scene, move)),
      factsOf(scene, move)
        .slice(0, LINES_SHOWN)
        .map((fact) => factLine(scene, fact)),
    ]);
    return h("div", { ...props, "aria-hidden": true }, lines);
  });
}

/**
 * The text of a move's preview tooltip, for screen readers.
 * @param {Scene} scene
 * @param {string} move
 */
export function previewWords(scene, move) {
  const details = factsOf(scene, move).map(({ detail }) => withSeatNames(detail, scene));
  return paragraph([about(scene, move), ...details]);
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function about(scene, move) {
  const { verb, object } = parse(move);
  if (verb === "browse") return t(`wonder.${scene.view.players[scene.anchor].wonder}.effect`);
  const { top } = scene.view.decks[deckNamed(scene, object)];
  return top ? cardSentence(top) : t("board.blind");
}
