/** The home page's menu of tiles, grouped under playing, the club and learning. */

import { avatarArt, cardIcon, catArt, markArt, reactionArt, tokenArt } from "../../art/index.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { openTable } from "../../shared/open-table.js";
import { knownLadder } from "../../shared/opponents/ladder.js";
import { botAvatar, botName } from "../../ui/bots.js";
import { busyWhile } from "../../ui/controls.js";

/**
 * One tile. Its label is the translation of `home.NAME`. Its description is `about()`, or else the
 * translation of `home.NAME.about`. `target` is a path to open or a function to call.
 * @typedef {[group: string, name: string, picture: () => Child, target: string | (() => unknown), about?: () => string | false]} Tile
 */

const GROUPS = ["playing", "club", "learning"];

const LEFT_OUT = IS_POCKET ? ["together", "join", "club"] : [];

/** @type {Tile[]} */
const TILES = [
  ["playing", "opponents", () => botAvatar(knownLadder().next), "/opponents", levelProgress],
  ["playing", "me", () => markArt("victory"), "/me"],
  ["playing", "family", () => reactionArt("hello"), openFamilySetup],
  ["playing", "together", () => avatarArt("person"), () => openTable({ seats: [] })],
  ["playing", "join", () => markArt("horn"), "/join"],
  ["club", "club", () => markArt("victory"), "/club"],
  ["club", "score", () => markArt("laurel"), "/score"],
  ["club", "enter", () => cardIcon("tablet"), "/enter"],
  ["learning", "guide", () => catArt("pawn"), "/guide"],
  ["learning", "puzzles", () => tokenArt("strategy"), "/puzzles"],
  ["learning", "rules", () => cardIcon("papyrus"), "/rules"],
  ["learning", "analysis", () => cardIcon("compass"), "/analysis"],
  ["learning", "record", () => tokenArt("education"), "/replay"],
];

async function openFamilySetup() {
  await (await import("./family-setup.js")).openFamilySetup();
}

function levelProgress() {
  const { next, crowns: count, levels } = knownLadder();
  const hasBegun = Object.values(levels).some(({ games }) => games > 0);
  return hasBegun && t("home.opponents.next", { name: botName(next), count });
}

export function menuTiles() {
  const groups = GROUPS.map((group) =>
    h(
      "section",
      { "data-group": group },
      h("h2", null, t(`home.group.${group}`)),
      h("div", null, TILES.filter(([own, name]) => own === group && !LEFT_OUT.includes(name)).map(tile)),
    ),
  );
  return h("nav", { class: "ways", "aria-label": t("home.ways") }, groups);
}

/** @param {Tile} tile */
function tile([, name, picture, target, ownWords]) {
  const about = h("span", { class: "muted" }, ownWords?.() || t(`home.${name}.about`));
  const face = [picture(), h("b", null, t(`home.${name}`)), about];
  const props = { class: "way panel", "data-key": name };
  return typeof target === "string"
    ? h("a", { ...props, href: target }, face)
    : h("button", { ...props, onclick: busyWhile(target) }, face);
}
