/** The daily deal, at /deal: the day's wonders and opponent, and after a try, how everybody did. */

import { faceArt } from "../../art/faces.js";
import { wonderEmblem } from "../../art/index.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h, mount, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { settings } from "../../kit/settings.js";
import { every, latestOnly } from "../../kit/timing.js";
import { enterTable } from "../../shared/open-table.js";
import { wonderBanner } from "../../shared/wonder-banner.js";
import { botAvatar, botName, botStrength } from "../../ui/bots.js";
import { button, linkButton, page, pageUnder } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { setTitle } from "../../ui/router.js";
import { comparisonPanel } from "./comparison.js";
import { daysPanel, streakPanel, triesPanel } from "./days.js";
import { openSharing } from "./share.js";
import { amongLevels, amongPeople, dayName, outcome } from "./words.js";
import "./deal.css";

/** @import { DealPage } from "../../kit/server/my-protocol.js" */

const REFRESH_MS = 60_000;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  const query = `?day=${encodeURIComponent(params.day ?? "")}`;
  /** @type {(signal: AbortSignal) => Promise<DealPage>} */
  const fetchDeal = async (signal) =>
    (await requestAsPlayer(`/deal${query}`, { signal })) ?? request(`/deal${query}`, { signal });
  let deal = await fetchDeal(signal);
  mount(root, () => draw(deal), signal);

  const nextUpdate = latestOnly(signal);
  /** A failure leaves the page as it is, until the next update. @param {boolean} isStale */
  const update = async (isStale) => {
    const signal = nextUpdate();
    if (isStale) deal = await fetchDeal(signal).catch(() => deal);
    redraw();
    if (deal.comparison?.has_levels !== false || deal.tries.every(({ imported }) => imported)) return;
    deal = await requestAsPlayer(`/deal/levels?day=${deal.day}`, { body: {}, signal }).catch(() => deal);
    redraw();
  };
  update(false);
  // Other players finish, and the day turns, also while the phone is locked.
  every(REFRESH_MS, () => document.hidden || update(true), signal);
  document.addEventListener("visibilitychange", () => document.hidden || update(true), { signal });
}

/** @param {DealPage} deal */
function draw(deal) {
  const isToday = deal.day === deal.today;
  const title = t(isToday ? "deal.title" : "deal.title.past");
  setTitle(title);
  const parts = [
    h("section", { class: "panel deal-lead", "data-part": "deal" }, scene(deal), summary(deal, isToday)),
    deal.comparison?.rows.length ? comparisonPanel(deal, deal.comparison) : null,
    isToday && streakPanel(deal),
    triesPanel(deal, isToday && deal.tries.length > 0 && !deal.table && deal.score ? begin : null),
    daysPanel(deal),
  ];
  return isToday ? page(title, parts) : pageUnder({ href: "/deal", name: t("deal.title") }, title, parts);
}

async function begin() {
  await enterTable(await requestAsPlayer("/deal/tries", { body: { pace: settings.pace } }));
}

/** @param {DealPage} deal */
function scene({ day, wonders, bot }) {
  /** @type {(face: Child, name: string, wonder: string) => Child} */
  const side = (face, name, wonder) =>
    h("div", null, face, h("b", null, name), h("small", null, wonderEmblem(wonder), t(`wonder.${wonder}`)));
  return h(
    "div",
    { class: "deal-scene" },
    wonderBanner(wonders[0], { caption: dayName(day, "short") }),
    h(
      "div",
      { class: "deal-sides" },
      side(faceArt(currentPlayer()?.face), t("deal.you"), wonders[0]),
      h("i", null, t("deal.versus")),
      side(botAvatar(bot), `${botName(bot)} · ${botStrength(bot)}`, wonders[1]),
    ),
  );
}

/** @type {(deal: DealPage, isToday: boolean) => Child} */
function summary(deal, isToday) {
  const { score, table, comparison, tries } = deal;
  const [played, large] = [tries.some(({ imported }) => !imported), score && table ? "" : "primary large"];
  const way = table
    ? linkButton("deal.carry_on", "play", `/t/${table}`, large)
    : isToday && !(score && played) && button(played ? "deal.again" : "deal.play", "play", begin, large);
  const props = { class: "stack deal-summary" };
  if (!score) {
    const about = IS_POCKET ? "deal.about.pocket" : "deal.about";
    const isFirst = table ? tries.some((each) => each.table && each.counts) : !played;
    const words = !isToday && !table ? "deal.not_played" : isFirst ? about : "deal.again.note";
    return h("div", props, h("p", null, t(words)), way);
  }
  const main = tries.find((each) => each.game === deal.game);
  const note = main?.imported ? t("deal.imported.note") : !deal.counts && t("deal.not_counted");
  /** @type {(icon: string, words: string | null) => Child} */
  const badge = (icon, words) => words && h("li", null, glyph(icon), words);
  return h(
    "div",
    props,
    h("h2", { "data-part": "outcome" }, outcome(score)),
    comparison &&
      h("ul", null, badge("bot", amongLevels(comparison)), badge("people", amongPeople(comparison))),
    note && h("small", { class: "muted" }, note),
    h(
      "div",
      { class: "deal-actions" },
      linkButton("deal.review", "chart", `/review/${deal.game}?seat=0`, way ? "" : "primary"),
      button("deal.share", "link", () => openSharing(deal, score)),
    ),
    way,
  );
}
