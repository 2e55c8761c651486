/** The picture for each puzzle theme. */

import { avatarArt, cardIcon, catArt, conflictArt, markArt, tokenArt } from "../../art/index.js";

/** @type {Record<string, () => Child>} */
const PICTURES = {
  ending: () => markArt("laurel"),
  building: () => cardIcon("clay"),
  tokens: () => tokenArt("back"),
  gold: () => cardIcon("gold"),
  battles: () => conflictArt("battle"),
  points: () => catArt("head"),
  feeding: () => avatarArt("person"),
};

/** @param {string} theme */
export const themeArt = (theme) => PICTURES[theme]();
