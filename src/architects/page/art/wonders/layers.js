/** A wonder as separate pictures that lie on top of each other, so that each can be moved on its own. */

import { named, render } from "../render.js";
import { WONDER_CANVAS, WONDER_DRAWINGS } from "./index.js";
import { pale } from "./scaffolding.js";

const SPRITE = { kind: "sprite", viewBox: "-50 -50 100 100", outline: 1.3 };

/**
 * The scenery, and the pieces from back to front: each in colour, as an outline, and as the light behind it.
 * @param {string} name
 */
export function wonderLayers(name) {
  const { scenery, pieces } = named(WONDER_DRAWINGS, name);
  /** @type {(part: string, draw: () => string) => () => import("../../kit/drawing/vdom.js").VNode} */
  const layer = (part, draw) => () => render(WONDER_CANVAS, `${name} layer ${part}`, draw);
  return {
    scenery: layer("scenery", scenery),
    pieces: pieces.map(({ stage, draw, glow, bays }) => ({
      stage,
      bays,
      coloured: layer(stage, draw),
      outline: layer(`${stage} outline`, () => pale(draw())),
      glow: glow && layer(`${stage} glow`, glow),
    })),
  };
}

/** A picture of anything drawn around the origin, in the wonders' units. @param {string} markup */
export const spriteArt = (markup) => render(SPRITE, markup, () => markup);
