/** The day's picture: a bar for each level and player who had these cards, with the player's own marked. */

import { faceArt } from "../../art/faces.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { botAvatar, botName, botStrength, levelOf } from "../../ui/bots.js";
import { busyWhile } from "../../ui/controls.js";
import { go } from "../../ui/router.js";
import { margin } from "./words.js";

/** @import { Comparison, DealPage, Standing } from "../../kit/server/my-protocol.js" */

/** @type {(deal: DealPage, comparison: Comparison) => Child} */
export function comparisonPanel(deal, { rows, has_levels, people }) {
  const played = deal.tries.some(({ imported }) => !imported);
  const leads = rows.map(({ score }) => score.own - score.rival);
  const [least, most] = [Math.min(0, ...leads), Math.max(0, ...leads)];
  const along = (/** @type {number} */ lead) => (lead - least) / (most - least || 1);
  const items = rows.map((row, index) => {
    const [from, to] = [along(0), along(leads[index])].sort((one, other) => one - other);
    const props = { key: row.bot ?? row.game, style: { "--from": from, "--to": to } };
    return h("li", props, standing(deal.day, row, people > 1));
  });
  return h(
    "section",
    { class: "panel stack", "data-part": "comparison" },
    h("h2", null, t("deal.picture")),
    h("ol", { class: "deal-bars", style: { "--zero": along(0) } }, items),
    played && !has_levels && h("p", { class: "muted", role: "status" }, t("deal.levels_playing")),
    h("small", { class: "muted" }, t("deal.picture.note", { name: botName(deal.bot) })),
  );
}

/** @type {(day: string, row: Standing, hasCompany: boolean) => Child} */
function standing(day, { bot, name, face, you, game, place, score }, hasCompany) {
  const watch = async () => {
    const shown =
      game ?? (await requestAsPlayer(`/deal/levels/${levelOf(bot ?? "")}?day=${day}`, { body: {} })).game;
    await go(`/replay/${shown}`);
  };
  const who = bot ? botName(bot) : you ? t("deal.you") : (name ?? t("deal.somebody"));
  const rank = place ? hasCompany && t("deal.rank", { place }) : t("deal.not_counted");
  const note = bot ? botStrength(bot) : rank;
  const marks = { "data-who": you ? "you" : bot ? "level" : "person", "data-won": score.won };
  return h(
    "button",
    { type: "button", class: "deal-bar", "data-key": bot ?? game, ...marks, onclick: busyWhile(watch) },
    bot ? botAvatar(bot) : faceArt(face ?? currentPlayer()?.face),
    h("span", null, h("bdi", { class: "ellipsis" }, who), h("small", { class: "ellipsis" }, note)),
    h("i"),
    h("span", null, h("b", null, margin(score)), h("small", null, `${score.own}:${score.rival}`)),
  );
}
