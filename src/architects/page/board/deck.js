/** The decks: the three in reach, the distant ones, and the bubble that says what a pick would do. */

import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { cardUse, explainDeck } from "./explain.js";
import { factLine, factPill } from "./facts.js";
import { deckNamed, factsOf, moveOnDeck, parse, SIDES, topOf } from "./moves.js";
import { card, faceDown } from "./pieces.js";

/** @import { Scene } from "./types.js" */

const PILLS_SHOWN = 3;
const LINES_SHOWN = 4;

/**
 * @param {Scene} scene
 * @param {string} side
 */
export function deckInReach(scene, side) {
  const deck = deckNamed(scene, side);
  const { size } = scene.view.decks[deck];
  const top = topOf(scene, deck);
  const move = moveOnDeck(scene, deck);
  const facts = move ? factsOf(scene, move).slice(0, PILLS_SHOWN) : [];
  const secret = deck === "central" && scene.view.decks.central.top !== null;
  const { board } = scene;
  const verb = scene.view.asked === "browse" ? "browse" : "take";

  return scene.keep(`deck ${side}`, [deck, size, top, move, facts, secret, verb], () => {
    const props = {
      class: "deck",
      "data-key": `deck-${side}`,
      "data-side": side,
      "data-deck": deck,
      "data-move": move,
      "aria-keyshortcuts": SIDES.indexOf(side) + 1,
      onclick: (/** @type {MouseEvent} */ event) =>
        move ? board.hands.tap(move, event) : explainDeck(board, deck),
      onpointerenter: (/** @type {PointerEvent} */ event) =>
        event.pointerType === "mouse" && board.hands.hover(side),
      onpointerleave: () => board.hands.hover(null),
    };
    return h(
      "button",
      props,
      h(
        "span",
        { class: "deck-label" },
        h("kbd", { "aria-hidden": true }, SIDES.indexOf(side) + 1),
        t(`board.side.${side}`),
      ),
      h("span", { class: "deck-spot" }, pile(scene, deck, secret && secretRibbon(top !== null))),
      h("span", { class: "deck-facts" }, facts.map(factPill)),
      h("span", { class: "move-notes", "data-notes": move ?? `${verb} ${side}` }),
    );
  });
}

/**
 * @param {Scene} scene
 * @param {string} deck
 */
export function distantDeck(scene, deck) {
  const { top, size } = scene.view.decks[deck];
  return scene.keep(`deck ${deck}`, [top, size], () => {
    const props = { class: "far-deck", "data-deck": deck, "data-key": `deck-${deck}` };
    const name = h("span", { class: "unseen" }, t(`deck.${deck}`));
    return h("button", { ...props, onclick: () => explainDeck(scene.board, deck) }, name, pile(scene, deck));
  });
}

/**
 * A deck's top card on the rest, with how many there are.
 * @param {Scene} scene
 * @param {string} deck
 * @param {import("../shell/dom.js").Child} [ribbon]
 */
export function pile(scene, deck, ribbon) {
  const { size } = scene.view.decks[deck];
  const top = topOf(scene, deck);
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
    { class: "secret" },
    glyph(shown ? "eye" : "eye-off"),
    t(shown ? "board.secret" : "board.covered"),
  );
}

/**
 * The whole story of a move on a deck, in sentences.
 * @param {Scene} scene
 * @param {string} move
 */
export function previewBubble(scene, move) {
  const { verb, object } = parse(move);
  const top = verb === "take" ? topOf(scene, deckNamed(scene, object)) : null;
  const facts = factsOf(scene, move).slice(0, LINES_SHOWN);
  return scene.keep("preview", [move, top, facts], () =>
    h(
      "div",
      { class: "preview paper", "data-over": object, "aria-hidden": true },
      h("p", null, about(scene, move)),
      facts.map(factLine),
    ),
  );
}

/**
 * The same, for the live region.
 * @param {Scene} scene
 * @param {string} move
 */
export function previewWords(scene, move) {
  return [about(scene, move), ...factsOf(scene, move).map((fact) => say(fact.detail))].join(" ");
}

/**
 * @param {Scene} scene
 * @param {string} move
 */
function about(scene, move) {
  const { verb, object } = parse(move);
  if (verb === "browse") return t(`wonder.${scene.view.players[scene.anchor].wonder}.effect`);
  const top = topOf(scene, deckNamed(scene, object));
  return top ? t("board.card_is", { card: t(`card.${top}`), use: cardUse(top) }) : t("board.blind");
}
