/** Warnings for the server's owner: a damaged database (what was lost, how to restore) and failed backups. */

import { h } from "../../kit/drawing/draw.js";
import { paragraph, say, t } from "../../kit/i18n.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { dateAndTime } from "./backups.js";

/** @import { Backups } from "./backups.js" */

/**
 * @typedef {object} Damage The report that the server builds in `hosting/database/salvage/report.py`.
 * @property {number} found_at
 * @property {"some" | "all" | null} unnamed
 * @property {string[]} clubs
 * @property {{club: string, count: number}[]} evenings
 * @property {number} tables
 * @property {number} games
 * @property {number} players
 * @property {number} devices
 * @property {string | null} last_good
 * @property {"all" | "some" | "none"} brings_back
 */

/**
 * @param {Backups} backups
 * @param {Child} [more] An extra button to add to each warning.
 */
export function warnings(backups, more) {
  const { damage, dailyProblem } = backups;
  const retry = button("backups.retry", "again", () => backups.change("/daily"));
  return [
    damage && damagePanel(damage, backups, more),
    dailyProblem &&
      warning(
        "daily-problem",
        t("backups.daily_failed"),
        h("p", null, say(dailyProblem)),
        h("div", { class: "row" }, retry, more),
      ),
  ];
}

/** @type {(part: string, title: string, ...content: Child[]) => Child} */
export const warning = (part, title, ...content) =>
  h(
    "section",
    { class: "panel stack backups-warning", key: part, "data-part": part, "aria-label": title },
    h("h2", null, glyph("warning"), title),
    content,
  );

/** @type {(damage: Damage, backups: Backups, more: Child) => Child} */
function damagePanel(damage, backups, more) {
  const all = damage.unnamed === "all" ? ".all" : "";
  const lastGood = backups.named(damage.last_good);
  const bringsBack = damage.unnamed ? "unknown" : damage.brings_back;
  const advice = lastGood
    ? [t("damage.last_good", { when: dateAndTime(lastGood.made_at) }), t(`damage.brings_back.${bringsBack}`)]
    : [t("damage.no_backup")];
  const look = bringsBack === "none" ? "" : "primary";
  const accept = () => confirmFirst("damage.accept", () => backups.change("/accept-loss"));
  const items = losses(damage).map((loss) => h("li", null, loss));
  const restore = lastGood && button("damage.restore", "again", () => backups.askToRestore(lastGood), look);
  return warning(
    "damage",
    t(`damage.title${all}`),
    h("p", null, t(`damage.found${all}`, { when: dateAndTime(damage.found_at) })),
    !all && h("ul", null, items),
    h("p", null, paragraph(advice)),
    h("div", { class: "row" }, restore ?? backups.filePicker(), button("damage.accept", null, accept), more),
  );
}

/** @param {Damage} damage */
function losses({ clubs, evenings, tables, games, players, devices, unnamed }) {
  return [
    ...clubs.map((club) => t(club ? "damage.club" : "damage.a_club", { club })),
    ...evenings.map((lost) => t(lost.club ? "damage.evenings_of" : "damage.evenings", lost)),
    tables > 0 && t("damage.tables", { count: tables }),
    games > 0 && t("damage.games", { count: games }),
    players > 0 && t("damage.players", { count: players }),
    devices > 0 && t("damage.devices", { count: devices }),
    unnamed && t("damage.unnamed"),
  ].filter(Boolean);
}
