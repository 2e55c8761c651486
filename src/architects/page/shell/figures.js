/** The game's components, as the engine states them. The browser holds no figure of its own. */

/**
 * @typedef {object} Figures
 * @property {string[]} cards
 * @property {Record<string, number[]>} decks Counts, in the order of `cards`.
 * @property {string[]} stages
 * @property {Record<string, {points: number[], level: number[], effect: boolean[]}>} wonders By `stages`.
 * @property {Record<string, number>} progress_tokens
 * @property {Record<string, number>} conflict_tokens By the number of players.
 */

const response = await fetch(new URL("../figures.json", import.meta.url));

/** @type {Figures & Record<string, any>} */
export const figures = await response.json();

/** The colour that each card is printed in. */
export const COLOURS = {
  grey: ["wood", "stone", "clay", "papyrus", "glass"],
  yellow: ["gold"],
  green: ["compass", "gear", "tablet"],
  blue: ["blue-3", "blue-cat"],
  red: ["shield", "shield-1-horn", "shield-2-horns"],
};
