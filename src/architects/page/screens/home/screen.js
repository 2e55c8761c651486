/** The home page: the Play button, the menu of other screens, and this device's tables and games. */

import { heroArt } from "../../art/hero.js";
import { h, mount, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { latestOnly } from "../../kit/timing.js";
import { edition } from "../../shared/edition.js";
import { refreshLadder } from "../../shared/opponents/ladder.js";
import { AT_OWN_COMPUTER } from "../../shared/server-info.js";
import { button, iconButton, languageButton, linkButton } from "../../ui/controls.js";
import { setTitle } from "../../ui/router.js";
import { preferences } from "../../ui/settings-controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toastFailure } from "../../ui/toast.js";
import { openTables } from "./games.js";
import { menuTiles } from "./menu-tiles.js";
import { describePlan, lastPlan, start } from "./plan.js";
import { openSetup } from "./setup.js";
import "./home.css";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  /** @type {import("../../kit/server/protocol.js").OpenTables} */
  let mine = { tables: [], damaged: [] };
  /** @type {ReturnType<typeof import("./live-tables.js").followTables> | undefined} */
  let feed;
  /** @type {ReturnType<typeof import("../../shared/player/corner.js").followPlayer> | undefined} */
  let player;
  import("../../shared/player/corner.js").then(
    (it) => (player = it.followPlayer(signal)),
    () => {},
  );
  const latest = latestOnly(signal);
  const follow = async () => {
    const { followTables } = await import("./live-tables.js");
    feed ??= followTables(refresh, signal);
  };
  const refresh = async () => {
    const asking = latest();
    const fetched = await requestAsPlayer("/me/tables", { signal: asking }).catch(
      (error) => asking.aborted || toastFailure(error),
    );
    if (asking.aborted) return;
    mine = fetched ?? mine;
    if (currentPlayer()) follow().catch(() => {}); // Live updates are optional.
    await redraw();
  };
  // Another tab may have made a player.
  addEventListener("storage", ({ key }) => key?.endsWith(".players") && refresh(), { signal });
  const draw = () => {
    setTitle();
    const note = h("p", { class: "home-note" }, t("home.note"));
    const tables = feed?.document?.tables ?? mine.tables;
    const parts = [
      player?.notices(),
      openTables({ ...mine, tables }, refresh),
      menuTiles(),
      edition.homePanel(),
    ];
    return [hero(player?.chip()), h("div", { class: "stack home" }, parts, note)];
  };
  mount(root, draw, signal);
  await Promise.all([refresh(), refreshLadder()]);
}

/** @param {Child} chip */
function hero(chip) {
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
      chip,
      AT_OWN_COMPUTER && linkButton("shell.computer", "tv", "/computer", "quiet", { "data-key": "computer" }),
      languageButton(),
      iconButton("settings", t("settings.title"), settings),
    ),
    h(
      "div",
      { class: "hero-start panel" },
      h("h1", null, h("small", null, t("home.series")), " ", t("app.name")),
      button("home.play", "play", () => start(plan), "primary large", { "data-key": "play" }),
      button("home.setup", "dice", openSetup, "", { "data-key": "setup" }),
      h("p", { class: "muted" }, describePlan(plan)),
    ),
  );
}
