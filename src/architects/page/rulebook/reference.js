/** The rule book's reference pages: progress tokens, rulings on unclear points, and club rules. */

import { cardIcon, conflictArt, markArt, tokenArt, wonderEmblem } from "../art/index.js";
import { GAME_DATA } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { rule } from "./pieces.js";

/**
 * @param {Child} picture
 * @param {Child} title
 * @param {string} words
 * @param {Props} props
 */
function explanation(picture, title, words, props) {
  return h("li", props, picture, h("div", null, h("h3", null, title), h("p", null, words)));
}

/**
 * @param {string} title
 * @param {Child} explanations
 */
function section(title, explanations) {
  return h(
    "section",
    { class: "stack book-section" },
    h("h2", null, title),
    h("ul", { class: "book-explanations" }, explanations),
  );
}

export function tokens() {
  /** @param {string} token */
  const tokenExplanation = (token) => {
    const count = GAME_DATA.progress_tokens[token];
    const title = [t(`token.${token}`), count > 1 && h("small", null, t("book.tokens.copies", { count }))];
    return explanation(tokenArt(token), title, t(`token.${token}.effect`), { "data-token": token });
  };
  return [
    h("p", null, rule("book.tokens.intro")),
    Object.entries(GAME_DATA.token_kinds).map(([kind, names]) =>
      section(t(`book.tokens.${kind}`), names.map(tokenExplanation)),
    ),
  ];
}

/** @type {Record<string, Record<string, () => Child>>} */
const RULINGS = {
  turn: {
    picks: () => markArt("pick"),
    last_battle: () => conflictArt("battle"),
    empty_decks: () => markArt("laurel"),
  },
  building: {
    payment: () => cardIcon("gold"),
    effects: () => wonderEmblem("olympia"),
    alexandria: () => wonderEmblem("alexandria"),
    halicarnassus: () => wonderEmblem("halicarnassus"),
  },
  tokens: {
    timing: () => tokenArt("science"),
    duty: () => tokenArt("economy"),
    none_left: () => tokenArt("back"),
    victories: () => markArt("victory"),
  },
};

export function rulings() {
  const sections = Object.entries(RULINGS).map(([topic, pictures]) => {
    const explanations = Object.entries(pictures).map(([name, picture]) =>
      explanation(picture(), rule(`book.ruling.${name}`), rule(`book.ruling.${name}.text`), {
        "data-ruling": name,
      }),
    );
    return section(t(`book.rulings.${topic}`), explanations);
  });
  return [h("p", null, t("book.rulings.intro")), sections];
}

/** @type {Record<string, () => Child>} */
const SWITCH_PICTURES = {
  one_flip_per_card: () => markArt("horn"),
  battle_at_once: () => conflictArt("battle"),
  doubling_for_all: () => markArt("victory"),
  face_up_tokens_only: () => tokenArt("back"),
};

/** @param {Record<string, boolean>} [inPlay] Which optional rules are on in the current game, if any. */
export function clubRules(inPlay) {
  /** @type {(set: string, words: string, applies: boolean) => Child} */
  const version = (set, words, applies) =>
    h(
      "div",
      { "data-applies": applies },
      h("dt", null, t(`rules.${set}`), applies && h("span", { class: "book-tag" }, t("book.club.in_play"))),
      h("dd", null, words),
    );
  const differences = GAME_DATA.rule_sets.club.map((name) =>
    h(
      "section",
      { class: "stack book-section book-switch", "data-switch": name },
      h("h2", null, SWITCH_PICTURES[name](), t(`switch.${name}`)),
      h(
        "dl",
        null,
        version("official", t(`book.switch.${name}.off`), inPlay?.[name] === false),
        version("club", rule(`book.switch.${name}.on`), inPlay?.[name] === true),
      ),
    ),
  );
  return [h("p", null, t("book.club.intro", { count: differences.length })), differences];
}
