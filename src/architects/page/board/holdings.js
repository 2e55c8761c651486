/** What lies in front of a player, as every seat shows it. */

import { cardIcon, catArt, markArt } from "../art/index.js";
import { botName } from "../shell/bots.js";
import { h } from "../shell/dom.js";
import { COLOURS } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { laurel, spread, stat, tile, token, wonderPicture } from "./pieces.js";

/** @import { Player } from "../shell/protocol.js" */
/** @import { Scene } from "./types.js" */

/**
 * Everything that a seat's drawing depends on.
 * @param {Scene} scene
 * @param {number} seat
 */
export function seatFacts(scene, seat) {
  const { view, showScores } = scene;
  return [view.players[seat], scene.nameOf(seat), scene.seats[seat]?.bot, showScores, leads(scene, seat)];
}

/**
 * Whether to crown this seat. While everyone is level, nobody leads.
 * @param {Scene} scene
 * @param {number} seat
 */
export function leads({ view, outlook }, seat) {
  const leaders = view.is_over ? view.winners : (outlook?.leaders ?? []);
  return leaders.includes(seat) && (view.is_over || leaders.length < view.players.length);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function nameplate(scene, seat) {
  const bot = scene.seats[seat]?.bot;
  return [
    h("span", { class: "seat-name" }, h("bdi", null, scene.nameOf(seat))),
    bot && h("span", { class: "seat-bot" }, glyph("bot"), h("span", null, botName(bot))),
    h("span", { class: "seat-badges", "data-badges": seat }),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function scoreMark(scene, seat) {
  const { total } = scene.view.players[seat].score;
  const leading = leads(scene, seat);
  const label = t(leading ? "board.stat.leading" : "board.stat.points", { count: total });
  const naming = { role: "img", "aria-label": label, title: label };
  const crown = leading && h("span", { class: "crown" }, glyph("crown"));
  return h("span", { class: "score-mark", "data-stat": "points", ...naming }, laurel(total), crown);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function picture(scene, seat) {
  const { wonder, built, open } = scene.view.players[seat];
  return scene.keep(`picture ${seat}`, [wonder, built, open], () => wonderPicture({ wonder, built, open }));
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function catPawn(scene, seat) {
  if (scene.view.cat !== seat) return null;
  const naming = { role: "img", "aria-label": t("board.has_cat") };
  return scene.keep("cat", [seat], () =>
    h("span", { class: "cat-pawn", "data-part": "cat", ...naming }, catArt("pawn")),
  );
}

/**
 * Shields, and whichever of victories and blue cards the player has.
 * @param {Player} player
 */
export function stats({ shields, victories, cards }) {
  const blue = spread(cards, COLOURS.blue).length;
  return [
    stat("shields", markArt("shield"), shields),
    victories > 0 && stat("victories", markArt("victory"), victories),
    blue > 0 && stat("blue", h("span", { class: "tile", "data-colour": "blue" }, cardIcon("blue-3")), blue),
  ];
}

/**
 * The cards that are waiting to be spent, and the progress tokens.
 * @param {Player} player
 */
export function hand({ cards, tokens }) {
  const groups = [
    spread(cards, [...COLOURS.grey, ...COLOURS.yellow]).map(tile),
    spread(cards, COLOURS.green).map(tile),
    tokens.map(token),
  ];
  return groups.filter((group) => group.length > 0).map((group) => h("span", { class: "hand-group" }, group));
}
