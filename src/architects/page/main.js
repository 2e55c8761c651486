/** The page's entry point: its routes and their screens. `hosting/page/assets.py` reads the routes too. */

import "./ui/base.css";
import "./ui/parts.css";
import "./art/art.css";
import "./ui/controls.css";
import "./ui/sheet.css";
import "./kit/loader.js";
import "./ui/loading.css";
import "./ui/download/download-and-print.js";
import { currentAddress } from "./kit/base-path.js";
import { setFirstStartWait } from "./kit/server/api.js";
import { recall } from "./kit/storage.js";
import { addOnsOfOtherScreens } from "./shared/live-table.js";
import { hasOldStorage } from "./shared/old-storage.js";
import { IS_PRIVATE } from "./shared/private-site.js";
import { followPlayerChanges } from "./ui/player-changes.js";
import { startRouter } from "./ui/router.js";

const firstStart = () => import("./screens/hosting/first-start.js");
setFirstStartWait(async () => (await firstStart()).untilWorthRetrying());

addOnsOfOtherScreens.push(async (table) => {
  const evening = table.connection.state?.table.evening;
  if (evening) await (await import("./screens/evening/during-game.js")).linkToEvening(table, evening);
});

addOnsOfOtherScreens.push(async (table) => {
  const [kind, which] = table.connection.state?.table.occasion?.split("/") ?? [];
  if (kind === "deal") (await import("./screens/deal/during-game.js")).addDeal(table, which);
  if (kind === "challenge") (await import("./screens/challenges/during-game.js")).addChallenge(table, which);
});

followPlayerChanges();
/** @type {import("./ui/router.js").Routes} */
const routes = {
  "/": () => import("./screens/home/screen.js"),
  "/t/:id": () => import("./screens/table/screen.js"),
  "/account": () => import("./screens/account/screen.js"),
  "/sign-in": () => import("./screens/sign-in/screen.js"),
  "/me": () => import("./screens/profile/screen.js"),
  "/me/games": () => import("./screens/profile/games-screen.js"),
  "/file": () => import("./screens/player-file/screen.js"),
  "/opponents": () => import("./screens/opponents/screen.js"),
  "/join": () => import("./screens/join/screen.js"),
  "/j/:code": () => import("./screens/join/screen.js"),
  "/tv/:id": () => import("./screens/table/tv/screen.js"),
  "/replay/:id?": () => import("./screens/replay/screen.js"),
  "/review/:id": () => import("./screens/review/screen.js"),
  "/deal/:day?": () => import("./screens/deal/screen.js"),
  "/challenges/:id?": () => import("./screens/challenges/screen.js"),
  "/puzzles": () => import("./screens/puzzles/screen.js"),
  "/puzzles/:set/:number?": () => import("./screens/puzzles/solving.js"),
  "/analysis/:position?": () => import("./screens/analysis/screen.js"),
  "/editor/:position?": () => import("./screens/editor/screen.js"),
  "/enter/:id?": () => import("./screens/enter-game/screen.js"),
  "/rules/:page?": () => import("./screens/rules/screen.js"),
  "/score/:play?": () => import("./screens/score-pad/screen.js"),
  "/computer": () => import("./screens/hosting/screen.js"),
  "/invitation": () => import("./screens/private/invitation-screen.js"),
  "/owner": () => import("./screens/private/owner-screen.js"),
  "/club": () => import("./screens/club/start-screen.js"),
  "/club/:club": () => import("./screens/club/screen.js"),
  "/club/:club/:person": () => import("./screens/club/person-screen.js"),
  "/evening/:id": () => import("./screens/evening/screen.js"),
  "/evening/:id/score/:round/:table": () => import("./screens/evening/score-screen.js"),
  "/evening/:id/tv": () => import("./screens/evening/tv/screen.js"),
  "/guide": () => import("./screens/guide/screen.js"),
  "/teach": () => import("./screens/classroom/start-screen.js"),
  "/teach/:id/tv": () => import("./screens/classroom/tv/screen.js"),
  "/teach/:id/remote": () => import("./screens/classroom/phones/remote-screen.js"),
  "/quiz/:id": () => import("./screens/classroom/phones/quiz-screen.js"),
};

const guarded = () => import("./screens/private/site.js").then((it) => it.guarded(routes));
const start = async () => startRouter(IS_PRIVATE ? await guarded() : routes);

// What an earlier release kept in this browser must be the player's before any screen asks for it.
const moveIn = () => import("./shared/move-in.js").then((it) => it.moveIn());
const arrive = () => import("./shared/notifications/arrival.js").then((it) => it.arrive());
if (hasOldStorage()) moveIn().finally(start);
else if (/^\?(player=|installed)/.test(currentAddress().search)) arrive().finally(start);
else start();
if (recall("notifications", false))
  import("./shared/notifications/subscription.js").then((it) => it.resume());
if (recall("unsent", null)) import("./shared/unsent.js").then((it) => it.sendUnsent());
if (recall("hasSlowGames", false)) import("./shared/own-tables.js").then((it) => it.countWaitingTurns());

// The server sets "preparing" while it compiles the engine, and "notice" after data loss or a failed backup.
if ("preparing" in document.body.dataset) firstStart().then((it) => it.showProgress());
if ("notice" in document.body.dataset)
  import("./screens/hosting/warning-banner.js").then((it) => it.showNotice());
// It also names the pocket edition's address, if it was told one.
const { pocketUrl } = document.body.dataset;
if (pocketUrl) import("./shared/take-home.js").then((it) => it.offerToTakeHome(pocketUrl));
