/** The elements that all players' panels have: name, score, cat, shields, next stage and held cards. */

import { catArt, markArt } from "../art/index.js";
import { scoreIcon } from "../art/score-icons.js";
import { GAME_DATA } from "../kit/constants.js";
import { h, pure } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { animalFace, botStrength } from "../ui/bots.js";
import { glyph } from "../ui/glyph.js";
import { labelled, laurel, slotRow, spread, stageTag, stat, tile, token } from "./pieces.js";
import "./seat.css";

/** @import { Counts, Need, Player } from "../kit/server/protocol.js" */
/** @import { VNode } from "../kit/drawing/vdom.js" */
/** @import { Moment, Scene } from "./types.js" */

/**
 * Whether this seat gets the leader's crown. Before the game ends, nobody gets it if all players are tied.
 * @param {Moment} scene
 * @param {number} seat
 */
export function leads({ view, outlook }, seat) {
  const leaders = view.is_over ? view.winners : (outlook?.leaders ?? []);
  return leaders.includes(seat) && (view.is_over || leaders.length < view.players.length);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} owner The id that was given to `spokenAs`, so that the badges are spoken too.
 */
export function nameplate(scene, seat, owner) {
  const bot = scene.seats[seat]?.bot;
  const face = animalFace(scene.seats[seat]);
  const badges = scene.board.extensions.map((each) => each.seatBadge?.(seat, scene));
  return h(
    "span",
    { class: "line seat-head" },
    face,
    h("bdi", { class: "ellipsis seat-name" }, scene.nameOf(seat)),
    bot && h("span", { class: "line seat-bot" }, !face && glyph("bot"), h("span", null, botStrength(bot))),
    h("span", { class: "line seat-badges", "data-badges": seat, id: `${owner}-notes` }, badges),
  );
}

/**
 * @param {Moment} scene
 * @param {number} seat
 */
export function scoreMark(scene, seat) {
  return points(scene.view.players[seat].score.total, leads(scene, seat));
}

const points = pure((/** @type {number} */ total, /** @type {boolean} */ leading) => {
  const label = t(leading ? "board.stat.leading" : "board.stat.points", { count: total });
  const crown = leading && h("span", { class: "crown" }, glyph("crown"));
  return h("span", { class: "score-mark", "data-stat": "points", ...labelled(label) }, laurel(total), crown);
});

/**
 * @param {Moment} scene
 * @param {number} seat
 */
export function catPawn(scene, seat) {
  const props = { class: "cat-pawn", "data-part": "cat", role: "img", "aria-label": t("board.has_cat") };
  return scene.view.cat === seat && h("span", props, catArt("pawn"));
}

/** Draws a player's counts of shields, victory tokens and blue cards. The last two are hidden when zero. */
export function stats(/** @type {Player} */ { shields, victories, cards }) {
  const blue = GAME_DATA.colours.blue.reduce((sum, kind) => sum + (cards[kind] ?? 0), 0);
  return statRow({ shields, victories, blue });
}

const statRow = pure((/** @type {Record<string, number>} */ { shields, victories, blue }) => [
  stat("shields", markArt("shield"), shields),
  victories > 0 && stat("victories", markArt("victory"), victories),
  blue > 0 && stat("blue", scoreIcon("blue"), blue),
]);

/**
 * A stage that can be built next, with the resources that the player already holds for it.
 * @type {(wonder: string, need: Need) => VNode}
 */
export const needRow = pure((wonder, { stage, slots }) =>
  h("span", { class: "line need" }, stageTag(wonder, stage), slotRow(slots)),
);

/**
 * Draws a player's resources, green cards and progress tokens. Omits resources that `needRow` already shows.
 * @type {(cards: Counts, tokens: string[], needs: Need[]) => VNode[]}
 */
export const hand = pure((cards, tokens, needs) => {
  /** @param {string} kind */
  const shown = (kind) =>
    Math.max(0, ...needs.map(({ slots }) => slots.filter((each) => each === kind).length));
  const spare = [...GAME_DATA.colours.grey, ...GAME_DATA.colours.yellow].flatMap((kind) =>
    spread(cards, [kind]).slice(shown(kind)),
  );
  const groups = [spare.map(tile), spread(cards, GAME_DATA.colours.green).map(tile), tokens.map(token)];
  return groups
    .filter((group) => group.length > 0)
    .map((group) => h("span", { class: "hand-group" }, ...group));
});
