/** Puts a wonder together from its five pieces, each either built or still in scaffolding. */
import { alexandria } from "./alexandria.js";
import { babylon } from "./babylon.js";
import { ephesus } from "./ephesus.js";
import { giza } from "./giza.js";
import { halicarnassus } from "./halicarnassus.js";
import { olympia } from "./olympia.js";
import { rhodes } from "./rhodes.js";
import { pale, scaffold } from "./scaffolding.js";

/**
 * @typedef {object} Piece The part of a wonder's picture that shows one stage.
 * @property {string} stage
 * @property {() => string} draw
 * @property {[x: number, y: number]} anchor The centre of the stage's label.
 * @property {import("./scaffolding.js").Bay[]} bays Where to draw scaffolding until the stage is built.
 * @property {() => string} [glow] Light that is drawn behind the piece once it is built.
 *
 * @typedef {object} Wonder
 * @property {() => string} scenery
 * @property {Piece[]} pieces In drawing order, from back to front.
 */

/** The viewBox. Wonders are centred on x = 0, so that one half can be mirrored to make the other. */
export const FRAME = { left: -150, width: 300, height: 250 };
export const WONDER_CANVAS = {
  kind: "wonder",
  viewBox: `${FRAME.left} 0 ${FRAME.width} ${FRAME.height}`,
  outline: 1.3,
};

/** @type {Record<string, Wonder>} */
export const WONDER_DRAWINGS = { alexandria, babylon, ephesus, giza, halicarnassus, olympia, rhodes };

/**
 * How to draw the scenery and each piece, from back to front.
 * @param {Wonder} wonder
 * @param {readonly string[]} built
 * @param {boolean} scenery
 */
export function wonderParts(wonder, built, scenery) {
  /** @type {Record<string, () => string>} */
  const parts = scenery ? { scenery: () => `<g data-scenery="">${wonder.scenery()}</g>` } : {};
  for (const { stage, draw, bays, glow } of wonder.pieces) {
    const standing = built.includes(stage);
    const body = () => (standing ? (glow?.() ?? "") + draw() : pale(draw()) + bays.map(scaffold).join(""));
    parts[`${stage} ${standing}`] = () => `<g data-stage="${stage}" data-built="${standing}">${body()}</g>`;
  }
  return parts;
}
