/** Shown after a game against bots: progress through the bot levels, and a button for the next opponent. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { openTable } from "../../shared/open-table.js";
import { fetchLadder } from "../../shared/opponents/ladder.js";
import { lineUpAround } from "../../shared/opponents/line-up.js";
import { crownedFace } from "../../shared/opponents/rows.js";
import { botLabel, botName, botStrength, LEVELS, levelOf } from "../../ui/bots.js";
import { busyWhile } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";

/** @import { TableState } from "../../kit/server/protocol.js" */

/** @param {string[]} bots */
const strongestLevel = (bots) => Math.max(...bots.map((bot) => levelOf(bot) ?? 0));

/**
 * Returns the offer's draw function, or undefined if the game does not count towards the levels.
 * @param {TableState} state
 * @param {AbortSignal} signal
 */
export async function nextGameOffer({ table, game }, signal) {
  const ladder = await fetchLadder(signal, game?.id);
  const { bout, next, crowns: count } = ladder;
  if (!bout) return undefined;
  const faced = strongestLevel(bout.bots);
  const rival = table.seats.findIndex(({ bot }) => bot && levelOf(bot) === faced);
  const rise = Math.sign(strongestLevel([next]) - faced);
  const seated = table.seats.map(({ bot }) => bot);
  const seats = lineUpAround(seated, next).map((bot, seat) => {
    const { name } = table.seats[seat];
    return bot ? { bot } : name ? { name } : {};
  });
  const start = () => openTable({ seats, settings: { rules: table.settings.rules }, start: true });
  const news = bout.outcome === "won" && faced === LEVELS.length ? "top" : bout.outcome;

  const rivalBot = table.seats[rival].bot ?? "";
  const props = { class: "line box opponent-row", "data-key": "next-opponent", "data-suggested": true };

  return () => {
    const heading = t(rise < 0 ? "opponents.gentler" : "opponents.next_up");
    const words = [
      h("small", null, heading, " · ", botStrength(next)),
      h("b", null, t("opponents.play", { name: botName(next) })),
    ];
    const face = [crownedFace(next, ladder), h("span", null, words), glyph("play")];
    const progress = t(`opponents.after.${news}`, { name: botLabel(rivalBot, null), count });
    return h(
      "div",
      { class: "next-game", "data-part": "next-game" },
      next !== rivalBot && h("button", { ...props, onclick: busyWhile(start) }, face),
      h("a", { href: "/opponents", "data-key": "opponents" }, h("span", null, progress), glyph("next")),
    );
  };
}
