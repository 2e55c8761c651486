/** Each theme's picture. */

import { cardIcon, catArt, conflictArt, markArt, tokenArt } from "../art/index.js";

/** @type {Record<string, () => import("../shell/draw.js").Child>} */
const PICTURES = {
  ending: () => markArt("laurel"),
  building: () => cardIcon("clay"),
  tokens: () => tokenArt("back"),
  gold: () => cardIcon("gold"),
  battles: () => conflictArt("battle"),
  points: () => catArt("head"),
  feeding: () => markArt("pick"),
};

/** @param {string} theme */
export const themeArt = (theme) => PICTURES[theme]();
