/** The Temple of Artemis: steps, three bays of columns side by side, and the roof over them. */
import {
  arch,
  at,
  each,
  flipped,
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
  turned,
} from "../draw.js";
import { clay, gold, ink, lapis, leaf, marble, paper, plum, red } from "../palette.js";
import { birds, brazier, cloud, cypress, foliage, sky, sun } from "./landscape.js";
import { column, joints, keyBand, slab, statue } from "./masonry.js";

const [EAVES, FLOOR] = [108, 200];

/** A leaping stag, the goddess's animal, about 30 long. */
const stag = () =>
  pen(
    0.8,
    line("M9-17l-3-6m2 3 3-4m-4 2-4-1", gold.light, 1.1),
    shape("M-16 0l5-7q0-5 6-5h10l3-6 7 2-1 2-3 1-1 6 6 1 1 5-3-3-8 0-11-1-3 3z", gold.base),
  );

const steps = () =>
  group(
    times(4, (i) =>
      slab(116 + i * 6, FLOOR + i * 8.5, 8.5, i % 2 ? { ...marble, base: marble.shade } : marble),
    ),
    paired(
      solid(
        rect(40, 210, 26, 25),
        plum.base,
        shadow(rect(59, 210, 7, 25)),
        tint(star(52, 224, 6.5, 3, 8), gold.base),
      ),
      at(53, 0, 1, slab(16, 207, 5, gold)),
    ),
    solid(
      "M-15 200h30l7 35h-44z",
      red.base,
      times(4, (i) => shadow(rect(-15 - i * 1.6, 205 + i * 8.5, 30 + i * 3.2, 3.5))),
      line("M-12 200l-6 35M12 200l6 35", gold.base, 1.2),
    ),
    paired(at(124, 208, 0.9, brazier())),
  );

/** @param {number} x The middle of the bay. */
const wing = (x) =>
  at(
    x,
    0,
    1,
    solid(
      rect(-35, EAVES, 70, FLOOR - EAVES),
      plum.base,
      joints({ top: EAVES, bottom: FLOOR, topHalf: 35, rows: 10 }, plum.shade),
      tint(rect(-35, 178, 70, 22), plum.shade),
      shadow(rect(-35, EAVES, 70, 16), 0.3),
    ),
    line("M-26 126q13 16 26 0 13 16 26 0", leaf.light, 3),
    each(
      [-26, 0, 26],
      (offset) =>
        column(offset, EAVES, FLOOR - EAVES, 7) + pen(1, shape(rect(offset - 7.3, 184, 14.6, 6), lapis.base)),
    ),
  );

const artemis = () =>
  pen(
    1,
    line("M-15-62q-13 19 0 38", gold.light, 1.8),
    line("M-15-62v38", gold.light, 0.6),
    shape("M-5-49l-8 5-8-1v3l9 2 8-4zM5-49l7 9-6 8-2-2 4-6-4-4z", marble.light),
    solid(
      "M-6-50H6l-1 13Q9-20 10 0h-20q1-20 5-37z",
      gold.base,
      tint("M2-50h4l-1 13Q9-20 10 0H4z", gold.shade),
      line("M-5-37H5M-7-25q7 3 14 0M-4-21-5-2M0-20v18", ink, 0.7),
    ),
    shape(oval(0, -56, 5.4, 5.8), gold.shade),
    shape(oval(0, -54.5, 3.8, 4.6), marble.light),
    shape("M-5-66q5 5 10 0-1 6-5 6t-5-6z", paper),
  );

const sanctuary = () =>
  group(
    solid(rect(-41, EAVES, 82, FLOOR - EAVES), plum.base, shadow(rect(-41, EAVES, 82, 16), 0.3)),
    shape(arch(0, FLOOR, 46, 86), gold.base),
    shape(arch(0, FLOOR, 39, 82), lapis.shade),
    tint(oval(0, 143, 14), lapis.base),
    at(1.5, 193, 0.95, artemis()),
    slab(14, 193, 7, marble),
    each(
      [-32, 32],
      (x) => column(x, EAVES, FLOOR - EAVES, 7) + pen(1, shape(rect(x - 7.3, 184, 14.6, 6), lapis.base)),
    ),
  );

const palmette = () =>
  pen(
    0.9,
    each([-64, 64, -32, 32, 0], (angle) =>
      turned(angle, shape("M0 0C-6-10-3-15 0-17 3-15 6-10 0 0z", gold.base)),
    ),
    shape(oval(0, -1, 3), red.base),
  );

const roof = () =>
  group(
    at(0, 35, 1.15, palmette()),
    paired(at(116, 83, 0.8, palmette())),
    slab(114, 101, 7, marble),
    keyBand(114, 92.5, red.base),
    shape("M-124 87v-6L0 33l124 48v6z", clay.base),
    line(
      times(23, (i) => `M${i * 10 - 110} ${34.5 + Math.abs(i * 10 - 110) * 0.387}v4`),
      clay.shade,
      1.2,
    ),
    shape("M-122 87 0 39.5 122 87z", marble.light),
    solid("M-100 85.5 0 46.5l100 39z", lapis.base, shadow("M-100 85.5 0 46.5l100 39H86L0 52l-86 33.5z", 0.3)),
    pen(1, shape(star(0, 69, 15, 10.5, 14), gold.base), shape(oval(0, 69, 8.5), lapis.shade)),
    tint("M2 62a7 7 0 1 0 4 11 6 6 0 0 1-4-11z", paper),
    paired(
      at(36, 85, 1, flipped(stag())),
      at(19, 85, 0.01, statue(marble)),
      line("M56 82q6-10 11-4-2 5-5 1M68 83q6-6 12-1", gold.light, 1.3),
    ),
    slab(124, 86, 6.5, marble),
  );

const scenery = () =>
  group(
    sky(["#9a8ad0", "#e3b9d2", "#fde4b8"]),
    sun(-112, 36, 14),
    cloud(104, 40, 1.1),
    cloud(-78, 50, 0.6),
    birds(56, 22),
    tint("M-150 170l34-30 60 36 110 0 62-44 34 22v60h-300z", "#c3a3c0"),
    tint("M-150 192q50-22 150-6t150-6v70h-300z", "#a9bf72"),
    tint("M-150 222q80-10 150-4t150 0v32h-300z", "#86ac58"),
    paired(cypress(139, 214, 1.5), tint(foliage(146, 240, 16, 7), leaf.shade)),
    tint("M-24 234h48l14 16h-76z", marble.base),
    line("M-112 243h.1M-92 240h.1M-64 245h.1M70 242h.1M98 245h.1M114 240h.1", paper, 2.6),
  );

/** @type {import("./index.js").Wonder} */
export const ephesus = {
  scenery,
  pieces: [
    {
      stage: "2-same",
      draw: () => wing(-76),
      anchor: [-92, 132],
      bays: [
        [-114, 114, 72, 43],
        [-114, 157, 72, 43],
      ],
    },
    {
      stage: "3-same",
      draw: () => wing(76),
      anchor: [92, 132],
      bays: [
        [42, 114, 72, 43],
        [42, 157, 72, 43],
      ],
    },
    {
      stage: "3-different",
      draw: sanctuary,
      anchor: [0, 175],
      bays: [
        [-36, 114, 72, 43],
        [-36, 157, 72, 43],
      ],
    },
    { stage: "2-different", draw: steps, anchor: [0, 222], bays: [[-128, 206, 256, 29]] },
    { stage: "4-different", draw: roof, anchor: [0, 72], bays: [[-84, 66, 168, 42]] },
  ],
};
