/**
 * The game's pictures, looked up by the names that the game engine uses. An unknown name throws.
 *
 * Each function returns the VNode of an `<svg class="art art-KIND">`, hidden from screen readers and sized by
 * art.css. The pictures hold no text: callers lay text on top. The home page's panorama is in hero.js.
 */
import { GAME_DATA } from "../kit/constants.js";
import { AVATARS } from "./avatars.js";
import { CARD_ICONS } from "./card-icons.js";
import { back, face } from "./cards.js";
import { CAT_POSES, CAT_REACTIONS } from "./cat.js";
import { EFFECTS } from "./effect-icons.js";
import { EMBLEMS } from "./emblems.js";
import { GLYPH_PATHS } from "./glyphs.js";
import { CONFLICT_SIDES, MARKS } from "./marks.js";
import { named, render, renderParts } from "./render.js";
import { TOKENS } from "./tokens.js";
import { FRAME, WONDER_CANVAS, WONDER_DRAWINGS, wonderParts } from "./wonders/index.js";

const CARD = { kind: "card", viewBox: "0 0 100 140", outline: 2 };
const GLYPH = { kind: "glyph", viewBox: "0 0 24 24", outline: 2, colour: "currentColor" };

/**
 * Returns a function that looks up a name in `drawings` and renders it as a square picture.
 * @param {string} kind The `<svg>` gets the CSS class `art-KIND`.
 * @param {string} family A cache key prefix, since two sets of drawings may use the same name.
 * @param {Record<string, () => string>} drawings
 * @returns {(name: string) => import("../kit/drawing/vdom.js").VNode}
 */
function squares(kind, family, drawings) {
  const canvas = { kind, viewBox: "-32 -32 64 64", outline: 2.2 };
  return (name) => render(canvas, `${family} ${name}`, named(drawings, name));
}

export const avatarArt = squares("avatar", "avatar", AVATARS);
export const cardIcon = squares("icon", "card", CARD_ICONS);
export const catArt = squares("cat", "cat", CAT_POSES);
export const conflictArt = squares("icon", "conflict", CONFLICT_SIDES);
export const effectIcon = squares("icon", "effect", EFFECTS);
export const markArt = squares("icon", "mark", MARKS);
export const reactionArt = squares("reaction", "reaction", CAT_REACTIONS);
export const tokenArt = squares("token", "token", TOKENS);
export const wonderEmblem = squares("icon", "emblem", EMBLEMS);

/** A card's face, with a blank band for the name at 74% to 95% of the height. @param {string} card */
export const cardFace = (card) => render(CARD, `face ${card}`, () => face(card));

/** @param {string} deck */
export const cardBack = (deck) => render(CARD, `back ${deck}`, () => back(deck));

/** A line icon in `currentColor`. @param {string} name */
export const glyphArt = (name) => render(GLYPH, name, () => `<path d="${named(GLYPH_PATHS, name)}"/>`);

/**
 * A wonder with the stages in `built` (by default all five) in colour and the rest in scaffolding.
 * Each stage is a `<g data-stage="2-same" data-built="true|false">`.
 * @param {string} name
 * @param {{built?: readonly string[], scenery?: boolean}} [options]
 */
export function wonderArt(name, { built = GAME_DATA.stages, scenery = true } = {}) {
  return renderParts(WONDER_CANVAS, name, wonderParts(named(WONDER_DRAWINGS, name), built, scenery));
}

/**
 * The centre of each stage's label, as fractions of the picture's width and height.
 * In a picture 130 px tall, labels of 52 × 21 px (70 wide with an effect icon) fit without overlapping.
 * @param {string} name
 * @returns {Record<string, {x: number, y: number}>}
 */
export function stageAnchors(name) {
  const anchors = named(WONDER_DRAWINGS, name).pieces.map(({ stage, anchor: [x, y] }) => [
    stage,
    { x: (x - FRAME.left) / FRAME.width, y: y / FRAME.height },
  ]);
  return Object.fromEntries(anchors);
}
