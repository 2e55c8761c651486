/** Walls, steps, columns and carvings, shared by the buildings. Light comes from the left. */
import { at, line, oval, paired, pen, rect, shadow, shape, solid, times, tint } from "../draw.js";
import { gold, marble, paper } from "../palette.js";

/** @typedef {import("../palette.js").Tone} Tone */

/**
 * A step or a cornice, centred on x = 0.
 * @type {(half: number, top: number, height: number, tone: Tone) => string}
 */
export const slab = (half, top, height, tone) =>
  solid(
    rect(-half, top, 2 * half, height),
    tone.base,
    tint(rect(-half, top, 2 * half, height * 0.45), tone.light),
    shadow(rect(half * 0.72, top, half * 0.28, height), 0.16),
  );

/**
 * The joints of a wall centred on x = 0, which may taper.
 * @param {{top: number, bottom: number, topHalf: number, bottomHalf?: number, rows: number}} wall
 * @param {string} colour
 */
export function joints({ top, bottom, topHalf, bottomHalf = topHalf, rows }, colour) {
  const height = (bottom - top) / rows;
  const length = height * 2.2;
  const path = times(rows, (row) => {
    const half = topHalf + ((bottomHalf - topHalf) * row) / rows;
    const y = (top + row * height).toFixed(1);
    const blocks = Math.floor((2 * half - 3) / length + (row % 2 ? 0.5 : 0));
    const uprights = times(blocks, (i) => {
      const x = -half + (i + (row % 2 ? 0.5 : 1)) * length;
      return `M${x.toFixed(1)} ${y}v${height.toFixed(1)}`;
    });
    return (row ? `M${-half.toFixed(1)} ${y}h${(2 * half).toFixed(1)}` : "") + uprights;
  });
  return line(path, colour, 0.6);
}

/**
 * A painted band with a Greek key, centred on x = 0.
 * @type {(half: number, top: number, colour: string) => string}
 */
export function keyBand(half, top, colour) {
  const keys = Math.floor((2 * half - 4) / 9);
  const pattern = `M${-keys * 4.5} ${top + 6.5}${"v-4.5h6v2.5h-3v2h6".repeat(keys)}`;
  return shape(rect(-half, top, 2 * half, 8.5), colour) + line(pattern, gold.light, 0.9);
}

/**
 * An Ionic column with a gilded capital.
 * @type {(x: number, top: number, height: number, half: number) => string}
 */
export function column(x, top, height, half) {
  const neck = half * 0.82;
  const scroll = half * 0.46;
  return at(
    x,
    top,
    1,
    pen(
      1.1,
      solid(
        `M${-neck} 3H${neck}L${half} ${height}H${-half}z`,
        marble.light,
        tint(`M${neck * 0.35} 3H${neck}L${half} ${height}H${half * 0.35}z`, marble.shade),
        line(`M${-neck * 0.35} 8L${-half * 0.35} ${height - 5}`, marble.shade, 0.8),
      ),
      shape(rect(-half - 2, height - 4, 2 * half + 4, 4), gold.base),
      shape(rect(-half - 1, 0, 2 * half + 2, 4.5), gold.base),
      paired(shape(oval(half + 0.5, scroll + 1, scroll), gold.light)),
    ),
  );
}

/** A robed statue about 30 tall, standing on the origin. @param {Tone} tone */
export const statue = (tone) =>
  pen(
    0.9,
    shape("M-3-23-8-17l-3-6-2 1 4 9 6-5z", tone.base),
    solid(
      "M-4-23h8q3 2 2.5 10L4-12 6 0H-6l2.5-14z",
      tone.light,
      tint("M4-23q3 2 2.5 10L4-12 6 0H1q2-12 0-23z", tone.base),
      line("M-3.5-14 4-21M-1.5-11l-1 10", tone.shade, 0.7),
    ),
    shape(oval(0, -26, 3, 3.4), tone.light),
  );

/** A seated lion about 24 tall that faces right. @param {Tone} tone */
export const lion = (tone) =>
  pen(
    1,
    line("M-10-2q-7-2-4-10", undefined, 1.4),
    shape("M-11 0q-2-10 9-14l9 2v9q3 0 3 3z", tone.base),
    line("M-6-7q6-1 5 4l2 3M3-7v7", undefined, 0.8),
    shape("M3-25q7-1 8 6 1 7-5 11-3-1-4-3-5 0-5-4-2-8 6-10z", tone.shade),
    shape("M4-20q3-4 7-1l3 2v3l-5 2q-5-1-5-6z", tone.light),
    line("M9-19h.1", undefined, 1.3),
  );

/** A sparkle. @type {(x: number, y: number, scale: number) => string} */
export const glint = (x, y, scale) => at(x, y, scale, tint("M0-6Q1-1 6 0 1 1 0 6-1 1-6 0-1-1 0-6z", paper));
