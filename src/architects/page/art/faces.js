/** The faces that a player can choose, as listed in `players/model/faces.py`. The animals are the bots'. */

import { line, tint } from "./brushes.js";
import { CARD_ICONS } from "./card-icons.js";
import { CAT_POSES, CAT_REACTIONS } from "./cat.js";
import { at, group } from "./compose.js";
import { EMBLEMS } from "./emblems.js";
import { clay, gold, lapis, leaf, marble, plum, red, sand, sea } from "./palette.js";
import { oval } from "./paths.js";
import { render } from "./render.js";
import * as icons from "./token-icons.js";

const CANVAS = { kind: "avatar", viewBox: "-32 -32 64 64", outline: 2.2 };

/** @type {(colour: string, draw: () => string, scale: number) => () => string} */
const framed = (colour, draw, scale) => () =>
  group(tint(oval(0, 0, 30.5), colour), at(0, 0, scale, draw()), line(oval(0, 0, 30.5)));

/** @type {Record<string, () => string>} */
const DRAWINGS = {
  cat: framed(sea.light, CAT_POSES.head, 0.78),
  "waving-cat": framed(leaf.light, CAT_REACTIONS.hello, 0.76),
  "starry-cat": framed(plum.light, CAT_REACTIONS.wow, 0.76),
  "crowned-cat": framed(lapis.base, icons.crownedCat, 1.05),
  ...EMBLEMS,
  helmet: framed(marble.base, icons.helmet, 1.05),
  lyre: framed(plum.base, icons.lyre, 1.05),
  lotus: framed(sea.shade, icons.lotus, 1.05),
  gem: framed(red.light, icons.gem, 1.05),
  amphora: framed(sand.light, icons.amphora, 1.05),
  compass: framed(clay.light, CARD_ICONS.compass, 0.76),
  shield: framed(gold.light, CARD_ICONS.shield, 0.76),
};

export const FACES = Object.keys(DRAWINGS);

/** @param {string} [face] */
export const faceArt = (face = "cat") => render(CANVAS, `face ${face}`, DRAWINGS[face] ?? DRAWINGS.cat);
