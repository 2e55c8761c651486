/** Each event's animation and sound, in two parts: before and after the board shows the event's result. */

import { catArt, markArt } from "../../art/index.js";
import { h, withProps } from "../../kit/drawing/draw.js";
import { isSimple, t } from "../../kit/i18n.js";
import { sound } from "../../kit/sound.js";
import { seating } from "../layout.js";
import { card, laurel, stageData, tile, token } from "../pieces.js";
import { celebrateWonder } from "./building/finished-wonder.js";
import { raiseStage } from "./building/stage.js";
import { mayAnimate } from "./motion.js";
import { soundOf } from "./sounds.js";

/** @import { GameEvent } from "../../kit/server/protocol.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Scene } from "../types.js" */

/**
 * The first visible element on the board that matches, trying the selectors in order.
 * @param {Scene} scene
 * @param {string[]} selectors
 */
function find({ board }, ...selectors) {
  const matches = selectors.flatMap((selector) => [...board.querySelectorAll(`.tabletop ${selector}`)]);
  return matches.find((element) => element.getClientRects().length > 0) ?? null;
}

/** @type {(scene: Scene, seat: number, part: string) => Element | null} */
const atSeat = (scene, seat, part) => find(scene, `[data-seat="${seat}"] ${part}`, `[data-seat="${seat}"]`);

// A phone does not show the distant decks, so their cards fly from the seat of the player who takes them.
/** @type {(scene: Scene, deck: string, seat: number) => Element | null} */
const atDeck = (scene, deck, seat) => find(scene, `[data-deck="${deck}"] .pile`, `[data-seat="${seat}"]`);

const banner = (/** @type {string} */ words) => h("div", { class: "sign banner" }, words);
const gainPill = (/** @type {Child} */ content) => h("div", { class: "pill gain" }, content);
const flyingCat = (/** @type {string} */ pose) => h("div", { class: "flying-cat" }, catArt(pose));

/**
 * @param {GameEvent} event
 * @param {Scene} scene The board before the event.
 * @param {Motion} motion
 */
export async function beforeEvent(event, scene, motion) {
  if (event.type !== "build") soundOf(event)?.(); // A stage times its own sounds.
  switch (event.type) {
    case "take":
      return take(event, scene, motion);
    case "browse": {
      const fan = h("div", { class: "sign fan" }, event.cards.map(card));
      return scene.you.includes(event.seat) ? null : motion.show(fan, scene.board, 1300);
    }
    case "peek":
      return void motion.show(flyingCat("peek"), atDeck(scene, "central", event.seat), 800);
    case "build":
      return build(event, scene, motion);
    case "science":
      return pay(event, find(scene, "[data-part=row]"), scene, motion);
    case "progress": {
      const offer = event.from === "row" ? event.token : "stack";
      const from = find(scene, `[data-part=row] [data-token="${offer}"]`);
      const to = atSeat(scene, event.seat, ".hand");
      return motion.fly(token(event.token), from, to, { ms: 650, lift: 1.8, land: 0.6 });
    }
    case "battle":
      return battle(event, scene, motion);
    case "end":
      return celebrateWonder(scene, motion) ?? motion.show(banner(t("board.game_over")), scene.board, 900);
  }
}

/**
 * @param {GameEvent} event
 * @param {Scene} before
 * @param {Motion} motion
 */
export async function afterEvent(event, before, motion) {
  switch (event.type) {
    case "reveal":
      return motion.flip(find(before, `[data-deck="${event.deck}"] .card`));
    case "offer":
      return motion.flip([...before.board.querySelectorAll(".offer:not(.stack-top) .token")].at(-1));
    case "take":
      motion.pop(find(before, `[data-seat="${event.seat}"] [data-card="${event.card}"]`));
      return event.flipped ? horns(before.view.conflict.flipped, event.flipped, before, motion) : null;
    case "progress":
      return motion.pop(find(before, `[data-seat="${event.seat}"] [data-token="${event.token}"]`));
    case "battle":
      for (const [place, face] of before.board.querySelectorAll("[data-face]").entries())
        motion.flip(face, place * 50);
      return;
    case "turn":
      if (!before.shared || !before.you.includes(event.seat) || event.seat === before.anchor) return;
      return motion.show(banner(t("board.pass_to", { name: before.nameOf(event.seat) })), before.board, 800);
  }
}

/**
 * @param {Extract<GameEvent, {type: "take"}>} event
 * @param {Scene} scene
 * @param {Motion} motion
 */
async function take({ seat, deck, card: kind, cat }, scene, motion) {
  const from = atDeck(scene, deck, seat);
  const width = from?.matches(".deck .pile") ? `${from.getBoundingClientRect().width}px` : null;
  const flying = withProps(card(kind), { style: { width } });
  const seen = scene.view.decks[deck].top !== null && from?.matches(".pile");
  await motion.fly(flying, from, atSeat(scene, seat, ".hand"), { ms: seen ? 480 : 680 });
  if (!cat || scene.view.cat === seat || motion.stopped) return;
  sound("meow");
  const pawn = find(scene, "[data-part=cat]");
  const leap = motion.fly(flyingCat("pawn"), pawn, atSeat(scene, seat, ".picture"), { lift: 1.5, land: 0.7 });
  motion.play(pawn, { opacity: [0, 0] }, 520);
  await leap;
}

/**
 * @param {{seat: number, paid: string[]}} event
 * @param {Element | null} to
 * @param {Scene} scene
 * @param {Motion} motion
 */
function pay({ seat, paid }, to, scene, motion) {
  const cards = h("div", { class: "slots" }, paid.map(tile));
  return motion.fly(cards, atSeat(scene, seat, ".hand"), to, { ms: 420, lift: 1.25, land: 0.6 });
}

/**
 * Shows the stage going up in a close-up. With reduced motion, it only names the stage and its points.
 * @param {Extract<GameEvent, {type: "build"}>} event
 * @param {Scene} scene
 * @param {Motion} motion
 */
function build({ seat, stage, paid }, scene, motion) {
  const { wonder, built } = scene.view.players[seat];
  const [picture, hand] = [atSeat(scene, seat, ".picture"), atSeat(scene, seat, ".hand")];
  if (picture && mayAnimate()) {
    const grand = scene.you.length > 0 ? scene.you.includes(seat) : seat === scene.anchor;
    const name = grand ? null : scene.nameOf(seat);
    return raiseStage(motion, { wonder, built, stage, paid, name, picture, hand, grand });
  }
  sound("build");
  const { points } = stageData(wonder, stage);
  const gain = isSimple() ? laurel(points) : [t(`stage.${stage}`), points > 0 && laurel(`+${points}`)];
  motion.show(gainPill(gain), hand, 900);
  return motion.pause(480);
}

/**
 * @param {number} before
 * @param {number} after
 * @param {Scene} scene
 * @param {Motion} motion
 */
function horns(before, after, scene, motion) {
  sound("horn");
  const flipped = [...scene.board.querySelectorAll("[data-face]")].slice(before, after);
  for (const [place, face] of flipped.entries())
    motion.play(face, { transform: ["scale(0, 1.8)", "scale(1.8)", "none"] }, 420, { delay: place * 140 });
  return motion.pause(420);
}

/**
 * Animates a battle: compares the bottom player's shields with each neighbour's, and shows the tokens won.
 * @param {Extract<GameEvent, {type: "battle"}>} event
 * @param {Scene} scene
 * @param {Motion} motion
 */
function battle({ shields, won }, scene, motion) {
  const ms = 1700;
  const { left, right, opposite, distant } = seating(shields.length, scene.anchor);
  /** @param {number} seat */
  const spoils = (seat) => Array.from({ length: won[seat] }, () => markArt("victory"));
  const armies = [left, scene.anchor, right ?? opposite]
    .filter((seat) => seat !== null)
    .map((seat) =>
      h(
        "div",
        { class: seat === scene.anchor ? "stack army own" : "stack army" },
        h("bdi", { class: "ellipsis" }, scene.nameOf(seat)),
        h("span", { class: "line army-shields" }, markArt("shield"), h("b", null, shields[seat])),
        h("span", { class: "army-spoils" }, won[seat] > 0 ? spoils(seat) : !isSimple() && "–"),
      ),
    );
  for (const seat of distant.filter((other) => won[other] > 0))
    motion.show(gainPill([!isSimple() && "+", spoils(seat)]), atSeat(scene, seat, ".picture"), ms);
  const sign = h("div", { class: "sign battle" }, h("h2", null, t("board.battle")), h("div", null, armies));
  const shown = motion.show(sign, scene.board, ms);
  for (const row of motion.sky.querySelectorAll(".army-spoils"))
    motion.play(row, { scale: [0, 1.4, 1] }, 350, { delay: 450 });
  return shown;
}
