/** The effects that the wonders' shows are made of. Times are in milliseconds from the show's start. */

import { line, tint } from "../../../art/brushes.js";
import { at as drawnAt, group, repeated, turned } from "../../../art/compose.js";
import { gold, lapis, leaf, paper, plum, red, sea, WONDER_TONES } from "../../../art/palette.js";
import { oval, rect } from "../../../art/paths.js";
import { flame, REACH, visitor } from "../../../art/wonders/landscape.js";
import { halo, pose, rays, scatter, several, sparkle } from "./sprites.js";

/** @import { Sprite } from "./sprites.js" */

export const SHOW_MS = 3800;

/** Repeats an animation of `ms` from `at` until the show ends. @type {(at: number, ms: number) => Pick<Sprite, "at" | "ms" | "timing">} */
export const looping = (at, ms) => ({
  at,
  ms,
  timing: { iterations: Math.ceil((SHOW_MS - at) / ms), easing: "linear" },
});

/** Darkens the scenery, so that light stands out. @type {(colour: string, opacity: number[]) => Sprite} */
export const nightfall = (colour, opacity) => ({
  // A small picture, scaled up, takes far less memory than one as large as the scenery.
  art: tint(rect(-50, -50, 100, 100), colour),
  x: 0,
  y: 0,
  at: 0,
  ms: 2000,
  frames: { opacity, transform: several(2, () => pose(0, 0, REACH / 50)) },
  behind: true,
});

/** Stars that twinkle in the night sky. @type {(from: number) => Sprite[]} */
export const stars = (from) =>
  several(14, (i) => ({
    ...sparkle(440 * scatter(i) - 220, 260 * scatter(i + 50) - 170, 0, 0.5),
    ...looping(from + i * 70, 1100),
    behind: true,
  }));

/** Something that grows from nothing, a little too far, and stays. @type {(art: string, x: number, y: number, at: number) => Sprite} */
export const springUp = (art, x, y, at) => ({
  art,
  x,
  y,
  at,
  ms: 520,
  frames: { transform: [pose(0, 0, 0, -40), pose()], opacity: [1, 1] },
  timing: { easing: "cubic-bezier(.3,1.7,.6,1)" },
});

/** A burst of light. @type {(x: number, y: number, at: number, radius: number) => Sprite} */
export const flash = (x, y, at, radius) => ({
  art: halo(50, "#fff6cf"),
  x,
  y,
  at,
  ms: 900,
  frames: { transform: [pose(0, 0, 0.1), pose(0, 0, radius / 50)], opacity: [1, 1, 0] },
});

/** Slowly turning rays behind the wonder. @type {(x: number, y: number, at: number, colour?: string) => Sprite} */
export const sunburst = (x, y, at, colour) => ({
  art: rays(150, colour),
  x,
  y,
  at,
  ms: SHOW_MS - at,
  frames: {
    transform: [pose(0, 0, 0.2), pose(0, 0, 2, 8), pose(0, 0, 2.3, 50)],
    opacity: [0, 1, 1],
    offset: [0, 0.2],
  },
  timing: { easing: "linear" },
  behind: true,
});

/** A fire that flares up and flickers, with sparks. @type {(x: number, y: number, at: number, size: number) => Sprite[]} */
export function blaze(x, y, at, size) {
  const flicker = [pose(0, 0, 1, -3), pose(0, 0, 1.16, 2), pose(0, 0, 0.96, 4), pose(0, 0, 1, -3)];
  const sparks = several(3, (i) => ({
    art: tint(oval(0, 0, 1.4), gold.light),
    x,
    y: y - 14 * size,
    ...looping(at + i * 260, 800),
    frames: { transform: [pose(), pose((i - 1) * 9 * size, -26 * size)], opacity: [1, 1, 0] },
  }));
  const fire = { art: drawnAt(0, 0, size, flame()), x, y, ...looping(at, 420) };
  return [
    springUp(halo(22 * size), x, y - 9 * size, at),
    { ...fire, frames: { transform: flicker, opacity: [1, 1] } },
    ...sparks,
  ];
}

/**
 * Something that travels by (`across`, `down`), in `hops` leaps of `height`.
 * @param {Pick<Sprite, "art" | "x" | "y" | "at" | "ms" | "behind">} sprite
 * @param {{across: number, down?: number, hops?: number, height?: number, grow?: number}} way
 * @returns {Sprite}
 */
export function travelling(sprite, { across, down = 0, hops = 1, height = 0, grow = 1 }) {
  const steps = hops * 8;
  const transform = several(steps + 1, (step) => {
    const [part, hop] = [step / steps, ((step % 8) / 8) * Math.PI];
    const tilt = -Math.sign(across) * Math.sin(2 * hop) * Math.min(height, 12);
    return pose(across * part, down * part - height * Math.sin(hop), 1 + (grow - 1) * part, tilt);
  });
  return {
    ...sprite,
    frames: { transform, opacity: [0, ...several(9, () => 1)] },
    timing: { easing: "linear" },
  };
}

/** Petals or leaves that drift down over everything. @type {(arts: string[], at: number) => Sprite[]} */
export const shower = (arts, at) =>
  several(20, (i) => ({
    art: arts[i % arts.length],
    x: 380 * scatter(i) - 190,
    y: 150 * scatter(i + 30) - 130,
    at: at + i * 55,
    ms: 2300,
    frames: {
      transform: several(5, (step) =>
        pose((step % 2) * 14 + step * 5, step * 48, 1, step * 80 * (i % 2 || -1)),
      ),
      opacity: [0, 1, 1, 1, 1, 0],
    },
    timing: { easing: "linear" },
  }));

/** People who jump for joy at the wonder's foot. @returns {Sprite[]} */
export function crowd() {
  const robes = [red.base, paper, lapis.base, gold.base, plum.base, leaf.base, sea.base];
  return several(14, (i) => {
    const arms = line("M-2-7l-4-6M2-7l4-6", "#d28e62", 1.3);
    const frames = {
      transform: [pose(), pose(0, -6), pose()],
      opacity: [1, 1],
      easing: ["ease-out", "ease-in"],
    };
    const x = (i % 2 || -1) * (44 + i * 9 + 8 * scatter(i));
    const art = drawnAt(0, 0, 1.25, arms, visitor(0, 0, robes[i % robes.length]));
    return { art, x, y: 253, ...looping(0, 380 + 160 * scatter(i + 3)), frames };
  });
}

const BURSTS = [
  [-98, 34],
  [104, 10],
  [-40, -62],
  [205, 70],
  [70, -105],
  [-210, 50],
  [112, 62],
];

/** @type {(wonder: string, count: number) => Sprite[]} */
export function fireworks(wonder, count) {
  const colours = [gold.light, WONDER_TONES[wonder].light, red.light];
  return BURSTS.slice(0, count).map(([x, y], i) => {
    const colour = colours[i % colours.length];
    const spoke = group(
      line("M0-20v-14", colour, 2),
      line("M0-40v-.1", paper, 3.2),
      turned(11, line("M0-11v-7M0-26v-.1", paper, 1.6)),
    );
    const transform = [pose(0, 0, 0.05), pose(0, 0, 0.9), pose(0, 8, 1.05)];
    const art = repeated(16, (ray) => turned(ray * 22.5, spoke));
    return {
      art,
      x,
      y,
      at: 1400 + i * 240,
      ms: 1150,
      frames: { transform, opacity: [1, 1, 0] },
      behind: true,
    };
  });
}
