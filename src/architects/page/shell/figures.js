/** The game's components, as the engine states them. The browser holds no figure of its own. */

import { FIGURES } from "./constants.js";

export const figures = FIGURES;

/** The colour that each card is printed in. */
export const COLOURS = {
  grey: ["wood", "stone", "clay", "papyrus", "glass"],
  yellow: ["gold"],
  green: ["compass", "gear", "tablet"],
  blue: ["blue-3", "blue-cat"],
  red: ["shield", "shield-1-horn", "shield-2-horns"],
};
