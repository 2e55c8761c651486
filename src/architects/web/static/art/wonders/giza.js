/** The Great Pyramid: five courses from the sphinx at its foot to a gilded cap. */
import {
  at,
  each,
  group,
  line,
  oval,
  paired,
  pen,
  rect,
  shadow,
  shape,
  solid,
  star,
  times,
  tint,
} from "../draw.js";
import { clay, gold, ink, lapis, marble, red, sand, sea, wood } from "../palette.js";
import { birds, cloud, palm, sky, sun } from "./landscape.js";
import { glint, joints } from "./masonry.js";

const APEX = 30;

/** Half the pyramid's width at a height. @param {number} y */
const half = (y) => Math.round((y - APEX) * 6.9) / 10;

/** Where the lit face meets the shaded one. @param {number} y */
const ridge = (y) => Math.round(half(y) * 4.5) / 10;

/** @type {(top: number, bottom: number) => string} */
const slice = (top, bottom) =>
  `M${-half(top)} ${top}H${half(top)}L${half(bottom)} ${bottom}H${-half(bottom)}z`;

/** @type {(top: number, bottom: number) => string} */
const shadedFace = (top, bottom) =>
  `M${ridge(top)} ${top}H${half(top)}L${half(bottom)} ${bottom}H${ridge(bottom)}z`;

/** Courses of blocks, with a painted band along the top. @type {(top: number, bottom: number, band: string) => string} */
function courses(top, bottom, band) {
  const paleBlocks = times(Math.round(half(top) / 14), (i) => {
    const y = top + 6 + ((i * 3) % 4) * ((bottom - top - 6) / 4);
    return rect(-half(top) + 6 + i * 19, y, 15, (bottom - top - 6) / 4);
  });
  return solid(
    slice(top, bottom),
    sand.base,
    tint(paleBlocks, sand.light, 0.75),
    joints({ top: top + 6, bottom, topHalf: half(top + 6), bottomHalf: half(bottom), rows: 4 }, sand.shade),
    tint(slice(top, top + 6), band),
    line(`M${-half(top)} ${top + 3}${"h2m6 0".repeat(Math.floor(half(top) / 4) + 1)}`, gold.light, 1.6),
    tint(shadedFace(top, bottom), clay.shade, 0.42),
    line(`M${ridge(top)} ${top}L${ridge(bottom)} ${bottom}`, ink, 0.9),
  );
}

/** Seen from the side, with its face turned to us. */
const sphinx = () =>
  pen(
    1.1,
    shape(rect(-42, -4, 80, 5), marble.base),
    solid(
      "M-38-4c-4-14 4-20 16-19l24 1 16-2q5 6 3 13h10q5 1 4 7z",
      sand.light,
      tint("M-38-4v-4H35v4z", sand.shade),
      line("M-26-16q10-1 9 7h6q3 1 3 5M6-15q0 5 5 4h10M29-7v3", ink, 0.9),
    ),
    at(
      11,
      -31,
      1,
      solid(
        "M-7-12Q0-16 7-12L15 4 8 8v8H-8V8l-7-4z",
        gold.base,
        line("M-9-7H9M-11-2.5h22M-13 2h26M-7 9H7M-7 13H7", lapis.base, 2),
      ),
      shape("M-6-7H6v7Q5 7 0 7T-6 0z", sand.light),
      shape("M-1.5 7h3l.5 6h-4z", lapis.shade),
      line("M-4.5-2.5h2.5M2-2.5h2.5M-1.5 3.5h3M0-1v2", ink, 0.9),
    ),
  );

const obelisk = () =>
  pen(
    1.1,
    solid(
      "M-5 0l1.5-38L0-44l3.5 6L5 0z",
      clay.light,
      tint("M0-44l3.5 6L5 0H1z", clay.base),
      line("M-1.5-32v3m0 4v1m0 4v4m0 4v2", wood.shade, 1.2),
    ),
    shape(rect(-7.5, -3, 15, 5), marble.base),
  );

const foot = () =>
  group(
    courses(190, 228, lapis.base),
    at(
      4,
      228,
      1,
      solid(
        "M-18 0l3-27h30l3 27z",
        marble.base,
        line("M-12-20v2m0 3v4m0 3v3M12-20v3m0 3v2m0 3v4", red.base, 1.6),
      ),
      shape("M-17-26l-2-6h38l-2 6z", sea.base),
      shape(rect(-7, -20, 14, 20), wood.shade),
      shadow("M-7-20H7v5H-3V0h-4z", 0.5),
    ),
    each([40, 62], (x) => at(x, 235, 1, obelisk())),
    at(-76, 237, 1.15, sphinx()),
  );

const wingedSun = () =>
  pen(
    1,
    paired(
      solid(
        "M5-4Q22-8 42-7 36 5 5 5z",
        sea.base,
        tint("M5-4Q22-8 42-7 24-1 5 0z", gold.light),
        line("M12 0l2 4m4-5 3 4m3-5 3 4m3-6 3 3", ink, 0.7),
      ),
    ),
    shape(oval(0, 0, 7), red.base),
  );

const eyeOfHorus = () =>
  group(
    pen(1.4, shape("M-13 0Q-1-10 12 0-1 6-13 0z", marble.light)),
    tint(oval(-1, -1.2, 3.6), lapis.shade),
    line("M-13-6Q-1-14 16-5M12 0h5M-3 4v8M0 4q8 10 14 6 2-3-2-4", lapis.shade, 1.8),
  );

const cap = () =>
  group(
    solid(
      slice(APEX, 74),
      gold.base,
      tint(`M0 ${APEX}-30 74h12z`, gold.light),
      tint(shadedFace(APEX, 74), gold.shade),
      line(`M0 ${APEX}L${ridge(74)} 74`, ink, 0.9),
    ),
    tint(star(-5, 62, 8, 4, 8), gold.shade),
    glint(0, APEX, 1.7),
  );

const camel = () =>
  tint("M-9 0v-8q-2-6 3-8 3-6 7-1l4 3q3 0 3-6l5 1v2l-3 1q0 6-6 7v9H2.5v-8h-8L-7.5 0z", clay.shade, 0.7);

const scenery = () =>
  group(
    sky(["#4fb0cc", "#b5e2d8", "#fde6a8"]),
    sun(-92, 58, 19),
    cloud(98, 62, 1.1),
    cloud(128, 84, 0.6),
    birds(-128, 112),
    tint("M76 190l42-58 42 58zM-158 190l32-42 32 42z", "#f2c88c"),
    tint("M118 132l42 58h-26zM-126 148l32 42h-20z", "#d9a270"),
    tint("M-150 186q50-8 120 2t180-4v66h-300z", "#f5d08a"),
    tint("M-150 214q60-14 150 0t150-8v44h-300z", "#e9b66c"),
    shadow("M0 228h137l13-8v22l-60 2z", 0.14),
    at(132, 200, 0.8, camel()),
    line("M-140 244q14-4 30 0M-10 243q16-4 34 0M96 246q12-3 24 0", sand.shade, 1),
    at(-138, 222, 0.85, pen(1, palm())),
  );

/** @type {import("./index.js").Wonder} */
export const giza = {
  scenery,
  pieces: [
    {
      stage: "4-different",
      draw: cap,
      glow: () => tint(star(0, 40, 40, 13, 12), gold.light, 0.55),
      anchor: [0, 48],
      bays: [[-22, 42, 44, 32]],
    },
    {
      stage: "3-same",
      draw: () => courses(74, 113, lapis.base) + at(-12, 97, 1, eyeOfHorus()),
      anchor: [0, 91],
      bays: [[-46, 78, 92, 35]],
    },
    {
      stage: "3-different",
      draw: () => courses(113, 152, red.base) + at(-17, 137, 1, wingedSun()),
      anchor: [0, 133],
      bays: [[-72, 117, 144, 35]],
    },
    {
      stage: "2-same",
      draw: () => courses(152, 190, sea.shade),
      anchor: [0, 175],
      bays: [[-98, 156, 196, 34]],
    },
    { stage: "2-different", draw: foot, anchor: [0, 217], bays: [[-124, 194, 248, 36]] },
  ],
};
