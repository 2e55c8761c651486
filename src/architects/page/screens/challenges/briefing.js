/** What a challenge asks: its teaching, its goals and its opponents. Also starts one. */

import { catArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { settings } from "../../kit/settings.js";
import { botAvatar, botName, botStrength } from "../../ui/bots.js";
import { glyph } from "../../ui/glyph.js";
import { go } from "../../ui/router.js";
import "./briefing.css";

/** @import { Goal, GoalProgress, ShownChallenge } from "../../kit/server/my-protocol.js" */

const MARKS = { met: "check", missed: "close", open: "flag" };

/** Such as "Giza · 2 of 3". @param {ShownChallenge} challenge */
export const rankOf = ({ wonder, rank }) => t("challenge.rank", { wonder: t(`wonder.${wonder}`), rank });

/** @param {ShownChallenge} challenge */
export function teaching({ id }) {
  return h(
    "div",
    { class: "challenge-teaching" },
    catArt("head"),
    h("p", { class: "box" }, t(`challenge.${id}.teaching`)),
  );
}

/** @param {ShownChallenge} challenge */
export function opponents({ bots, is_ending }) {
  const names = bots.map((bot) => t("challenge.opponent", { name: botName(bot), level: botStrength(bot) }));
  const kind = h("small", { class: "muted" }, t(is_ending ? "challenge.ending" : "challenge.whole"));
  const words = h("p", null, t("challenge.against", { names }), kind);
  return h("div", { class: "challenge-opponents" }, botAvatar(bots[0]), words);
}

/** Such as "2/5". A win has no count. @param {GoalProgress} goal */
export const tally = ({ measure, have, need }) => (measure === "win" ? null : `${have}/${need}`);

/** @param {GoalProgress["status"]} status */
export const statusMark = (status) => [
  glyph(MARKS[status]),
  h("span", { class: "unseen" }, t(`challenge.status.${status}`)),
];

/** @param {(Goal | GoalProgress)[]} goals */
export function goalList(goals) {
  const items = goals.map((goal) => {
    const words = h("span", null, t(`challenge.goal.${goal.measure}`, { count: goal.need }));
    if (!("status" in goal)) return h("li", null, glyph("flag"), words);
    return h("li", { "data-status": goal.status }, statusMark(goal.status), words, h("b", null, tally(goal)));
  });
  return h("ul", { class: "challenge-goals", "aria-label": t("challenge.goal") }, items);
}

/**
 * Opens the challenge's unfinished table, or a new one.
 * @param {string} id
 * @param {{instead?: string | null, replace?: boolean}} [options] `instead` is an unfinished table to drop.
 */
export async function begin(id, { instead, replace } = {}) {
  const { table } = await requestAsPlayer(`/challenges/${id}`, {
    body: { pace: settings.pace, afresh: !!instead },
  });
  await go(`/t/${table}`, { replace });
  // Only now, or its board would say that it has been closed. If this fails, it stays among the open tables.
  if (instead) requestAsPlayer(`/tables/${instead}/commands`, { body: { type: "close" } }).catch(() => {});
}
