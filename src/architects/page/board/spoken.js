/** The board in plain sentences: what a screen reader says for a deck, a seat, a stage or a choice. */

import { GAME_DATA } from "../kit/constants.js";
import { h, withProps } from "../kit/drawing/draw.js";
import { VNode } from "../kit/drawing/vdom.js";
import { paragraph, say, t } from "../kit/i18n.js";
import { botStrength } from "../ui/bots.js";
import { cardPhrases } from "./card-phrases.js";
import { leads } from "./holdings.js";
import { deckNamed, factsOf, parse, SIDES } from "./move-words.js";
import { hornsToGo, spread, stageWords } from "./pieces.js";
import "./spoken.css";

/** @import { Fact, Need } from "../kit/server/protocol.js" */
/** @import { Scene } from "./types.js" */

/** @typedef {"left" | "right" | "opposite" | "distant" | "own"} Place A seat's place, seen from the anchor. */

const FACTS_SPOKEN = 3;

/**
 * Props that name an element by `words`, followed by what a screen has added (the element `ID-notes`).
 * @param {string} id
 * @param {string} words
 */
export const namedBy = (id, words) => ({ id, "aria-label": words, "aria-labelledby": `${id} ${id}-notes` });

/**
 * A button's content: `shown` for the eye, and `words` in its place for a screen reader.
 * @param {string} id
 * @param {string} words
 * @param {Child[]} shown
 */
export function spokenAs(id, words, ...shown) {
  return [unspoken(shown), h("span", { class: "spoken-name", role: "img", ...namedBy(id, words) })];
}

/** @type {(child: Child) => Child} */
function unspoken(child) {
  if (Array.isArray(child)) return child.map(unspoken);
  return child instanceof VNode ? withProps(child, { "aria-hidden": true }) : child;
}

/** Joins the sentences that are not empty. @param {(string | false | null | undefined)[]} all */
export const joined = (all) => paragraph(all.filter((each) => !!each).map(String));

/** @param {string} words */
const sentence = (words) => (/[.!?。！？]$/.test(words) ? words : t("spoken.sentence", { words }));

/** @param {Fact} fact */
function factWords({ text, detail }) {
  const [percent, does] = [text.params?.percent, detail.params?.does];
  return percent && does ? t("spoken.odds", { percent, does }) : sentence(say(text));
}

/**
 * What a move would do, briefly.
 * @param {Scene} scene
 * @param {string | null} move
 */
export function consequences(scene, move) {
  return move && joined(factsOf(scene, move).slice(0, FACTS_SPOKEN).map(factWords));
}

/**
 * A deck by both of the names that the board shows, and its top card.
 * @param {Scene} scene
 * @param {string} object A side, or the wonder of a deck that is out of reach.
 */
export function deckWords(scene, object) {
  const deck = deckNamed(scene, object);
  const { top, size } = scene.view.decks[deck];
  const wonder = deck !== "central" && t(`wonder.${deck}`);
  const side = SIDES.includes(object) && t(`side.${object}`);
  const name =
    side && wonder
      ? t("spoken.deck.both", { side, wonder })
      : side || t("board.deck_of", { wonder: wonder || "" });
  if (size === 0) return t("spoken.deck.empty", { name });
  if (!top) return t(scene.coverable ? "spoken.deck.covered" : "spoken.deck.face_down", { name });
  return t(wonder ? "spoken.deck.top" : "spoken.deck.secret", { name, card: cardPhrases([top]) });
}

/**
 * @param {Scene} scene
 * @param {string} name
 */
export function tokenWords({ outlook }, name) {
  const [token, count] = [t(`token.${name}`), outlook?.token_worth?.[name] ?? 0];
  return t(count > 0 ? "spoken.token.worth" : "spoken.token", { token, count });
}

/** @param {Scene["view"]["conflict"]} conflict */
export const conflictWords = (conflict) =>
  paragraph([t("board.conflict_shows", conflict), hornsToGo(conflict)].map(sentence));

/** @param {Scene} scene */
export const catWords = ({ view, nameOf }) =>
  view.cat === null ? sentence(t("board.cat_at_rest")) : t("spoken.cat", { name: nameOf(view.cat) });

/**
 * Who sits at a seat, and where.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Place} place
 */
export function whoWords({ view, seats, nameOf }, seat, place) {
  const { bot } = seats[seat] ?? {};
  const name = bot ? t("spoken.bot", { name: nameOf(seat), level: botStrength(bot) }) : nameOf(seat);
  return t(`spoken.seat.${place}`, { name, wonder: t(`wonder.${view.players[seat].wonder}`) });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function pointsWords(scene, seat) {
  const count = scene.view.players[seat].score.total;
  return sentence(t(leads(scene, seat) ? "board.stat.leading" : "board.stat.points", { count }));
}

/**
 * A seat's shields and victory tokens. A neighbour's shields are compared with the anchor's.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Place} place
 */
export function armyWords({ view, anchor, you, shared, nameOf }, seat, place) {
  const { shields: count, victories } = view.players[seat];
  const shields = t("board.stat.shields", { count });
  const lead = ["fewer", "level", "more"][Math.sign(count - view.players[anchor].shields) + 1];
  const other = you.includes(anchor) && !shared ? t("spoken.you") : nameOf(anchor);
  return joined([
    place === "distant" || place === "own"
      ? sentence(shields)
      : t(`spoken.shields.${lead}`, { shields, other }),
    victories > 0 && sentence(t("board.stat.victories", { count: victories })),
  ]);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function builtWords({ view }, seat) {
  const count = view.players[seat].built.length;
  return sentence(t("board.stat.stages", { count, total: GAME_DATA.stages.length }));
}

/**
 * The stages that a seat can build next, and what it lacks for each.
 * @param {Scene} scene
 * @param {number} seat
 */
export function needsWords({ view, outlook }, seat) {
  const { wonder, open, cards } = view.players[seat];
  if (open.length === 0) return t("board.wonder_done");
  /** @param {Need} need */
  const progress = ({ slots }) => {
    // With Economy one gold fills two slots, and is still one card.
    const held = slots.flatMap((kind, at) =>
      kind && slots.slice(0, at).filter((each) => each === kind).length < cards[kind] ? [kind] : [],
    );
    const count = slots.filter((kind) => !kind).length;
    const state = count === 0 ? "ready" : held.length > 0 ? "some" : "none";
    return t(`spoken.need.${state}`, { cards: cardPhrases(held), count });
  };
  return joined(
    open.flatMap((stage, at) => {
      const need = outlook?.needs[seat].find((each) => each.stage === stage);
      const heading = t(at === 0 ? "spoken.need" : "spoken.need.or", { stage: stageWords(wonder, stage) });
      return [heading, need && progress(need)];
    }),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function handWords({ view }, seat) {
  const { cards, tokens } = view.players[seat];
  const held = spread(cards);
  return joined([
    held.length > 0 ? t("spoken.cards", { cards: cardPhrases(held) }) : t("spoken.no_cards"),
    tokens.length > 0 && t("spoken.tokens", { tokens: tokens.map((name) => t(`token.${name}`)) }),
  ]);
}

/**
 * All that a seat's panel shows, the most urgent first.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Place} place
 */
export function seatWords(scene, seat, place) {
  return joined([
    whoWords(scene, seat, place),
    scene.showScores && pointsWords(scene, seat),
    armyWords(scene, seat, place),
    builtWords(scene, seat),
    scene.view.cat === seat && sentence(t("board.has_cat")),
    needsWords(scene, seat),
    handWords(scene, seat),
  ]);
}

/**
 * An option of the choice panel, and what it would do.
 * @param {Scene} scene
 * @param {string} move
 */
export const optionWords = (scene, move) => joined([optionName(scene, move), consequences(scene, move)]);

/**
 * @param {Scene} scene
 * @param {string} move
 */
function optionName(scene, move) {
  const { verb, object, cards } = parse(move);
  if (verb === "take") return deckWords(scene, object);
  if (verb === "keep") return sentence(t("move.keep", { card: cardPhrases([object]) }));
  if (verb === "trade") return sentence(t("move.trade", { cards: cardPhrases(cards) }));
  if (verb === "build") {
    const stage = stageWords(scene.view.players[scene.anchor].wonder, object);
    return t("spoken.build", { stage, cards: cardPhrases(cards) });
  }
  if (object === "stack") return sentence(t("board.do.stack"));
  return joined([tokenWords(scene, object), t(`token.${object}.effect`)]);
}
