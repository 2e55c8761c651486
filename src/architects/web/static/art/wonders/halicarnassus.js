/** The Mausoleum: steps, a tall podium, two halves of a colonnade, and a stepped roof with a chariot. */
import {
  arch,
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
import { clay, gold, lapis, leaf, marble, paper, red, sand, sea, wood } from "../palette.js";
import { birds, cloud, cypress, foliage, ripples, sky, sun } from "./landscape.js";
import { column, joints, keyBand, lion, slab, statue } from "./masonry.js";

const base = () =>
  group(
    solid(
      rect(-92, 206, 184, 24),
      clay.light,
      joints({ top: 206, bottom: 230, topHalf: 92, rows: 3 }, clay.base),
      shadow(rect(68, 206, 24, 24)),
    ),
    slab(96, 202, 6, marble),
    slab(104, 229, 8, marble),
    times(6, (i) => pen(1, slab(18 + i * 2.4, 202 + i * 6, 6, marble))),
    paired(
      at(81, 202, 1.05, lion(gold)),
      pen(
        1,
        each(
          [48, 72],
          (x) => shape(oval(x, 218.5, 6), lapis.base) + tint(star(x, 218.5, 4.5, 2, 6), gold.light),
        ),
      ),
    ),
  );

const podium = () =>
  group(
    solid(
      "M-62 156H62l3 46H-65z",
      sand.light,
      joints({ top: 164, bottom: 202, topHalf: 62, bottomHalf: 65, rows: 5 }, sand.shade),
      tint("M46 156h16l3 46H48z", sand.shade, 0.75),
    ),
    keyBand(64, 156, red.base),
    slab(68, 151, 5, marble),
    shape(rect(-13, 176, 26, 26), marble.light),
    shape("M-17 176l17-9 17 9z", gold.base),
    shape(rect(-8.5, 180, 17, 22), lapis.shade),
    line("M0 180v22M-4 187h.1M4 187h.1M-4 195h.1M4 195h.1", gold.base, 1.3),
    paired(pen(1, shape(arch(37, 198, 17, 28), lapis.base)), at(38, 198, 0.78, statue(marble))),
  );

/** @param {number} x The middle of this half. */
const colonnade = (x) =>
  at(
    x,
    0,
    1,
    solid(
      rect(-29, 100, 58, 51),
      lapis.base,
      shadow(rect(-29, 100, 58, 13), 0.35),
      tint(rect(-29, 143, 58, 8), lapis.shade),
    ),
    each([-10, 12], (offset) => at(offset, 151, 0.85, statue(gold))),
    each([-22, 0, 22], (offset) => column(offset, 100, 51, 4.2)),
  );

const horse = () =>
  group(
    line("M-9-12q-5 1-5 8", gold.shade, 2),
    shape(
      "M-10 0l1-6q-3-8 4-9l7-1q1-7 6-9l1-2 1 2 5 5-2 2-4-2v6l5 1 1 5-2 1-1-3-5 1-8 2-4-1-2 4 1 4z",
      gold.base,
    ),
  );

const chariot = () =>
  pen(
    0.9,
    at(0, -6, 0.85, statue(gold)),
    paired(at(17, 0, 0.9, horse()), at(9, 0, 0.95, horse())),
    shape("M-7-2v-10q7-4 14 0v10z", red.base),
    tint(star(0, -7.5, 3.6, 1.6, 6), gold.light),
  );

const roof = () =>
  group(
    times(7, (i) => slab(24 + i * 5.6, 43 + i * 6.2, 6.2, i % 2 ? lapis : marble)),
    slab(31, 37, 6, gold),
    at(0, 37, 1.1, chariot()),
    keyBand(61, 91.5, red.base),
    slab(66, 86.4, 5, marble),
    paired(at(61, 86.4, 0.55, pen(1.6, lion(gold)))),
  );

/** @type {(x: number, y: number) => string} */
const house = (x, y) =>
  at(
    x,
    y,
    1,
    tint(rect(-6, -8, 12, 8), paper),
    tint("M-8-8l3-4h10l3 4z", clay.light),
    tint(rect(-3, -5, 2, 3) + rect(1, -5, 2, 3), wood.base),
  );

const scenery = () =>
  group(
    sky(["#5f9fdf", "#a9d4ee", "#fbf3d8"]),
    sun(108, 42, 15),
    cloud(-100, 54, 1.2),
    cloud(104, 104, 0.8),
    birds(-124, 100, lapis.shade),
    tint(rect(-150, 176, 300, 40), sea.base),
    ripples(104, 186, 4, sea.light),
    tint("M124 180l6-13v13zM131 180v-10l6 10z", paper),
    tint("M-150 140q50-4 100 50v30h-100z", "#9dbb8a"),
    house(-134, 156),
    house(-112, 166),
    house(-128, 176),
    house(-96, 180),
    tint("M-150 200q80-10 150-2t150 0v52h-300z", "#b4c673"),
    tint("M-150 230q150-14 300 0v20h-300z", "#8fb25c"),
    tint("M-30 236h60l12 14h-84z", marble.base),
    paired(cypress(117, 226, 1.05), cypress(136, 234, 1.35), tint(foliage(96, 247, 15, 4), leaf.base)),
  );

/** @type {import("./index.js").Wonder} */
export const halicarnassus = {
  scenery,
  pieces: [
    { stage: "3-different", draw: () => colonnade(-29), anchor: [-66, 124], bays: [[-62, 106, 58, 45]] },
    { stage: "3-same", draw: () => colonnade(29), anchor: [66, 124], bays: [[4, 106, 58, 45]] },
    { stage: "2-same", draw: podium, anchor: [0, 176], bays: [[-69, 158, 138, 44]] },
    { stage: "2-different", draw: base, anchor: [0, 221], bays: [[-100, 208, 200, 29]] },
    { stage: "4-different", draw: roof, anchor: [0, 68], bays: [[-56, 56, 112, 44]] },
  ],
};
