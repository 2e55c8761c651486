/** The three cards beside the main action: today's deal, today's puzzle, and what else is next. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { NOT_STARTED } from "../../shared/opponents/ladder.js";
import { botName } from "../../ui/bots.js";
import { glyph } from "../../ui/glyph.js";
import { openTables } from "./menus.js";
import { cat, portrait, scene } from "./pictures.js";
import { stateOf, strongestAt, tablesOf } from "./tables.js";

/** @import { Known, News } from "./news.js" */
/**
 * @typedef {object} Card
 * @property {Child} picture
 * @property {string} title
 * @property {string} about
 * @property {string | (() => unknown)} target A path to open, or a function to call.
 * @property {Child} [badge] A count or a tick, in the picture's corner.
 */

const tick = () => h("span", { class: "disc home-badge", "data-done": true }, glyph("check"));

/** @param {number} count */
const counted = (count) =>
  h("span", { class: "disc home-badge", "aria-hidden": true }, count > 99 ? "99+" : count);

/** @param {import("../../kit/server/protocol.js").ListedTable} table */
export const tableScene = (table) =>
  scene(table.seats[table.yours[0]]?.wonder, {
    rival: strongestAt(table),
    isUnfinished: table.status !== "finished",
  });

/** @param {Known} known */
export const dealScene = ({ deal }) => scene(deal?.wonders[0], { rival: deal?.bot });

/** @param {Known} known */
export function dealStanding({ deal }) {
  if (deal?.table && !deal.score) return t("home.deal.unfinished");
  if (deal && deal.streak > 1) return t("home.deal.streak", { count: deal.streak });
  if (!deal?.score) return t("home.deal.new");
  const { own, rival, won } = deal.score;
  return t(won ? "home.deal.won" : "home.deal.played", { own, rival });
}

/** @type {Record<import("./urgency.js").CardName, (news: News) => Card>} */
const CARDS = {
  tables(news) {
    const tables = tablesOf(news);
    return {
      picture: tableScene(tables[0]),
      title: t("home.tables"),
      about: stateOf(tables[0]),
      target: tables.length > 1 ? () => openTables(news) : `/t/${tables[0].id}`,
      badge: tables.length > 1 && counted(tables.length),
    };
  },
  opponent({ known }) {
    const { next } = known.opponents ?? NOT_STARTED;
    const about = t("home.next_opponent");
    return { picture: portrait(next), title: botName(next), about, target: "/opponents" };
  },
  challenge({ known: { challenges } }) {
    const { done, total, next } = challenges ?? { done: 0, total: 0, next: null };
    const isAllDone = done > 0 && !next;
    return {
      picture: scene(next?.split("-")[0] ?? "giza", { isUnfinished: !isAllDone }),
      title: t("home.challenges"),
      about: done > 0 ? t("home.challenges.done", { done, total }) : t("home.challenges.new"),
      target: "/challenges",
      badge: isAllDone && tick(),
    };
  },
  deal: ({ known }) => ({
    picture: dealScene(known),
    title: t("home.deal"),
    about: dealStanding(known),
    target: "/deal",
    badge: known.deal?.score && tick(),
  }),
  puzzle({ known }) {
    const { daily, due } = known.puzzles ?? { daily: null, due: 0 };
    const badge = due > 0 ? counted(due) : daily !== null && tick();
    const slips = daily === null ? "home.puzzle.also_due" : "home.puzzle.due";
    const about = due > 0 ? t(slips, { count: due }) : t("home.puzzle.new");
    if (daily === null)
      return { picture: cat("thinking"), title: t("home.puzzle"), about, target: "/puzzles/daily", badge };
    if (due > 0)
      return { picture: cat("thinking"), title: t("home.slips"), about, target: "/puzzles/mine", badge };
    const outcome = t(daily ? "home.puzzle.solved" : "home.puzzle.tried");
    return { picture: cat("nice"), title: t("home.puzzle"), about: outcome, target: "/puzzles", badge };
  },
};

/** @type {(name: import("./urgency.js").CardName, news: News) => Child} */
export function card(name, news) {
  const { picture, title, about, target, badge } = CARDS[name](news);
  const face = [picture, h("b", null, title), h("small", null, about), badge];
  const props = { class: "panel home-card", "data-card": name };
  return typeof target === "string"
    ? h("a", { ...props, href: target }, face)
    : h("button", { ...props, onclick: target }, face);
}
