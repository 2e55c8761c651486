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
