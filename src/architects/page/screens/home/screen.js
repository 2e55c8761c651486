/** The home page: a welcome for a newcomer, or else what waits for the player; and four entries to the rest. */

import { heroArt } from "../../art/hero.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h, mount, redraw } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { currentPlayer, devicePlayers } from "../../kit/server/players.js";
import { edition } from "../../shared/edition.js";
import { privateSite } from "../../shared/private-site.js";
import { AT_OWN_COMPUTER } from "../../shared/server-info.js";
import { button, languageButton } from "../../ui/controls.js";
import { go, setTitle } from "../../ui/router.js";
import { card } from "./cards.js";
import { guideButton, lead, playButton } from "./lead.js";
import { entries, fanNote, openTables } from "./menus.js";
import { News } from "./news.js";
import { describePlan, lastPlan, ownPlan } from "./plan.js";
import { arrange } from "./urgency.js";
import "./home.css";
import "./waiting.css";
import "./menus.css";

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { signal }) {
  const news = new News(signal);
  /** @type {ReturnType<typeof import("../../shared/player/corner.js").followPlayer> | undefined} */
  let player;
  import("../../shared/player/corner.js").then(
    (it) => (player = it.followPlayer(signal)),
    () => {},
  );
  const invitationNotice = lazyInvitations(news);
  const draw = () => {
    setTitle();
    // The first tap on Play makes a player, which must not change the page while the game opens.
    const isNewcomer = !currentPlayer() || Boolean(root.querySelector(".home-welcome [aria-busy]"));
    return h(
      "div",
      { class: "home", "data-newcomer": isNewcomer },
      h("header", { class: "hero" }, heroArt(), player?.chip(), languageButton()),
      privateSite.isOutsider ? outside(news) : isNewcomer ? welcome() : waiting(news),
      h("div", { class: "stack home-foot" }, edition.homePanel(), isNewcomer && fanNote()),
      h(
        "div",
        { class: "home-dock" },
        h(
          "div",
          { class: "stack home-notices" },
          invitationNotice(),
          player?.notices(),
          problems(news),
          edition.homeNotice(),
        ),
        entries(news),
      ),
    );
  };
  mount(root, draw, signal);
  news.refresh();
}

/** Returns the draw function of the invitations, whose code is loaded when the first comes. @param {News} news */
function lazyInvitations(news) {
  /** @type {((news: News, showAll: () => unknown) => Child) | undefined} */
  let draw;
  const load = async () => {
    draw = () => null;
    draw = (await import("./invitations.js")).invitationNotice;
    redraw();
  };
  return () => {
    if (!draw && news.known.invitations?.length) load().catch(() => {});
    return draw?.(news, () => openTables(news));
  };
}

const title = () => h("h1", null, h("small", null, t("home.series")), " ", t("app.name"));

function welcome() {
  return h(
    "section",
    { class: "panel home-welcome" },
    title(),
    h("p", { class: "home-tagline" }, t("home.tagline")),
    playButton(),
    h("p", { class: "muted" }, describePlan(lastPlan())),
    guideButton(),
    button("home.thats_me", null, comeBack, "quiet", { "data-key": "thats-me" }),
  );
}

/** Offers faces to pick from, where there can be any. */
async function comeBack() {
  const hasFaces = AT_OWN_COMPUTER || devicePlayers().some(({ unknown }) => !unknown);
  const wayIn = IS_POCKET ? "/file" : "/sign-in";
  await (hasFaces ? (await import("../../shared/player/who-sheet.js")).openWho() : go(wayIn));
}

/** @param {News} news */
function waiting(news) {
  const arranged = arrange(news.known, ownPlan(), news.now);
  const cards = arranged.cards.map((name) => card(name, news));
  return h("div", { class: "home-waiting" }, title(), lead(arranged.lead, news), cards);
}

/** @param {News} news For somebody who is no member of a private site: only what they were invited to. */
function outside(news) {
  const { known } = news;
  const isAtEvening = arrange(known, ownPlan(), news.now).lead === "evening";
  const invitedTo = isAtEvening ? "evening" : known.tables.length > 0 && "table";
  return h(
    "div",
    { class: "home-waiting" },
    title(),
    invitedTo && lead(invitedTo, news),
    h("section", { class: "panel home-outside" }, privateSite.welcome()),
  );
}

/** @param {News} news */
function problems(news) {
  const count = news.known.damaged.length;
  const retry = button("shell.retry", null, () => news.refresh());
  return [
    count > 0 && h("p", { class: "problem" }, t("home.damaged", { count })),
    news.problem && h("div", { class: "line problem", role: "status" }, say(news.problem), retry),
  ];
}
