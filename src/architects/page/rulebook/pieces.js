/** Small labelled pictures that the rules, the player aid and the score pad share. */

import { costShapes } from "../art/cost-shapes.js";
import { cardBack, cardFace, cardIcon, conflictArt, markArt } from "../art/index.js";
import { GAME_DATA } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { FEWEST_SEATS, MOST_SEATS, WONDERS } from "../kit/game-data.js";
import { isSimple, t } from "../kit/i18n.js";
import { glyph } from "../ui/glyph.js";
import "./pieces.css";

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * A wonder's stages from the ground up.
 * @param {string} wonder
 */
export function stagesOf(wonder) {
  const { points, level, effect } = GAME_DATA.wonders[wonder];
  return GAME_DATA.stages
    .map((stage, at) => ({ stage, points: points[at], level: level[at], effect: effect[at] }))
    .sort((a, b) => a.level - b.level);
}

/**
 * A card's face with its name.
 * @param {string} card
 */
export function cardPiece(card) {
  return h("span", { class: "piece-card" }, cardFace(card), h("span", null, t(`card.${card}`)));
}

/** @param {string} deck */
export const backPiece = (deck) => h("span", { class: "piece-card" }, cardBack(deck));

/** @param {string} card */
export const namedIcon = (card) =>
  h("span", { role: "img", "aria-label": t(`card.${card}`) }, cardIcon(card));

/** @param {number | string} points */
export function pointsPiece(points) {
  const naming = { role: "img", "aria-label": t("book.points", { count: points }) };
  return h("span", { class: "piece-points", ...naming }, markArt("laurel"), h("b", null, points));
}

/**
 * A stage's cost, such as 3≠. The = or ≠ is drawn as an icon, because fonts draw those signs differently.
 * @param {string} stage
 */
export function costPiece(stage) {
  if (isSimple()) return h("span", { class: "piece-cost" }, costShapes(stage));
  const [count, kind] = stage.split("-");
  const naming = { role: "img", "aria-label": t(`stage.${stage}.cost`) };
  return h("span", { class: "piece-cost", ...naming }, count, glyph(kind === "same" ? "same" : "different"));
}

/**
 * The conflict tokens for this many players, all showing their peace side.
 * @param {number} players
 */
export function conflictPieces(players) {
  return times(GAME_DATA.conflict_tokens[players], () => conflictArt("peace"));
}

/** The game's numbers and tokens, as values for the placeholders in the rule book's sentences. */
export const QUOTED = {
  fewest: FEWEST_SEATS,
  most: MOST_SEATS,
  stages: GAME_DATA.stages.length,
  deck: sum(GAME_DATA.decks[WONDERS[0]]),
  central: sum(GAME_DATA.decks.central),
  tokens: sum(Object.values(GAME_DATA.progress_tokens)),
  row: GAME_DATA.row,
  blue: GAME_DATA.points["blue-3"],
  blue_cat: GAME_DATA.points["blue-cat"],
  victory: GAME_DATA.points.victory,
  cat: GAME_DATA.points.cat,
  // A club may have names of its own for the tokens.
  ...Object.fromEntries(
    Object.keys(GAME_DATA.progress_tokens).map((name) => [name, { key: `token.${name}` }]),
  ),
};

/**
 * Translates a sentence of the rule book, filling its placeholders from `QUOTED`.
 * @param {string} key
 */
export const rule = (key) => t(key, QUOTED);
