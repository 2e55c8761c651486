/** Sprites: small pictures that move over a wonder's close-up, and those that any stage uses. */

import { tint } from "../../../art/brushes.js";
import { group, repeated, turned } from "../../../art/compose.js";
import { gold, marble, paper } from "../../../art/palette.js";
import { oval, star } from "../../../art/paths.js";
import { FRAME } from "../../../art/wonders/index.js";
import { spriteArt } from "../../../art/wonders/layers.js";
import { withProps } from "../../../kit/drawing/draw.js";

/** @import { Motion } from "../motion.js" */

/**
 * @typedef {object} Sprite It is hidden until its animation starts, and then stays as the last frame leaves it.
 * @property {string} art SVG markup, drawn around the origin.
 * @property {number} x Where that origin is, in the units of the wonder's picture.
 * @property {number} y
 * @property {number} at When it starts, in milliseconds.
 * @property {number} ms
 * @property {PropertyIndexedKeyframes} frames Only `transform` and `opacity`, which need no repainting.
 * @property {KeyframeAnimationOptions} [timing]
 * @property {boolean} [behind] It goes between the scenery and the wonder.
 */

/** A transform in the picture's units. A sprite's box is 100 units wide, so 1% is one unit. */
export const pose = (x = 0, y = 0, scale = 1, degrees = 0) =>
  `translate(${x}%, ${y}%) rotate(${degrees}deg) scale(${scale})`;

/** A number from 0 to 1 that looks random, and is always the same for `index`. @param {number} index */
export const scatter = (index) => (Math.sin(index * 91.7 + 1) * 437.5 + 500) % 1;

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
export const several = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The CSS that puts an element at a point of the wonder's picture. @type {(x: number, y: number) => object} */
export const placedAt = (x, y) => ({
  left: `${((x - FRAME.left) / FRAME.width) * 100}%`,
  top: `${(y / FRAME.height) * 100}%`,
});

/** @type {(motion: Motion, sprite: Sprite) => Child} */
export function drawSprite(motion, { art, x, y, at, ms, frames, timing }) {
  const options = { delay: at, fill: /** @type {const} */ ("forwards"), ...timing };
  const oncreate = (/** @type {Element} */ element) => motion.play(element, frames, ms, options);
  return withProps(spriteArt(art), { class: "sprite", style: placedAt(x, y), oncreate });
}

/** A soft ball of light. @type {(radius: number, colour?: string) => string} */
export const halo = (radius, colour = gold.light) =>
  repeated(7, (i) => tint(oval(0, 0, (radius * (7 - i)) / 7), colour, 0.09 + i * 0.03));

/** Rays of light that fade towards their ends. @type {(length: number, colour?: string) => string} */
export const rays = (length, colour = "#fff6cf") =>
  repeated(12, (ray) =>
    turned(
      ray * 30,
      repeated(4, (i) => {
        const reach = (length * (i + 2)) / 5;
        return tint(`M0 0l${reach} ${-reach / 8}q${reach / 40} ${reach / 8} 0 ${reach / 4}z`, colour, 0.2);
      }),
    ),
  );

const SPARKLE = group(tint(star(0, 0, 10, 2.4, 4), gold.light), tint(star(0, 0, 6.5, 1.6, 4), paper));
const LOBES = [oval(-9, 1, 8), oval(0, -5, 10), oval(10, 1, 7.5), oval(0, 3, 9, 6)].join("");
const DUST = group(tint(LOBES, marble.shade), `<g transform="translate(-1 -2)">${tint(LOBES, paper)}</g>`);

/** @type {(x: number, y: number, at: number, size?: number) => Sprite} */
export const sparkle = (x, y, at, size = 1) => ({
  art: SPARKLE,
  x,
  y,
  at,
  ms: 620,
  frames: { transform: [pose(0, 0, 0), pose(0, -4, size, 45), pose(0, -8, 0, 90)], opacity: [1, 1, 1] },
});

/** Clouds that roll outwards from a line on the ground. @type {(left: number, width: number, y: number, at: number) => Sprite[]} */
export function dust(left, width, y, at) {
  const count = Math.max(4, Math.round(width / 26));
  return several(count, (i) => {
    const side = (2 * i) / (count - 1) - 1;
    const size = 0.8 + 0.4 * scatter(i) + 0.3 * Math.abs(side);
    const transform = [pose(0, 0, 0.2), pose(side * 16, -5, size), pose(side * 28, -13, size * 1.2)];
    const x = left + (width * i) / (count - 1);
    return {
      art: DUST,
      x,
      y,
      at: at + 70 * scatter(i + 9),
      ms: 760,
      frames: { transform, opacity: [1, 0.95, 0] },
    };
  });
}
