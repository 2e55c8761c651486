/** The home page: a game in one click, the other ways in, and this device's games. */

import { heroArt } from "../art/hero.js";
import { avatarArt, cardIcon, catArt, markArt, tokenArt } from "../art/index.js";
import { h, mount, redraw } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { preferences } from "../shell/preferences.js";
import { setTitle } from "../shell/router.js";
import { showSheet } from "../shell/sheet.js";
import { openTable } from "../shell/tables.js";
import { busyWhile, iconButton, languageButton } from "../shell/widgets.js";
import { fetchMine, finishedGames, NO_GAMES, openTables } from "./games.js";
import { describePlan, lastPlan, start } from "./plan.js";
import { progressChart, reviewTheRest } from "./progress-chart.js";
import { openSetup } from "./setup.js";
import "./home.css";

/** @import { Child } from "../shell/draw.js" */

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { signal }) {
  let mine = NO_GAMES;
  const refresh = async () => {
    mine = await fetchMine(signal);
    await redraw();
  };
  const draw = () => {
    setTitle();
    const note = h("p", { class: "home-note" }, t("home.note"));
    const parts = [openTables(mine, refresh), waysIn(), progressChart(mine), finishedGames(mine), note];
    return [hero(), h("div", { class: "home" }, parts)];
  };
  mount(root, draw, signal);
  await refresh();
  reviewTheRest(mine, signal).then((reviewed) => (reviewed ? refresh() : undefined));
}

function hero() {
  const plan = lastPlan();
  const settings = () =>
    showSheet({ name: "settings", title: () => t("settings.title"), content: preferences });
  return h(
    "header",
    { class: "hero" },
    h("div", { class: "hero-picture" }, heroArt()),
    h(
      "div",
      { class: "hero-tools" },
      languageButton(),
      iconButton("settings", t("settings.title"), settings),
    ),
    h(
      "div",
      { class: "hero-start panel" },
      h("h1", null, h("small", null, t("home.series")), " ", t("app.name")),
      h(
        "button",
        { class: "button primary large", "data-key": "play", onclick: busyWhile(() => start(plan)) },
        glyph("play"),
        t("home.play"),
      ),
      h(
        "button",
        { class: "button", "data-key": "setup", onclick: busyWhile(openSetup) },
        glyph("dice"),
        t("home.setup"),
      ),
      h("p", { class: "muted" }, describePlan(plan)),
    ),
  );
}

function waysIn() {
  /** @type {(name: string, picture: Child) => Child} */
  const face = (name, picture) => [
    picture,
    h("b", null, t(`home.${name}`)),
    h("span", { class: "muted" }, t(`home.${name}.about`)),
  ];
  /** @type {(name: string, href: string, picture: Child) => Child} */
  const way = (name, href, picture) =>
    h("a", { class: "way panel", href, "data-key": name }, face(name, picture));
  const host = busyWhile(() => openTable({ seats: [] }));
  return h(
    "nav",
    { class: "ways", "aria-label": t("home.ways") },
    way("guide", "/guide", catArt("pawn")),
    h(
      "button",
      { class: "way panel", "data-key": "together", onclick: host },
      face("together", avatarArt("person")),
    ),
    way("join", "/join", markArt("horn")),
    way("rules", "/rules", cardIcon("papyrus")),
    way("score", "/score", markArt("laurel")),
    way("record", "/replay", tokenArt("education")),
  );
}
