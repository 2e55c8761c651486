/** One row in a list of bots: the bot's avatar, name and playing style, and whether the player beat it. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { botAvatar, botName, botStrength, LEVELS, levelsAreReady } from "../../ui/bots.js";
import { glyph } from "../../ui/glyph.js";
import "./opponents.css";

/** @import { Opponents } from "../../kit/server/my-protocol.js" */

/** @param {string} level */
export const howItPlays = (level) => t(`opponents.plays.${level}`);

/**
 * A bot level's avatar, with a crown if the player has beaten it. The crown is pale if every win was aided.
 * @param {string} level
 * @param {Opponents} ladder
 */
export function crownedFace(level, ladder) {
  const beaten = ladder.levels[level]?.crown;
  const naming = beaten && { role: "img", "aria-label": t(`opponents.beaten.${beaten}`) };
  const props = { class: "crowned-face", "data-beaten": beaten, ...naming };
  return h("span", props, botAvatar(level), beaten && glyph("crown"));
}

/**
 * @param {string} bot
 * @param {Opponents} ladder
 * @param {Props} props For the row's button.
 * @param {Child} [more] An extra line of text.
 */
export function opponentRow(bot, ladder, props, more) {
  const isLevel = LEVELS.includes(bot);
  const next = bot === ladder.next;
  const about = isLevel && howItPlays(bot);
  const name = [
    h("b", null, botName(bot)),
    isLevel && h("small", null, botStrength(bot)),
    next && h("mark", null, t("opponents.suggested")),
  ];
  return h(
    "button",
    { class: "line box opponent-row", "data-key": bot, "data-suggested": next, ...props },
    isLevel ? crownedFace(bot, ladder) : botAvatar(bot),
    h("span", null, h("span", { class: "opponent-name" }, name), about && h("small", null, about), more),
  );
}

export const waitingNote = () => !levelsAreReady() && h("p", { class: "muted" }, t("opponents.not_ready"));
