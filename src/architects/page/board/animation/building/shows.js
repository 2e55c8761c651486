/** Each wonder's own show. The coordinates are those of its drawing in `art/wonders/`. */

import { line, shape, tint } from "../../../art/brushes.js";
import { at, flipped, group, paired, pen, repeated, turned } from "../../../art/compose.js";
import { bronze, gold, lapis, leaf, marble, paper, plum, red, sea } from "../../../art/palette.js";
import { oval, star } from "../../../art/paths.js";
import { horse, nike, stag } from "../../../art/wonders/carvings.js";
import { cloud, foliage, galley, sun } from "../../../art/wonders/landscape.js";
import {
  blaze,
  flash,
  looping,
  nightfall,
  SHOW_MS,
  shower,
  springUp,
  stars,
  sunburst,
  travelling,
} from "./effects.js";
import { halo, pose, scatter, several, sparkle } from "./sprites.js";

/** @import { Sprite } from "./sprites.js" */

const NIGHT = "#0d1440";

/** Night falls, the beacon is lit, and its beams sweep round and bring the ships in. @returns {Sprite[]} */
function alexandria() {
  const beam = repeated(6, (i) =>
    tint(`M0-2l${60 + i * 18} ${-5 - i * 3}q6 ${7 + i * 3} 0 ${14 + i * 6}L0 2z`, "#fff6cf", 0.2),
  );
  // A beam that turns towards the viewer looks shorter, so its length follows a sine.
  const sweep = several(17, (i) => `scale(${4.5 * Math.sin((i * Math.PI) / 8)}, 2.2)`);
  const ship = at(0, 0, 1.1, halo(16), galley());
  return [
    nightfall(NIGHT, [0, 0.7, 0.7]),
    ...stars(400),
    {
      art: paired(beam),
      x: 0,
      y: 48,
      ...looping(700, 3400),
      frames: { transform: sweep, opacity: [1, 1] },
      behind: true,
    },
    flash(0, 48, 650, 150),
    ...blaze(0, 61, 650, 1.25),
    travelling({ art: ship, x: -190, y: 226, at: 600, ms: 3200 }, { across: 84, hops: 4, height: 1.5 }),
    travelling(
      { art: flipped(ship), x: 190, y: 230, at: 800, ms: 3000 },
      { across: -82, hops: 4, height: 1.5 },
    ),
  ];
}

/** Water runs down the terraces, flowers open in its wake, and a rainbow rises. @returns {Sprite[]} */
function babylon() {
  /** @type {(x: number, top: number, bottom: number, from: number) => Sprite[]} */
  const fall = (x, top, bottom, from) => [
    ...several(4, (i) => ({
      art: group(line("M-3 0v9M3 4v9", sea.base, 4), line("M-4 1v7M0-3v11M4 5v6", paper, 1.8)),
      x,
      y: top,
      ...looping(from + i * 130, 520),
      frames: { transform: [pose(), pose(0, bottom - top - 12)], opacity: [0, 1, 1, 1, 0] },
    })),
    ...several(2, (i) => ({
      art: group(tint(foliage(0, 0, 12, 5), paper), line("M-13-9h.1M-5-14h.1M6-13h.1M14-8h.1", sea.light, 3)),
      x,
      y: bottom - 2,
      ...looping(from + 350 + i * 300, 600),
      frames: { transform: [pose(0, 0, 0.5), pose(0, -3, 1.4)], opacity: [1, 1, 0] },
    })),
  ];
  const colours = [red.light, paper, gold.light, plum.light];
  /** @param {string} colour */
  const flower = (colour) =>
    pen(
      0.6,
      repeated(5, (i) => turned(i * 72, shape(oval(0, -4.2, 3, 3.8), colour))),
      shape(oval(0, 0, 2.2), gold.base),
    );
  const beds = [
    [48, 58],
    [58, 70],
    [18, 78],
    [-54, 97],
    [52, 98],
    [-24, 141],
    [26, 141],
    [-84, 135],
    [84, 135],
    [-37, 160],
    [37, 160],
    [-111, 180],
    [110, 180],
    [-95, 204],
    [95, 204],
  ];
  const bands = [red.light, gold.base, gold.light, leaf.light, lapis.light, plum.light];
  const rainbow = group(
    ...bands.map((colour, i) => line(`M${i * 6 - 165} 0a1 1 0 0 1 ${330 - i * 12} 0`, colour, 6.4)),
  );
  return [
    {
      art: rainbow,
      x: 0,
      y: 172,
      at: 1000,
      ms: 1200,
      frames: { transform: [pose(0, 0, 0.6), pose()], opacity: [0, 0.85] },
      behind: true,
    },
    ...fall(0, 100, 142, 300),
    ...[-66, 66].flatMap((x) => [...fall(x, 144, 188, 600), ...fall(x, 188, 237, 900)]),
    ...beds.map(([x, y], i) => springUp(flower(colours[i % colours.length]), x, y, 600 + i * 85)),
    ...shower(
      colours.map((colour) => tint(oval(0, 0, 2.2, 4), colour)),
      1200,
    ),
  ];
}

/** The sun climbs behind the pyramid, light runs up its edges, and the cap catches it. @returns {Sprite[]} */
function giza() {
  const gleam = group(halo(26), tint(star(0, 0, 30, 4, 8), gold.light), tint(star(0, 0, 58, 4, 4), paper));
  const pulse = [
    pose(0, 0, 0),
    pose(0, 0, 1.3, 45),
    pose(0, 0, 0.6, 90),
    pose(0, 0, 1, 135),
    pose(0, 0, 0.7, 180),
  ];
  const climb = { transform: [pose(0, 150, 0.7), pose()], opacity: [1, 1] };
  const edges = several(16, (i) => {
    const y = 220 - (i >> 1) * 24;
    return sparkle((i % 2 || -1) * (y - 30) * 0.69, y, 300 + (i >> 1) * 105, 1.3);
  });
  return [
    nightfall("#3a1650", [0.75, 0.6, 0.25]),
    sunburst(0, 32, 1100, gold.light),
    { art: sun(0, 0, 30, gold.light), x: 0, y: 32, at: 100, ms: 1300, frames: climb, behind: true },
    ...edges,
    flash(0, 34, 1150, 170),
    { art: gleam, x: 0, y: 32, at: 1150, ms: SHOW_MS - 1150, frames: { transform: pulse, opacity: [1, 1] } },
  ];
}

/** Artemis's moon rises, the fires are lit, and her golden stags leap past. @returns {Sprite[]} */
function ephesus() {
  const moon = group(halo(52, lapis.light), tint("M6-24a24 24 0 1 0 16 36A21 21 0 0 1 6-24z", "#fff6cf"));
  const rise = { transform: [pose(30, 90, 0.7), pose()], opacity: [0, 1, 1] };
  const herd = several(3, (i) => {
    const art = at(0, 0, 2 - i * 0.3, at(0, -9, 1, halo(22)), stag());
    return travelling(
      { art, x: -230, y: 244, at: 800 + i * 330, ms: 2500 },
      { across: 480, hops: 4, height: 34 },
    );
  });
  return [
    nightfall(NIGHT, [0, 0.72, 0.72]),
    ...stars(300),
    { art: moon, x: -78, y: 14, at: 200, ms: 1400, frames: rise, behind: true },
    flash(2, 150, 600, 90),
    springUp(halo(24), 0, 69, 900),
    ...several(6, (i) => sparkle(i % 2 ? 18 : -16, 185 - i * 12, 700 + i * 130)),
    ...blaze(-124, 191, 400, 1.3),
    ...blaze(124, 191, 550, 1.3),
    ...herd,
  ];
}

/** The chariot's horses leave the roof and gallop round the sky, and Victory rises. @returns {Sprite[]} */
function halicarnassus() {
  const team = [gold, bronze, marble, gold].map((tone, i) => {
    const side = i % 2 || -1;
    const steed = at(0, 0, 1.1, at(0, -12, 1, halo(20)), horse(tone));
    const start = {
      art: side > 0 ? steed : flipped(steed),
      x: side * 12,
      y: 37,
      at: 700 + (i >> 1) * 550,
      ms: 2700,
    };
    return travelling(start, { across: side * 200, down: i < 2 ? 70 : -20, hops: 5, height: 11, grow: 2.6 });
  });
  const trail = several(12, (i) => sparkle((i % 2 || -1) * (20 + i * 11), 34 + i * 4, 1000 + i * 130));
  const victory = { transform: [pose(0, 0, 0.5), pose(0, -12, 1)], opacity: [0, 1, 1, 1] };
  return [
    nightfall(lapis.shade, [0, 0.6, 0.6]),
    sunburst(0, 24, 600),
    ...several(6, (i) => flash(i * 21 - 52.5, 126, 150 + i * 80, 26)),
    ...blaze(-62, 76, 350, 0.9),
    ...blaze(62, 76, 450, 0.9),
    flash(0, 22, 650, 110),
    { art: at(0, 0, 1.5, nike()), x: 0, y: 34, at: 700, ms: 1200, frames: victory },
    ...trail,
    ...team,
  ];
}

/** Clouds gather, Zeus throws his lightning, and olive leaves fall as the sky clears. @returns {Sprite[]} */
function olympia() {
  const storm = group(cloud(0, 14, 2.3, 1, "#8b86ad"), cloud(8, 20, 2.1, 1, "#4a4670"));
  const clouds = [
    [-120, 20],
    [125, -8],
    [-60, -50],
    [50, -84],
    [-215, 60],
    [220, 50],
  ].map(([x, y]) => {
    const aside = pose(Math.sign(x) * 130);
    const frames = { transform: [aside, pose(), pose(), aside], opacity: [0, 1, 1, 0] };
    return { art: storm, x, y, at: 0, ms: 2700, frames, timing: { easing: "linear" }, behind: true };
  });
  const FORK = "M0 0l22-30-12-6 30-38-14-5 34-62M28-59l30-8-4-10 34-12";
  const bolt = group(line(FORK, lapis.light, 8), line(FORK, gold.light, 4.5), line(FORK, paper, 2));
  // Three strikes, each fading slowly and over a small area, so that the screen does not flicker.
  const strikes = [-8, -88, 74].flatMap((degrees, i) => {
    const frames = {
      transform: [pose(0, 0, 0.2, degrees), pose(0, 0, 1.1, degrees), pose(0, 0, 1.15, degrees)],
      opacity: [1, 1, 0],
      offset: [0, 0.15],
    };
    const from = 700 + i * 420;
    return [
      { art: bolt, x: 74, y: 60, at: from, ms: 900, frames, timing: { easing: "linear" }, behind: true },
      flash(74, 60, from, 70),
    ];
  });
  const leaves = [leaf.light, gold.base].map((colour) => pen(0.6, shape("M0-7q5 7 0 14q-5-7 0-14z", colour)));
  return [
    nightfall("#1c1838", [0, 0.8, 0.8, 0.8, 0.45]),
    sunburst(0, 46, 1800, gold.light),
    ...clouds,
    ...strikes,
    ...shower(leaves, 1500),
  ];
}

/** The torch flares, the sun god's crown shines, and a ship sails in between his feet. @returns {Sprite[]} */
function rhodes() {
  const ship = { art: at(0, 0, 0.8, pen(1, galley())), x: 0, y: 224, at: 300, ms: 3500 };
  const gull = line("M-9-2q5-5 9 2 4-7 9-2", paper, 1.8);
  const gulls = several(5, (i) =>
    travelling(
      { art: gull, x: -190 - i * 14, y: 150 - 50 * scatter(i), at: 700 + i * 110, ms: 3000, behind: true },
      { across: 400, down: -90, hops: 6, height: 4 },
    ),
  );
  return [
    nightfall("#6b1f3c", [0, 0.55, 0.55]),
    sunburst(0, 44, 900, gold.light),
    { ...springUp(sun(0, 0, 27, gold.light), 0, 44, 900), behind: true },
    flash(-49, 12, 500, 110),
    ...blaze(-49, 23, 500, 1.5),
    ...[-79, 79].flatMap((x) => blaze(x, 197, 750, 0.9)),
    ...gulls,
    travelling(ship, { across: 0, down: 22, hops: 4, height: 1.5, grow: 2 }),
  ];
}

/** @type {Record<string, () => Sprite[]>} */
export const SHOWS = { alexandria, babylon, ephesus, giza, halicarnassus, olympia, rhodes };
