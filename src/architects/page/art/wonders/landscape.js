/** Skies, water and plants, shared by the wonders' scenery. Distant things have no outline. */

import { line, rod, shadow, shape, solid, tint } from "../brushes.js";
import { at, flipped, group, moved, paired, repeated, shifted, turned } from "../compose.js";
import { clay, gold, leaf, marble, paper, red, skin, wood } from "../palette.js";
import { oval, rect } from "../paths.js";

/** How far the scenery extends left and right of x = 0, and the sky above y = 0, in SVG units. */
export const REACH = 480;

const BANDS_PER_COLOUR = 8;

/** @type {(from: string, to: string, share: number) => string} */
function blend(from, to, share) {
  const channels = repeated(3, (i) => {
    const [a, b] = [from, to].map((hex) => Number.parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16));
    const mixed = Math.round(a + (b - a) * share);
    return mixed.toString(16).padStart(2, "0");
  });
  return `#${channels}`;
}

/**
 * The sky as bands of colour that imitate a gradient, down to a horizon at y = 200.
 * @param {string[]} colours From the top down.
 */
export function sky(colours) {
  const bands = BANDS_PER_COLOUR * (colours.length - 1);
  return repeated(bands + 1, (i) => {
    const step = i / BANDS_PER_COLOUR;
    const [from, to = from] = colours.slice(Math.floor(step));
    const y = Math.round((190 * i) / bands);
    const top = i ? y : -REACH;
    return tint(rect(-REACH, top, 2 * REACH, y + 30 - top), blend(from, to, step % 1));
  });
}

/** Flat ground or water from y down. @type {(y: number, colour: string) => string} */
export const level = (y, colour) => tint(rect(-REACH, y, 2 * REACH, 252 - y), colour);

/** @type {(y: number, swell: number, colour: string, opacity?: number) => string} */
export const hills = (y, swell, colour, opacity = 1) =>
  tint(
    `M${-REACH} ${y}q80 ${2 * swell} 160 0${"t160 0".repeat(REACH / 80 - 1)}V252H${-REACH}z`,
    colour,
    opacity,
  );

/** @type {(x: number, y: number, r: number, colour?: string) => string} */
export const sun = (x, y, r, colour = "#fff6cf") =>
  `<g data-sun="">${group(
    tint(oval(x, y, r * 2), colour, 0.16),
    tint(oval(x, y, r * 1.45), colour, 0.28),
    tint(oval(x, y, r), colour),
  )}</g>`;

/** @type {(x: number, y: number, scale: number, opacity?: number, colour?: string) => string} */
export const cloud = (x, y, scale, opacity = 0.75, colour = paper) =>
  at(x, y, scale, tint("M-30 0q-1-7 9-7 1-9 11-7 6-10 16-4 5 3 5 8 10-3 12 5 8 0 8 5z", colour, opacity));

/** @type {(x: number, y: number, colour?: string) => string} */
export const birds = (x, y, colour = wood.shade) =>
  shifted(x, y, line("M0 0q3-3 5 1 2-4 5-2M14-8q2-2 4 1 2-3 4-2M17 5q2-2 3 1 2-3 4-1", colour, 1));

/** A row of ripples. @type {(x: number, y: number, count: number, colour: string) => string} */
export const ripples = (x, y, count, colour) => line(`M${x} ${y}${"q4 3 8 0".repeat(count)}`, colour, 1.2);

/**
 * Path data for a scalloped mass of leaves or foam.
 * @type {(x: number, y: number, rx: number, ry: number) => string}
 */
export function foliage(x, y, rx, ry) {
  const lobes = Math.max(7, Math.round((rx + ry) / 2.4));
  const bulge = Math.min(4.5, ry * 0.7);
  /** @type {(i: number, swell: number) => string} */
  const point = (i, swell) => {
    const angle = (2 * Math.PI * i) / lobes + x;
    const [across, down] = [(rx + swell) * Math.cos(angle), (ry + swell) * Math.sin(angle)];
    return `${(x + across).toFixed(1)} ${(y + down).toFixed(1)}`;
  };
  return `M${point(0, 0)}${repeated(lobes, (i) => `Q${point(i + 0.5, bulge)} ${point(i + 1, 0)}`)}z`;
}

/** @type {(x: number, y: number, rx: number, ry: number, blossom?: string) => string} */
export const bush = (x, y, rx, ry, blossom) =>
  group(
    solid(
      foliage(x, y, rx, ry),
      leaf.shade,
      tint(foliage(x - 1, y - ry * 0.2, rx * 0.8, ry * 0.68), leaf.base),
      tint(foliage(x - rx * 0.3, y - ry * 0.45, rx * 0.3, ry * 0.2), leaf.light),
    ),
    blossom
      ? line(`M${x - rx * 0.6} ${y + 1}h.1m${rx * 0.55} 2h.1m${rx * 0.3}-6h.1m${rx * 0.35} 4h.1`, blossom, 3)
      : "",
  );

/** A palm tree that leans right. It is about 55 units tall, with its base at the origin. */
export function palm() {
  const frond = "M0 0C5-9 17-10 24 1L19-1l-1 2-4-3-1 3-4-3-2 3z";
  const fan = group(
    turned(38, shape(frond, leaf.shade)),
    turned(-48, at(0, 0, 0.85, shape(frond, leaf.light))),
    turned(-4, shape(frond, leaf.base)),
  );
  return group(
    solid("M-3 0Q-3-24 4-42l3 1Q2-22 3 0z", wood.light, line("M-2-7h4m-4-7h4m-3-7h4m-2-7h3", wood.base, 1)),
    moved("translate(5.5 -42)rotate(8)", fan, flipped(fan), shape(oval(0, 1.5, 2.6), clay.base)),
  );
}

/** @type {(x: number, y: number, scale: number) => string} */
export const cypress = (x, y, scale) =>
  at(
    x,
    y,
    scale,
    tint(rect(-1, -5, 2, 6), wood.shade),
    tint("M0-52C6-38 10-12 4-3h-8C-10-12-6-38 0-52z", leaf.shade),
    tint("M0-52C1-36 1-18-4-3-10-12-6-38 0-52z", leaf.base),
  );

/** A sailing galley about 50 units long, with its waterline at the origin. */
export const galley = () =>
  group(
    line("M0-5v-32M0-35-20-8M0-35 19-7", wood.shade, 0.8),
    solid(
      "M-13-32h26q5 11 0 21h-26q5-10 0-21z",
      paper,
      tint("M-8-32h5q5 11 0 21h-5q5-10 0-21zM3-32h5q5 11 0 21H3q5-10 0-21z", red.base),
    ),
    solid(
      "M-22-17q-1 11 10 11h28q5-1 6-7h3q0 9-3 11l4 2h-39Q-29-3-25-16z",
      wood.base,
      line("M-17-4h36", gold.base, 1.2),
    ),
    line("M-8-2l-3 5m9-5-3 5m9-5-3 5m9-5-3 5", wood.shade, 0.9),
  );

/** A flame about 20 units tall, with its base at the origin. */
export const flame = () =>
  solid(
    "M-6 0C-12-6-7-10-7-15l4 4Q-4-18 2-23q-1 7 4 11l2-4C11-8 11-4 6 0z",
    "#f5822f",
    tint("M-4 0C-8-5-2-8 0-14 2-8 8-5 4 0z", gold.light),
  );

/** A bowl of fire on a stand, about 36 units tall. */
export const brazier = () =>
  group(
    at(0, -18, 0.75, flame()),
    paired(rod("M2-13q0 7 4 12", gold.shade, 1.2, 0.9)),
    shape("M-9-19H9q-2 7-9 7t-9-7z", gold.base),
  );

/** @type {(x: number, y: number, scale: number) => string} */
export const house = (x, y, scale) =>
  at(
    x,
    y,
    scale,
    tint(rect(-7, -9, 14, 12), paper),
    tint(rect(3, -9, 4, 12), marble.base),
    tint("M-9-9l3-4h12l3 4z", clay.light),
    tint(rect(-4, -5, 3, 4), wood.base),
  );

export const camel = () =>
  tint("M-9 0v-8q-2-6 3-8 3-6 7-1l4 3q3 0 3-6l5 1v2l-3 1q0 6-6 7v9H2.5v-8h-8L-7.5 0z", clay.shade, 0.7);

/** A tiny person, to show how large the wonder is. @type {(x: number, y: number, robe: string) => string} */
export const visitor = (x, y, robe) =>
  shifted(
    x,
    y,
    shadow(oval(1, 0, 5, 1.2)),
    tint("M-3.4 0-2.4-8q2.4-2 4.8 0l1 8z", robe),
    tint(oval(0, -11, 2.2), skin.shade),
    tint("M-2.4-11a2.4 2.6 0 0 1 4.8 0z", wood.shade),
  );
