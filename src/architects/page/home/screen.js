/** The home page: a game in one click, the other ways in, and this device's games. */

import { heroArt } from "../art/hero.js";
import { avatarArt, cardIcon, catArt, markArt, tokenArt } from "../art/index.js";
import { iconButton } from "../shell/controls.js";
import { css, fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { onLanguage, t } from "../shell/i18n.js";
import { busyWhile, languageButton } from "../shell/page.js";
import { preferences } from "../shell/preferences.js";
import { setTitle } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { openTable } from "../shell/tables.js";
import { fetchMine, finishedGames, unfinishedGames } from "./games.js";
import { describePlan, lastPlan, start } from "./plan.js";
import { progressPanel, reviewTheRest } from "./progress.js";
import { openSetup } from "./setup.js";

await css(import.meta.url, "home.css");

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { signal }) {
  /** @type {import("./games.js").Mine} */
  let mine = { tables: [], games: [] };
  const [top, unfinished, ways, finished] = [h("div"), h("div"), h("div"), h("div")];
  const progress = h("div", { "data-part": "progress" });
  const drawGames = () => {
    fill(unfinished, unfinishedGames(mine, refresh));
    fill(progress, progressPanel(mine));
    fill(finished, finishedGames(mine));
  };
  const refresh = async () => {
    mine = await fetchMine(signal);
    drawGames();
  };
  const note = h("p", { class: "home-note" });
  const draw = () => {
    setTitle();
    fill(top, hero());
    fill(ways, waysIn());
    fill(note, t("home.note"));
    drawGames();
  };
  fill(root, top, h("div", { class: "home" }, unfinished, ways, progress, finished, note));
  draw();
  onLanguage(draw, signal);
  await refresh();
  if (await reviewTheRest(mine, signal)) await refresh();
}

function hero() {
  const plan = lastPlan();
  const settings = () =>
    openSheet({ name: "settings", title: () => t("settings.title"), content: preferences });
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
  /** @type {(name: string, picture: Element) => import("../shell/dom.js").Children} */
  const face = (name, picture) => [
    picture,
    h("b", null, t(`home.${name}`)),
    h("span", { class: "muted" }, t(`home.${name}.about`)),
  ];
  /** @type {(name: string, href: string, picture: Element) => HTMLElement} */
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
