/** The home page's main action: one panel of a fixed size, with one gold button. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { openTable } from "../../shared/open-table.js";
import { NOT_STARTED } from "../../shared/opponents/ladder.js";
import { roughly } from "../../shared/slow/durations.js";
import { waitingTurns } from "../../shared/table-order.js";
import { botName, botStrength, LEVELS } from "../../ui/bots.js";
import { button, linkButton } from "../../ui/controls.js";
import { dealScene, dealStanding, tableScene } from "./cards.js";
import { openFamilySetup, openSetup, openTables } from "./menus.js";
import { cat, hand, portrait } from "./pictures.js";
import { describePlan, isFamily, lastPlan, start } from "./plan.js";
import { companyAt, leaveButton, occasionOf, scoresAt, stateOf, tablesOf } from "./tables.js";

/** @import { News } from "./news.js" */
/** @typedef {{picture: Child, over: string, title: Child, about: Child, actions: Child[]}} Lead */

const MAIN = "primary large";

export const playButton = () =>
  button("home.play", "play", () => start(lastPlan()), MAIN, { "data-key": "play" });

export const guideButton = () => linkButton("home.guide", "book", "/guide", "", { "data-key": "guide" });

/** @param {number} seconds */
const timeLeftOf = (seconds) => t("home.slow_game.left", { time: roughly(seconds) });

/** @type {Record<import("./urgency.js").LeadName, (news: News) => Lead>} */
const LEADS = {
  table(news) {
    const [table, ...others] = tablesOf(news);
    const turns = waitingTurns(others).length;
    const more = { key: turns ? "home.more_turns" : "home.more", params: { count: turns || others.length } };
    const [open, icon] = table.status === "finished" ? ["home.see_result", "crown"] : ["home.resume", "play"];
    const isAboutTurn = table.your_turn || !(table.asked || table.covered);
    return {
      picture: tableScene(table),
      over:
        isAboutTurn && table.deadline
          ? timeLeftOf(table.deadline - news.now)
          : occasionOf(table) || t("home.table"),
      title: stateOf(table),
      about: (table.days && scoresAt(table)) || companyAt(table),
      actions: [
        linkButton(open, icon, `/t/${table.id}`, MAIN, { "data-key": "resume" }),
        others.length > 0
          ? button(more, null, () => openTables(news), "", { "data-key": "home.more" })
          : leaveButton(table, news),
      ],
    };
  },
  evening: ({ known: { evening } }) => ({
    picture: cat("hello"),
    over: t("home.occasion.club"),
    title: h("bdi", { class: "ellipsis" }, evening?.club),
    about: t("home.evening"),
    actions: [linkButton("home.to_evening", "people", `/evening/${evening?.id}`, MAIN)],
  }),
  first: () => ({
    picture: hand(),
    over: t("home.welcome"),
    title: t("home.first"),
    about: describePlan(lastPlan()),
    actions: [playButton(), guideButton()],
  }),
  plan: () => ({
    picture: hand(),
    over: t("home.welcome_back"),
    title: t("home.another"),
    about: describePlan(lastPlan()),
    actions: [
      playButton(),
      button("home.change", "dice", isFamily(lastPlan()) ? openFamilySetup : openSetup),
    ],
  }),
  opponent({ known }) {
    const { next, levels, crowns } = known.opponents ?? NOT_STARTED;
    const play = () => openTable({ seats: [{}, { bot: next }], start: true });
    const steps = LEVELS.map((level, step) =>
      h("i", { style: { "--step": step }, "data-crown": levels[level]?.crown, "data-next": level === next }),
    );
    const props = { class: "home-ladder", role: "img", "aria-label": t("home.beaten", { count: crowns }) };
    return {
      picture: portrait(next),
      over: t("home.next_opponent"),
      title: [botName(next), " ", h("span", { class: "muted" }, botStrength(next))],
      about: h("span", props, steps),
      actions: [
        button({ key: "home.play_bot", params: { name: botName(next) } }, "play", play, MAIN),
        linkButton("home.all_ten", null, "/opponents"),
      ],
    };
  },
  deal: ({ known }) => ({
    picture: dealScene(known),
    over: t("home.all_beaten"),
    title: t("home.deal"),
    about: dealStanding(known),
    actions: [linkButton("home.to_deal", "play", "/deal", MAIN)],
  }),
};

/** @type {(name: import("./urgency.js").LeadName, news: News) => Child} */
export function lead(name, news) {
  const { picture, over, title, about, actions } = LEADS[name](news);
  const words = [h("small", null, over), h("h2", null, title), h("p", null, about)];
  return h(
    "section",
    { class: "panel home-lead", key: name, "data-lead": name },
    picture,
    h("div", { class: "lead-words" }, words),
    h("div", { class: "line lead-actions" }, actions),
  );
}
