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
 * @typedef {object} Piece
 * @property {string} stage
 * @property {() => string} draw
 * @property {[x: number, y: number]} anchor The centre of its label.
 * @property {import("./scaffolding.js").Bay[]} bays Where scaffolding stands until it is built.
 * @property {() => string} [glow] Light that it gives off once built, drawn behind it.
 *
 * @typedef {object} Wonder
 * @property {() => string} scenery
 * @property {Piece[]} pieces From the back of the picture to the front.
 */

/** Wonders are drawn about x = 0, so that a half can be mirrored. */
export const FRAME = { left: -150, width: 300, height: 250 };

export const STAGES = ["2-different", "2-same", "3-different", "3-same", "4-different"];

/** @type {Record<string, Wonder>} */
export const WONDER_DRAWINGS = { alexandria, babylon, ephesus, giza, halicarnassus, olympia, rhodes };

/**
 * @param {Wonder} wonder
 * @param {readonly string[]} built
 * @param {boolean} scenery
 */
export function drawWonder(wonder, built, scenery) {
  const pieces = wonder.pieces.map(({ stage, draw, bays, glow }) => {
    const standing = built.includes(stage);
    const body = standing ? (glow?.() ?? "") + draw() : pale(draw()) + bays.map(scaffold).join("");
    return `<g data-stage="${stage}" data-built="${standing}">${body}</g>`;
  });
  return (scenery ? `<g data-scenery="">${wonder.scenery()}</g>` : "") + pieces.join("");
}
