/** The framed pictures of the home page's cards. */

import { cardBack, cardFace, reactionArt, wonderArt } from "../../art/index.js";
import { GAME_DATA } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { botAvatar } from "../../ui/bots.js";

/** @type {(kind: string, ...content: Child[]) => Child} */
const framed = (kind, ...content) => h("span", { class: "home-picture", "data-picture": kind }, content);

/**
 * A wonder in its landscape, or face-down decks if it is not known yet.
 * @param {string | null | undefined} wonder
 * @param {{rival?: string, isUnfinished?: boolean}} [options] `rival` is a bot to show in a corner.
 */
export function scene(wonder, { rival, isUnfinished } = {}) {
  if (!wonder) return framed("cards", ["giza", "rhodes", "babylon"].map(cardBack));
  const built = GAME_DATA.stages.slice(0, isUnfinished ? 3 : undefined);
  return framed("scene", wonderArt(wonder, { built }), rival && botAvatar(rival));
}

/** @param {string} bot */
export const portrait = (bot) => framed("portrait", botAvatar(bot));

export const hand = () => framed("cards", ["wood", "gold", "tablet"].map(cardFace));

/** @param {string} mood */
export const cat = (mood) => framed("cat", reactionArt(mood));
