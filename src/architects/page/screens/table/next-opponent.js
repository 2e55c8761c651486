/** Shown after a game against bots: progress through the bot levels, and a button for the next opponent. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { fetchMine } from "../../shared/my-games.js";
import { openTable } from "../../shared/open-table.js";
import { lineUpAround } from "../../shared/opponents/line-up.js";
import { beatenLevels, results, strongestLevel, suggestedOpponent } from "../../shared/opponents/results.js";
import { crownedFace } from "../../shared/opponents/rows.js";
import { botLabel, botName, botStrength, LEVELS, levelOf } from "../../ui/bots.js";
import { busyWhile } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";

/** @import { TableState } from "../../kit/server/protocol.js" */

/**
 * Returns the offer's draw function, or undefined if the game does not count towards the levels.
 * @param {TableState} state
 * @param {AbortSignal} signal
 */
export async function nextGameOffer({ table, game }, signal) {
  await fetchMine(signal);
  const past = results();
  const result = past.find((each) => each.game === game?.id);
  if (!result) return undefined;
  const [faced, next] = [strongestLevel(result.bots), suggestedOpponent(past)];
  const rival = table.seats.findIndex(({ bot }) => bot && levelOf(bot) === faced);
  const rise = Math.sign(strongestLevel([next]) - faced);
  const seated = table.seats.map(({ bot }) => bot);
  const seats = lineUpAround(seated, next).map((bot, seat) => {
    const { name } = table.seats[seat];
    return bot ? { bot } : name ? { name } : {};
  });
  const start = () => openTable({ seats, settings: { rules: table.settings.rules }, start: true });
  const count = beatenLevels(past).length;
  const news = result.outcome === "won" && faced === LEVELS.length ? "top" : result.outcome;

  const rivalBot = table.seats[rival].bot ?? "";
  const props = { class: "line box opponent-row", "data-key": "next-opponent", "data-suggested": true };

  return () => {
    const heading = t(rise < 0 ? "opponents.gentler" : "opponents.next_up");
    const words = [
      h("small", null, heading, " · ", botStrength(next)),
      h("b", null, t("opponents.play", { name: botName(next) })),
    ];
    const face = [crownedFace(next, past), h("span", null, words), glyph("play")];
    const progress = t(`opponents.after.${news}`, { name: botLabel(rivalBot, null), count });
    return h(
      "div",
      { class: "next-game", "data-part": "next-game" },
      next !== rivalBot && h("button", { ...props, onclick: busyWhile(start) }, face),
      h("a", { href: "/opponents", "data-key": "opponents" }, h("span", null, progress), glyph("next")),
    );
  };
}
