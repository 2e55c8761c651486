/** Finds out, without loading the code that moves it, whether an earlier release left anything here. */

import { recall } from "../kit/storage.js";

/** In the order of moving: the entered games need to look at the puzzles. */
export const OLD_KEYS = ["results", "helpedGames", "entered", "puzzles", "studies", "guide", "plan"];

export function hasOldStorage() {
  const hasTokens = recall("tokens", null) !== null && Date.now() >= recall("tokensAgainAt", 0);
  const hasClubTokens = JSON.stringify(recall("clubs", [])).includes('"token":"');
  return hasTokens || hasClubTokens || OLD_KEYS.some((key) => recall(key, null) !== null);
}
