/** Zeus enthroned: a plinth, the two sides of throne and lap, his body, then head and thunderbolt. */
import {
  at,
  each,
  flipped,
  group,
  line,
  moved,
  oval,
  paired,
  pen,
  rect,
  rounded,
  shadow,
  shape,
  solid,
  star,
  times,
  tint,
} from "../draw.js";
import { gold, ink, lapis, marble, paper, red, skin, stone, wood } from "../palette.js";
import { brazier, cloud, cypress, sky } from "./landscape.js";
import { column, keyBand, slab, statue } from "./masonry.js";

const plinth = () =>
  group(
    solid(rect(-92, 218, 184, 19), lapis.shade, shadow(rect(68, 218, 24, 19), 0.3)),
    times(9, (i) => tint(star(i * 20 - 80, 228, 5.5, i % 2 ? 1.6 : 3, i % 2 ? 4 : 8), gold.base)),
    slab(97, 213, 6, marble),
    slab(102, 236, 7, marble),
    paired(at(84, 213, 1, brazier())),
  );

/** One side of the throne, to the right of x = 0. */
const throneSide = () =>
  group(
    shape(rect(0, 160, 52, 53), wood.shade),
    solid(
      "M45 213l2-10-3-8 2-33h14l2 33-3 8 2 10z",
      gold.base,
      tint("M55 162h5l2 33-3 8 2 10h-6z", gold.shade),
      line("M45 195h16M47 203h12", ink, 0.9),
      tint(star(52.5, 178, 5, 2, 4), red.base),
    ),
    shape(rounded(0, 146, 58, 12, 5), lapis.base),
    shape(rect(0, 156, 64, 8), gold.base),
    shape(rect(0, 206, 40, 7), gold.base),
  );

const foot = () =>
  group(
    solid(
      "M13 188h13l-.5 8q6 5 6 8 0 3-4 3H14q-3 0-2.5-4L14 196z",
      skin.light,
      tint("M22 188h4l-.5 8q6 5 6 8 0 3-4 3z", skin.base),
    ),
    line("M13.5 197h12M13 202l7-5 9 4", gold.shade, 1.4),
    line("M17 204v3m4-3v3m4-3v3", ink, 0.6),
  );

const LAP = "M0 126h22C32 130 41 138 41 151C41 164 34 178 35 193Q26 197 16 193 8 197 0 194z";

/** @type {(...folds: string[]) => string} */
const knee = (...folds) =>
  group(
    throneSide(),
    foot(),
    tint(LAP, red.base),
    tint("M0 146q8 4 9 16 3 18 3 32.5-6 1.5-12-.5z", red.shade),
    tint("M15 146c2-9 18-9 20 1 1 8-6 10-9 26-3-14-12-17-11-27z", red.light, 0.75),
    ...folds,
    line("M34 190Q26 194 16 190 8 194 0 191", gold.base, 3.4),
    line(LAP.slice(0, -1)),
  );

const leftSide = () =>
  flipped(knee(line("M0 158q9-1 13-7M0 171q11-2 16-11M0 183q14-3 20-13M24 132q-12 8-24 8", red.shade, 1.3)));

const rightSide = () =>
  group(
    knee(line("M0 158q7-2 11-9M0 171q9-2 14-10M0 183q12-3 18-11M22 130Q10 140 0 140", red.shade, 1.3)),
    solid(
      "M24 126q17 6 21 22l2 34-6-5-4 8q3-34-13-59z",
      red.base,
      line("M33 136q8 16 8 38", red.shade, 1.3),
      line("M46 179l-5-4-3.5 7", gold.base, 2),
    ),
  );

const throneBack = () =>
  group(
    shape("M-44 148V72Q0 50 44 72v76z", gold.base),
    shape("M-37 148V77Q0 59 37 77v71z", lapis.shade),
    paired(
      solid(rect(41, 68, 9, 80), gold.base, tint(rect(46, 68, 4, 80), gold.shade)),
      shape(oval(45.5, 64, 6), gold.light),
    ),
  );

const body = () =>
  group(
    throneBack(),
    solid(
      "M-27 76C-38 74-43 82-42 92Q-47 101-46 110L-68 110q-6-4-15-3-2 2 1 4 4 6 14 7Q-52 125-39 122C-33 116-29 106-26 98z",
      skin.light,
      tint("M-68 118Q-52 125-39 122C-33 116-29 106-26 98l-5-3Q-34 110-41 117z", skin.base),
      line("M-46 110l4 2M-42 92q4 2 8-1", skin.shade, 1.1),
    ),
    pen(1, shape("M-66 109.5h5l-1 11-5-2z", gold.base)),
    solid(
      "M27 76C37 73 44 78 47 85Q54 86 58 90C61 82 66 76 68 68l9 2C77 82 73 96 65 105Q46 106 27 98z",
      skin.light,
      tint("M77 70C77 82 73 96 65 105Q46 106 27 98v-4q20 7 36 6 9-14 11-31z", skin.base),
      line("M58 90l1 5", skin.shade, 1.1),
    ),
    pen(1, shape("M66.5 72l10.5 2.5-1 5-11.5-3z", gold.base)),
    solid(
      "M-9 66Q-18 73-30 76q-3 10 1 22C-26 110-21 116-22 130H22C21 116 26 110 29 98q4-12 1-22Q18 73 9 66z",
      skin.light,
      tint("M-27 97q13 8 27 0v4q-13 6-25 2z", skin.base),
      line("M0 84v32M-27 96q14 8 27-1M-12 110q6 2 12 0t10 0M-11 118q5 2 11 0", skin.shade, 1.2),
    ),
    solid(
      "M16 70q12 1 19 6C36 98 30 116 26 131Q0 141-25 133l1-10C2 122 16 104 16 70z",
      red.base,
      tint("M35 76C36 98 30 116 26 131l-12 4Q30 110 29 73z", red.shade),
      line("M24 78Q23 120-14 130", red.shade, 1.2),
      line("M18 72C18 105 3 124-23 125", gold.base, 2.6),
    ),
  );

/** His head, about 80 tall before it is scaled. */
export const zeus = () =>
  group(
    solid(
      "M-22 26q-12 0-10-11-7-6-2-14-4-9 3-15 0-12 12-14Q-12-37 0-34q12-3 19 6 12 2 12 14 7 6 3 15 5 8-2 14 2 11-10 11z",
      stone.light,
      paired(line("M25-6q5 5 1 10M24 10q5 4 1 10", stone.base, 1.8)),
    ),
    solid("M-19-14Q-8-16 0-23q8 7 19 9V14H-19z", skin.light, tint("M13-15l6 1V14h-7z", skin.base)),
    solid(
      "M-19 2q3 9 9 9h20q6 0 9-9 6 10 2 19 1 10-7 13-2 9-8 9Q0 50-6 43q-6 0-8-9-8-3-7-13-4-9 2-19z",
      paper,
      tint("M19 2q6 10 2 19 1 10-7 13-2 9-8 9l-6 3.5Q16 30 15 9z", stone.light),
      line("M-13 24q0 5 4 7M0 30q-3 5 0 10M12 24q0 5-4 7", stone.base, 1.6),
    ),
    tint("M-5 18H5q-1 5-5 5t-5-5z", red.shade),
    paired(
      shape("M0 10q10-2 15 10Q5 22 0 15z", paper),
      tint(oval(9, -2, 2.3, 2.7), ink),
      pen(1.4, shape("M3-5l1-4.5q8-3 14 1Q10-8 3-5z", paper)),
    ),
    shape("M-2.5-2-5 8q5 4 10 0L2.5-2", skin.base),
    paired(
      times(4, (i) =>
        moved(
          `translate(0 8)rotate(${52 - i * 14})`,
          pen(
            1.4,
            shape("M5-30q-2-9-11-8 1 8 11 8zM5-30q-5-3-11 3 7 4 11-3z", i % 2 ? gold.base : gold.light),
          ),
        ),
      ),
    ),
  );

export const thunderbolt = () =>
  solid(
    "M8-40-9-8l8-1-8 19 6-1-5 31L10 2 3 3l7-20-7 1z",
    gold.light,
    tint("M8-40 3-16l7-1L3 3l7-1L-8 40 4 5l-5 1 6-19-6 1z", gold.base),
  );

const nike = () =>
  group(paired(pen(0.9, shape("M2-20Q8-33 17-33q0 8-4 9 0 5-4 5-1 4-6 4z", paper))), statue(gold));

const headAndGifts = () =>
  group(
    at(0, 49, 0.68, pen(1.8, zeus())),
    at(-75, 108, 1.05, nike()),
    moved("translate(73 58)rotate(6)scale(1.15)", pen(1.1, thunderbolt())),
    shape(rounded(66, 58, 13, 12.5, 4.5), skin.light),
    line("M71 62h7.5M71 66h7.5M71 59v7", skin.shade, 0.9),
  );

const scenery = () =>
  group(
    sky(["#dd7f70", "#f7b98c", "#fdecb9"]),
    tint(star(0, 50, 170, 44, 18), paper, 0.14),
    tint(oval(0, 50, 44), gold.light, 0.5),
    tint("M-150 190l52-62 26 26 72-20 70 26 30-38 50 60v40h-300z", "#cf9aa0"),
    tint("M-98 128l14 14-9-2-5 6-5-7-7 3zM100 122l14 17-9-3-5 6-4-7-8 2z", paper, 0.85),
    cloud(-96, 176, 1.2),
    cloud(100, 170, 1),
    tint("M-150 196q70-10 150 0t150-4v40h-300z", "#a9b872"),
    cypress(-110, 216, 0.8),
    cypress(110, 216, 0.8),
    tint(rect(-150, 214, 300, 36), marble.shade),
    line("M-150 226h300M-150 241h300M-112 214l-22 36M112 214l22 36", marble.base, 1),
    `<g stroke="${wood.base}">${each([-138, 138], (x) => column(x, 8, 210, 10))}${keyBand(152, -0.5, red.shade)}</g>`,
  );

/** @type {import("./index.js").Wonder} */
export const olympia = {
  scenery,
  pieces: [
    { stage: "2-different", draw: plinth, anchor: [0, 228], bays: [[-100, 219, 200, 24]] },
    { stage: "3-same", draw: body, anchor: [0, 112], bays: [[-52, 84, 104, 58]] },
    { stage: "2-same", draw: leftSide, anchor: [-62, 176], bays: [[-66, 148, 62, 65]] },
    { stage: "3-different", draw: rightSide, anchor: [62, 176], bays: [[4, 148, 62, 65]] },
    { stage: "4-different", draw: headAndGifts, anchor: [-80, 42], bays: [[-30, 32, 60, 50]] },
  ],
};
