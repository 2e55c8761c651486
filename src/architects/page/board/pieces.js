/** The game's pieces as elements: the art, with its words and numbers laid on top. */

import { costShapes } from "../art/cost-shapes.js";
import {
  cardBack,
  cardFace,
  cardIcon,
  effectIcon,
  markArt,
  stageAnchors,
  tokenArt,
  wonderArt,
} from "../art/index.js";
import { GAME_DATA } from "../kit/constants.js";
import { h, pure, withProps } from "../kit/drawing/draw.js";
import { colourOf } from "../kit/game-data.js";
import { isSimple, t } from "../kit/i18n.js";
import "./pieces.css";

/** @import { Counts } from "../kit/server/protocol.js" */

/** Props that name an icon, for screen readers and as a tooltip. @param {string} label */
export const labelled = (label) => ({ role: "img", "aria-label": label, title: label });

/**
 * Expands counts into a list in the order of `kinds`: `{wood: 2}` gives `["wood", "wood"]`.
 * @param {Counts} counts
 * @param {string[]} [kinds]
 */
export function spread(counts, kinds = GAME_DATA.cards) {
  return kinds.flatMap((kind) => Array.from({ length: counts[kind] ?? 0 }, () => kind));
}

/** @param {string} kind */
export function card(kind) {
  const word = h("span", { class: "art-card-word" }, t(`card.${kind}`));
  return h("span", { class: "card", "data-card": kind }, cardFace(kind), word);
}

/** @param {string} deck */
export function faceDown(deck) {
  return h("span", { class: "card" }, cardBack(deck));
}

/**
 * The smallest form of a card: just its icon, on a background of the card's colour.
 * @param {string} kind
 */
export function tile(kind) {
  const props = { class: "tile", "data-card": kind, "data-colour": colourOf(kind) };
  return h("span", { ...props, ...labelled(t(`card.${kind}`)) }, cardIcon(kind));
}

/** @param {string} name */
export function token(name) {
  return h("span", { class: "token", "data-token": name, ...labelled(t(`token.${name}`)) }, tokenArt(name));
}

/**
 * A number of points, drawn inside a laurel wreath.
 * @param {number | string} points
 */
export function laurel(points) {
  return h("span", { class: "laurel" }, markArt("laurel"), h("b", null, points));
}

/**
 * An icon with a count.
 * @param {string} name Sets `data-stat`, and selects the label's translation key, `board.stat.NAME`.
 * @param {Child} icon
 * @param {number} count
 */
export function stat(name, icon, count) {
  const label = t(`board.stat.${name}`, { count });
  return h("span", { class: "stat", "data-stat": name, ...labelled(label) }, icon, h("b", null, count));
}

/**
 * @param {string} wonder
 * @param {string} stage
 */
export function stageData(wonder, stage) {
  const place = GAME_DATA.stages.indexOf(stage);
  const { points, effect } = GAME_DATA.wonders[wonder];
  return { points: points[place], effect: effect[place] };
}

/**
 * A stage's cost and reward in words: "2 different resources, for 3 points".
 * @param {string} wonder
 * @param {string} stage
 */
export function stageWords(wonder, stage) {
  const { points, effect } = stageData(wonder, stage);
  const params = { cost: t(`stage.${stage}.cost`), points: t("board.stat.points", { count: points }) };
  return t(effect ? "spoken.stage.effect" : "spoken.stage", params);
}

/**
 * A small label that shows a stage's cost, points and effect icon.
 * @param {string} wonder
 * @param {string} stage
 */
export function stageTag(wonder, stage) {
  const { points, effect } = stageData(wonder, stage);
  const cost = isSimple() ? costShapes(stage) : t(`stage.${stage}`);
  const parts = [h("b", null, cost), h("i", null, points), effect && effectIcon(wonder)];
  const naming = { role: "img", "aria-label": stageWords(wonder, stage) };
  return h("span", { class: "stage-tag", "data-tag": stage, ...naming }, parts);
}

/**
 * A picture of a partly built wonder, with a cost label on each unbuilt stage.
 * @type {(wonder: string, built: string[], open: string[]) => Child}
 */
export const wonderPicture = pure((wonder, built, open) => {
  const tags = Object.entries(stageAnchors(wonder)).map(([stage, { x, y }]) => {
    const place = { class: open.includes(stage) && "open", style: { "--x": x, "--y": y } };
    return !built.includes(stage) && withProps(stageTag(wonder, stage), place);
  });
  const frame = h("span", { class: "picture-frame" }, wonderArt(wonder, { built }), tags);
  return h("span", { class: "picture", "data-wonder": wonder, "aria-hidden": true }, frame);
});

/** A progress bar with one segment for each stage. `built` is the number of filled segments. */
export const stagePips = pure((/** @type {number} */ built) => {
  const label = t("board.stat.stages", { count: built, total: GAME_DATA.stages.length });
  const pips = GAME_DATA.stages.map((_, place) => h("i", { class: place < built && "built" }));
  return h("span", { class: "pips", ...labelled(label) }, pips);
});

/**
 * A stage's cost as a row of slots: a tile for each card held, and a gap for each missing one.
 * @param {(string | null)[]} slots
 */
export function slotRow(slots) {
  const gap = h("span", { class: "tile gap", role: "img", "aria-label": t("board.gap") });
  const tiles = slots.map((kind) => (kind ? tile(kind) : gap));
  return h("span", { class: "slots" }, tiles);
}

/**
 * The side that each conflict token shows.
 * @param {{flipped: number, total: number}} conflict
 */
export const conflictSides = ({ flipped, total }) =>
  Array.from({ length: total }, (_, place) => (place < flipped ? "battle" : "peace"));

/** @param {{flipped: number, total: number}} conflict */
export const hornsToGo = ({ flipped, total }) =>
  flipped < total ? t("board.horns_to_go", { count: total - flipped }) : t("board.battle_due");
