/** My page: the player's games, crowns, accuracy, weaknesses, wins, bests and rivals. */

import { faceArt } from "../../art/faces.js";
import { markArt, reactionArt } from "../../art/index.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { every } from "../../kit/timing.js";
import {
  figureTiles,
  initial,
  placesPanel,
  rivalsPanel,
  sizesPanel,
  wondersPanel,
} from "../../shared/career/career.js";
import { clubPanel, note } from "../../shared/club/widgets.js";
import { openTable } from "../../shared/open-table.js";
import { NOT_STARTED } from "../../shared/opponents/ladder.js";
import { crownedFace } from "../../shared/opponents/rows.js";
import { PlayerFile } from "../../shared/player-file.js";
import { privateSite } from "../../shared/private-site.js";
import { weaknesses } from "../../shared/puzzles/weaknesses.js";
import { buttonRow } from "../../ui/blocks.js";
import { botAvatar, botName, LEVELS } from "../../ui/bots.js";
import { button, linkButton, page } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { mountTitled } from "../../ui/router.js";
import { accuracyChart } from "./accuracy-chart.js";
import { gameList } from "./game-list.js";
import { openGame } from "./game-sheet.js";
import { linksPanel } from "./links.js";
import "./profile.css";

/** @import { Form, MyPage, Opponents, Rival } from "../../kit/server/my-protocol.js" */

const GAMES_SHOWN = 4;
const STUDY_CHECK_MS = 2000;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  /** @type {MyPage | null} Null if this device has no player yet. */
  let me = await requestAsPlayer("/me/page", { signal });
  const refresh = async () => {
    me = await requestAsPlayer("/me/page", { signal }).catch(() => me);
    redraw();
  };
  const followStudy = async () => {
    if (!me?.form.waiting) return;
    const form = await requestAsPlayer("/me/form", { signal }).catch(() => null);
    if (me && form) me.form = form;
    redraw();
  };
  /** @type {() => Child} */
  let invitations = () => null;
  const offerInvitations = async () => {
    invitations = await (await import("./invite-panel.js")).invitePanel();
    redraw();
  };
  if (!IS_POCKET && !privateSite.isOutsider && me?.people.length) offerInvitations().catch(() => {});
  const file = new PlayerFile(refresh);
  const draw = () => {
    const foot = [linksPanel(), file.draw()];
    const columns = me && me.games.length > 0 ? withGames(me, refresh, invitations()) : withNoGames(me);
    const content = columns.map((column, at) => h("div", { class: "stack" }, column, at > 0 && foot));
    return page(t("me.title"), h("div", { class: "me-columns" }, content));
  };
  root.classList.add("me");
  mountTitled(root, "me.title", draw, signal);
  every(STUDY_CHECK_MS, followStudy, signal);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
}

/** @type {(me: MyPage, refresh: () => unknown, invitations: Child) => Child[]} */
function withGames(me, refresh, invitations) {
  const { career, form } = me;
  const hasFigures = career.games > 0;
  const tiles = hasFigures && figureTiles(career, form.weaknesses.accuracy);
  return [
    [
      lead(me, tiles),
      latestGames(me, refresh),
      formPanels(form),
      bests(me, refresh),
      hasFigures && [wondersPanel(career), sizesPanel(career)],
    ],
    [
      hasFigures && placesPanel(career),
      rivalsPanel(t("person.rivals"), me.people.map(withFace)),
      invitations,
      rivalsPanel(t("me.animals"), [...me.animals].sort(strongestFirst).map(withFace)),
    ],
  ];
}

/** @type {(me: MyPage | null) => Child[]} */
function withNoGames(me) {
  const bot = (me?.opponents ?? NOT_STARTED).next;
  const play = () => openTable({ seats: [{}, { bot }], start: true });
  const welcome = clubPanel(
    null,
    h("div", { class: "me-welcome" }, reactionArt("hello"), h("h2", null, t("me.empty.title"))),
    h("p", null, t("me.empty")),
    button({ key: "opponents.play", params: { name: botName(bot) } }, "play", play, "primary large"),
    buttonRow(linkButton("home.guide", "book", "/guide"), linkButton("me.empty.box", "pencil", "/score")),
  );
  return privateSite.isOutsider ? [lead(me), null] : [[lead(me), welcome], me && formPanels(me.form)];
}

/** @type {(me: MyPage | null, tiles?: Child) => Child} */
function lead(me, tiles) {
  const about = !me ? "me.sign_in" : me.name ? "me.account" : "me.give_name";
  const name = h("h2", null, h("bdi", null, me?.name ?? t("who.nameless")));
  const wayIn = IS_POCKET ? "/file" : "/sign-in";
  const who = h(
    "a",
    { class: "line me-who", href: me ? "/account" : wayIn, "data-key": "account" },
    faceArt(currentPlayer()?.face),
    h("span", null, name, h("small", { class: "muted" }, t(about))),
    glyph("next"),
  );
  return clubPanel(null, who, tiles, !privateSite.isOutsider && crowns(me?.opponents ?? NOT_STARTED));
}

/** @param {Opponents} ladder */
function crowns(ladder) {
  const faces = LEVELS.map((level) =>
    h(
      "li",
      { "data-ahead": !ladder.levels[level]?.crown && level !== ladder.next },
      crownedFace(level, ladder),
    ),
  );
  const words = t("home.opponents.next", { name: botName(ladder.next), count: ladder.crowns });
  return h(
    "a",
    { class: "me-crowns", href: "/opponents", "data-key": "opponents" },
    h("ol", { "aria-hidden": true }, faces),
    h("span", { class: "line" }, words, glyph("next")),
  );
}

/** @type {(me: MyPage, refresh: () => unknown) => Child} */
function latestGames({ games, kinds }, refresh) {
  const count = Object.values(kinds).reduce((sum, each) => sum + each, 0);
  const all = { class: "button", href: "/me/games", "data-key": "all-games" };
  return clubPanel(
    t("person.recent"),
    gameList(games.slice(0, GAMES_SHOWN), refresh),
    count > GAMES_SHOWN && h("a", all, t("me.all_games", { count }), glyph("next")),
  );
}

/** @param {Form} form */
function formPanels({ accuracies, weaknesses: found, waiting }) {
  const status = waiting > 0 && note(t("me.studying", { count: waiting }));
  return [
    (accuracies.length > 0 || status) && clubPanel(t("progress.title"), accuracyChart(accuracies), status),
    found.games > 0 && clubPanel(t("puzzles.weaknesses"), weaknesses(found)),
  ];
}

/** @type {(me: MyPage, refresh: () => unknown) => Child} */
function bests({ bests, streak }, refresh) {
  /** @type {Record<string, string>} */
  const marks = { score: "laurel", margin: "victory", streak: "horn" };
  const tiles = Object.keys(marks).map((name) => {
    const best = bests.find(({ what }) => what === name);
    const props = {
      class: "box",
      "data-key": `best-${name}`,
      onclick: () => best && openGame(best.game, refresh),
    };
    const words = h("small", null, t(`me.best.${name}`));
    return best && h("button", props, markArt(marks[name]), h("b", null, best.value), words);
  });
  const run = streak > 1 && h("p", null, t("me.streak", { count: streak }));
  return bests.length > 0 && clubPanel(t("me.bests"), h("div", { class: "me-bests" }, tiles), run);
}

/** @type {(one: Rival, other: Rival) => number} */
const strongestFirst = (one, other) => LEVELS.indexOf(other.bot ?? "") - LEVELS.indexOf(one.bot ?? "");

/** @param {Rival} rival */
function withFace({ name, bot, ...record }) {
  const face = bot ? botAvatar(bot) : initial(name ?? "?");
  return { ...record, face, name: h("bdi", null, bot ? botName(bot) : name) };
}
