/** The player's run of days, their tries on one day, and the list of earlier days. */

import { wonderEmblem } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { languageTag, t } from "../../kit/i18n.js";
import { panel } from "../../ui/blocks.js";
import { botName } from "../../ui/bots.js";
import { button, linkButton } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { dateOf, dayName, margin } from "./words.js";

/** @import { DealLine, DealPage, ShownScore, ShownTry } from "../../kit/server/my-protocol.js" */

const WEEK = 7;

/** @param {DealPage} deal */
export function streakPanel(deal) {
  const { streak, longest_streak: longest, seconds_left: seconds } = deal;
  const week = Array.from({ length: WEEK }, (_, index) => {
    const date = dateOf(deal.today);
    date.setDate(date.getDate() + index + 1 - WEEK);
    const played = [deal, ...deal.days].find(({ day, score }) => score && +dateOf(day) === +date);
    const mark = h("span", { class: "disc" }, played && wonderEmblem(played.wonders[0]));
    return h("li", null, mark, date.toLocaleDateString(languageTag(), { weekday: "short" }));
  });
  const minutes = Math.ceil(seconds / 60);
  const notes = [
    longest > Math.max(streak, 1) && t("deal.streak.longest", { count: longest }),
    t("deal.next_in", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  ];
  return h(
    "section",
    { class: "panel stack", "data-part": "streak" },
    h("h2", null, streak > 0 ? t("deal.streak", { count: streak }) : t("deal.streak.none")),
    h("ol", { class: "deal-week", "aria-hidden": true }, week),
    h("small", { class: "muted" }, notes.filter(Boolean).join(" · ")),
  );
}

/** @type {(deal: DealPage, again: (() => unknown) | null) => Child} */
export function triesPanel({ tries }, again) {
  const isPlayedHere = tries.some(({ imported }) => !imported);
  const offer = again &&
    isPlayedHere && [
      button("deal.again", "again", again),
      h("small", { class: "muted" }, t("deal.again.note")),
    ];
  if (tries.length < 2) return offer && panel(null, offer);
  return panel(t("deal.tries"), h("ol", { class: "deal-list" }, tries.map(tryRow)), offer);
}

/** @type {(each: ShownTry, index: number) => Child} */
function tryRow({ game, table, score, counts, imported }, index) {
  const href = table ? `/t/${table}` : score && `/review/${game}?seat=0`;
  const note = imported
    ? "deal.imported"
    : !href
      ? "deal.given_up"
      : counts
        ? "deal.counted"
        : "deal.not_counted";
  return row(href, null, t("deal.try", { number: index + 1 }), t(note), href && ending(score));
}

/** @param {DealPage} deal */
export function daysPanel({ days, has_earlier }) {
  /** @param {DealLine} line */
  const dayRow = ({ day, wonders, bot, score, counts }) => {
    const about = [t(`wonder.${wonders[0]}`), botName(bot), score && !counts && t("deal.not_counted")];
    const note = about.filter(Boolean).join(" · ");
    return row(`/deal/${day}`, wonderEmblem(wonders[0]), dayName(day, "short"), note, ending(score));
  };
  const more = has_earlier && linkButton("deal.days.more", "down", `/deal/${days[days.length - 1].day}`);
  return days.length > 0 && panel(t("deal.days"), h("ol", { class: "deal-list" }, days.map(dayRow)), more);
}

/** @param {ShownScore | null} score */
function ending(score) {
  if (!score) return h("small", null, t("deal.unfinished"));
  return h(
    "span",
    { "data-won": score.won },
    h("b", null, margin(score)),
    h("small", null, `${score.own}:${score.rival}`),
  );
}

/** @type {(href: string | null, picture: Child, heading: string, note: string, end: Child) => Child} */
function row(href, picture, heading, note, end) {
  const words = h("div", null, h("b", null, heading), h("small", { class: "muted" }, note));
  return h(
    "li",
    null,
    h(href ? "a" : "div", href ? { href } : null, picture, words, end, href && glyph("next")),
  );
}
