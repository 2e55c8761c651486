/** The home page's four entries, and the menu that each opens. Every other screen is a row of one. */

import {
  avatarArt,
  cardIcon,
  catArt,
  markArt,
  reactionArt,
  tokenArt,
  wonderEmblem,
} from "../../art/index.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer } from "../../kit/server/players.js";
import { openTable } from "../../shared/open-table.js";
import { NOT_STARTED } from "../../shared/opponents/ladder.js";
import { privateSite } from "../../shared/private-site.js";
import { AT_OWN_COMPUTER } from "../../shared/server-info.js";
import { botAvatar } from "../../ui/bots.js";
import { busyWhile } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { preferences } from "../../ui/settings-controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { describePlan, lastPlan, start } from "./plan.js";

/** @import { News } from "./news.js" */
/**
 * A menu's row. Its words are the translations of `home.NAME` and `home.NAME.about`, unless it has its own.
 * `target` is a path to open or a function to call.
 * @typedef {[name: string, picture: Child, target: string | (() => unknown), words?: {label?: Child, about?: string}]} Row
 */

const MOST_CLUBS = 4;
/** The rows that a private site offers to those who are not its members. */
const FOR_GUESTS = ["tables", "join", "rules", "my_club", "my_page", "my_games", "account", "settings"];

/** @param {string} name A row's. The guide keeps its place with a player, which a stranger cannot become. */
const isOpenToOutsider = (name) =>
  FOR_GUESTS.includes(name) || (name === "guide" && Boolean(currentPlayer()));

export const openSetup = async () => (await import("./setup.js")).openSetup();

export const openFamilySetup = async () => (await import("./family-setup.js")).openFamilySetup();

/** @param {News} news */
export const openTables = (news) =>
  import("./tables-sheet.js").then(
    (it) => it.showTables(news),
    () => toast({ key: "shell.not_loaded" }),
  );

const openSettings = () =>
  showSheet({ name: "settings", title: () => t("settings.title"), content: preferences });

/** @type {Record<string, {picture: () => Child, rows: (news: News) => (Row | false)[]}>} */
const MENUS = {
  games: {
    picture: () => markArt("blue-cards"),
    rows: (news) => [
      news.known.tables.length > 0 && ["tables", tokenArt("architecture"), () => openTables(news)],
      ["quick", markArt("pick"), () => start(lastPlan()), { about: describePlan(lastPlan()) }],
      ["setup", cardIcon("gear"), openSetup],
      ["family", reactionArt("hello"), openFamilySetup],
      !IS_POCKET && ["together", avatarArt("person"), () => openTable({ seats: [] })],
      !IS_POCKET && [
        "slow",
        markArt("laurel"),
        async () => (await import("./slow-setup.js")).openSlowSetup(),
      ],
      !IS_POCKET && ["join", markArt("horn"), "/join"],
      ["opponents", botAvatar((news.known.opponents ?? NOT_STARTED).next), "/opponents"],
      ["deal", cardIcon("gold"), "/deal"],
    ],
  },
  learn: {
    picture: () => cardIcon("papyrus"),
    rows: () => [
      ["guide", catArt("pawn"), "/guide"],
      ["rules", cardIcon("papyrus"), "/rules"],
      ["teach", reactionArt("hello"), "/teach"],
      ["puzzles", tokenArt("strategy"), "/puzzles"],
      ["challenges", wonderEmblem("giza"), "/challenges"],
      ["analysis", cardIcon("compass"), "/analysis"],
      ["record", tokenArt("education"), "/replay"],
    ],
  },
  [IS_POCKET ? "box" : "clubs"]: {
    picture: () => markArt("victory"),
    rows: ({ known: { clubs = [] } }) => [
      ...clubs.slice(0, MOST_CLUBS).map(clubRow),
      !IS_POCKET && ["club", markArt("victory"), "/club"],
      ["score", markArt("laurel"), "/score"],
      ["enter", cardIcon("tablet"), "/enter"],
    ],
  },
  me: {
    picture: () => catArt("head"),
    rows: () => [
      ["my_page", markArt("laurel"), "/me"],
      ["my_games", markArt("blue-cards"), "/me/games"],
      ["account", avatarArt("person"), "/account"],
      ["settings", cardIcon("gear"), openSettings],
      AT_OWN_COMPUTER && ["computer", glyph("tv"), "/computer"],
      privateSite.isOwner && ["owner", glyph("crown"), "/owner"],
    ],
  },
};

/** @type {(club: {id: string, name: string}) => Row} */
const clubRow = ({ id, name }) => [
  "my_club",
  markArt("shield"),
  `/club/${id}`,
  { label: h("bdi", null, name) },
];

export const fanNote = () => h("p", { class: "muted fan-note" }, t("home.note"));

/** @param {News} news */
export function entries(news) {
  const buttons = Object.entries(MENUS).map(([name, { picture }]) =>
    h(
      "button",
      { "data-entry": name, "aria-haspopup": "dialog", onclick: () => openMenu(name, news) },
      picture(),
      h("b", null, t(`home.entry.${name}`)),
      h(
        "small",
        null,
        t(name === "me" && AT_OWN_COMPUTER ? "home.entry.me.at_computer" : `home.entry.${name}.about`),
      ),
    ),
  );
  return h("nav", { class: "home-entries", "aria-label": t("home.ways") }, buttons);
}

/** @type {(name: string, news: News) => void} */
function openMenu(name, news) {
  /** @param {{close: () => void}} sheet */
  const content = ({ close }) => {
    const { isOutsider, note } = privateSite;
    const rows = MENUS[name]
      .rows(news)
      .map((each) => each && (!isOutsider || isOpenToOutsider(each[0])) && row(each, close));
    const last = name === "me" ? fanNote() : isOutsider && note();
    return h("div", { class: "stack" }, h("ul", { class: "home-menu" }, rows), last);
  };
  showSheet({ name: `menu-${name}`, title: () => t(`home.entry.${name}`), content });
}

/** @type {(row: Row, closeMenu: () => void) => Child} */
function row([name, picture, target, { label, about } = {}], closeMenu) {
  const words = [
    h("b", null, label ?? t(`home.${name}`)),
    h("small", null, about ?? t(`home.${name}.about`)),
  ];
  const props = { class: "menu-row", "data-key": name };
  const isLink = typeof target === "string";
  const control = isLink
    ? h("a", { ...props, href: target }, picture, words)
    : h(
        "button",
        { ...props, onclick: busyWhile(() => Promise.resolve(target()).then(closeMenu)) },
        picture,
        words,
      );
  return h("li", { class: "line box", key: isLink ? target : name }, control);
}
