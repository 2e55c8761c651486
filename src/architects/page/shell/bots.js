/** How a bot is shown. A host may seat a bot of their own, which goes by its class's name. */

import { avatarArt } from "../art/index.js";
import { t } from "./i18n.js";

const LEVELS = ["random", "easy", "normal", "hard", "expert"];

/** @param {string} bot */
export function botName(bot) {
  return LEVELS.includes(bot) ? t(`bot.${bot}`) : bot;
}

/** @param {string} bot */
export function botAvatar(bot) {
  return avatarArt(LEVELS.includes(bot) ? bot : "normal");
}
