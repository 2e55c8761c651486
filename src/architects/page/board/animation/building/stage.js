/** A stage being built, in a close-up of its wonder: the cards fly in, the scaffolding falls, the stage rises. */

import { effectIcon } from "../../../art/index.js";
import { FRAME } from "../../../art/wonders/index.js";
import { wonderLayers } from "../../../art/wonders/layers.js";
import { scaffold } from "../../../art/wonders/scaffolding.js";
import { h, withProps } from "../../../kit/drawing/draw.js";
import { isSimple } from "../../../kit/i18n.js";
import { playNotes } from "../../../kit/sound.js";
import { laurel, stageData, tile } from "../../pieces.js";
import { stageNotes } from "../sounds.js";
import { drawSprite, dust, placedAt, pose, rays, scatter, several, sparkle } from "./sprites.js";
import "./stage.css";

/** @import { Bay } from "../../../art/wonders/scaffolding.js" */
/** @import { Motion } from "../motion.js" */
/** @import { Sprite } from "./sprites.js" */

/**
 * @typedef {object} Building
 * @property {string} wonder
 * @property {string[]} built The stages that stood before this one.
 * @property {string} stage
 * @property {string[]} paid
 * @property {string | null} name The builder's, or null for the player's own stage.
 * @property {Element} picture The close-up grows out of this, and shrinks back into it.
 * @property {Element | null} hand Where the paid cards come from.
 * @property {boolean} grand A large close-up that stays longer, for the player's own stage.
 */

// The moments of the animation, in milliseconds at the normal pace.
const [ZOOMED, PAID, RISEN, LANDED] = [240, 480, 800, 900];
const STAYS = { grand: 1900, modest: 1500 };
/** The close-up's width in em, unless the seat's picture is larger or the screen smaller. */
const WIDTHS = { grand: 25, modest: 11 };
const SHAPE = FRAME.width / FRAME.height;
const MARGIN_PX = 6;

/**
 * Resolves once the stage stands. The close-up stays a little longer, while the game goes on.
 * @param {Motion} motion
 * @param {Building} building
 */
export function raiseStage(motion, building) {
  const { wonder, built, paid, name, picture, hand, grand } = building;
  const size = grand ? "grand" : "modest";
  const from = motion.boxOf(picture);
  const box = closeUpBox(motion.sky, from, size);
  const style = { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px` };
  const props = { class: "close-up", "data-wonder": wonder, "data-size": size, style };
  const frame = h("div", { class: "close-up-frame" }, layers(motion, building), reward(motion, building));
  const label = name && h("bdi", { class: "ellipsis close-up-name" }, name);
  const closeUp = motion.add(h("div", props, frame, label), STAYS[size]);

  const site = closeUp.querySelector(".close-up-site");
  for (const [place, kind] of paid.entries()) {
    const delay = (place * 120) / (paid.length - 1 || 1);
    motion.fly(tile(kind), hand, site, { ms: PAID - 100, delay, lift: grand ? 1.5 : 1, land: 0.5 });
  }
  const small = Math.min(from.width / box.width, (from.height * SHAPE) / box.width);
  const away = { transform: `translate(${from.x - box.x}px, ${from.y - box.y}px) scale(${small})` };
  const [open, zoom] = [{ transform: "none", opacity: 1, easing: "ease-in" }, ZOOMED / STAYS[size]];
  const frames = [
    { ...away, opacity: 0.6, easing: "ease-out" },
    { ...open, offset: zoom },
    { ...open, offset: 1 - zoom },
    { ...away, opacity: 0 },
  ];
  motion.play(closeUp, frames, STAYS[size], { easing: "linear", fill: "both" });
  const shake = ["none", "translateY(1.4%)", "translateY(-0.6%)", "none"];
  motion.play(closeUp.firstElementChild, { transform: shake }, 220, { delay: LANDED });

  const { work, chime } = stageNotes(built.length, grand);
  motion.pause(PAID - 60).then(() => motion.stopped || playNotes(work, motion.factor));
  return motion.pause(LANDED).then(() => void (motion.stopped || playNotes(chime)));
}

/**
 * The close-up's centre and width. The player's own grows upwards, to keep off the decks, and an opponent's
 * downwards, to keep off the status bar.
 * @param {HTMLElement} sky
 * @param {{x: number, y: number, width: number, height: number}} picture
 * @param {keyof typeof WIDTHS} size
 */
function closeUpBox(sky, picture, size) {
  const { clientWidth: across, clientHeight: down } = sky;
  const own = Math.min(picture.width, picture.height * SHAPE);
  const wanted = Math.max(WIDTHS[size] * Number.parseFloat(getComputedStyle(sky).fontSize), own * 1.1);
  const width = Math.min(wanted, across - 2 * MARGIN_PX, down * 0.72 * SHAPE);
  /** @type {(centre: number, length: number, room: number) => number} */
  const within = (centre, length, room) =>
    Math.max(length / 2 + MARGIN_PX, Math.min(centre, room - length / 2 - MARGIN_PX));
  const y = picture.y + ((picture.height - width / SHAPE) / 2) * (size === "grand" ? 1 : -1);
  return { x: within(picture.x, width, across), y: within(y, width / SHAPE, down), width };
}

/** The rectangle around a stage's scaffolding. @param {Bay[]} bays */
function siteOf(bays) {
  const [left, top] = [0, 1].map((axis) => Math.min(...bays.map((bay) => bay[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...bays.map((bay) => bay[axis] + bay[axis + 2])));
  return { left, top, bottom, width: right - left, x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** @type {(motion: Motion, building: Building) => Child} */
function layers(motion, { wonder, built, stage, grand }) {
  const { scenery, pieces } = wonderLayers(wonder);
  const site = siteOf(pieces.flatMap((piece) => (piece.stage === stage ? piece.bays : [])));
  /** @type {(frames: PropertyIndexedKeyframes, delay: number) => Props} */
  const fading = (frames, delay) => ({
    oncreate: (/** @type {Element} */ layer) => motion.play(layer, frames, 300, { delay, fill: "both" }),
  });
  const sprites = (/** @type {Sprite[]} */ all) => all.map((sprite) => drawSprite(motion, sprite));
  const drawn = pieces.map((piece) => {
    if (built.includes(piece.stage)) return [piece.glow?.(), piece.coloured()];
    if (piece.stage !== stage) return [piece.outline(), sprites(piece.bays.map(standingBay))];
    return [
      withProps(piece.outline(), fading({ opacity: [1, 0] }, RISEN - 200)),
      piece.glow && withProps(piece.glow(), fading({ opacity: [0, 1] }, LANDED)),
      h(
        "div",
        { class: "close-up-rising", oncreate: (/** @type {HTMLElement} */ slot) => rise(motion, slot) },
        piece.coloured(),
      ),
    ];
  });
  const turning = [pose(0, 0, 0.2), pose(0, 0, 1, 14), pose(0, 0, 1.1, 26), pose(0, 0, 1.15, 36)];
  const frames = { transform: turning, opacity: [0, 1, 0.9, 0.5] };
  const light = { art: rays(230), x: site.x, y: site.y, at: RISEN - 150, ms: 1200, frames };
  const sparkles = several(grand ? 9 : 3, (i) => {
    const [x, y] = [site.left - 12 + (site.width + 24) * scatter(i), site.top - 14 + 44 * scatter(i + 20)];
    return sparkle(x, y, LANDED + i * 55, 0.8 + scatter(i + 40));
  });
  const falling = pieces.flatMap((piece) => (piece.stage === stage ? piece.bays.flatMap(fallingBay) : []));
  return [
    scenery(),
    sprites([light]),
    drawn,
    sprites([...falling, ...dust(site.left, site.width, site.bottom, PAID + 40)]),
    sprites([...(grand ? dust(site.left, site.width, site.bottom, LANDED - 20) : []), ...sparkles]),
    h("i", { class: "close-up-site", style: placedAt(site.x, site.y) }),
  ];
}

/**
 * Pushes a piece up from below its own base, a little too far, and lets it drop into place.
 * @param {Motion} motion
 * @param {HTMLElement} slot
 */
function rise(motion, slot) {
  const piece = /** @type {SVGSVGElement} */ (slot.firstElementChild);
  const { y, height } = piece.getBBox();
  const percent = (/** @type {number} */ units) => `${(units / FRAME.height) * 100}%`;
  slot.style.clipPath = `inset(-20% 0 ${percent(FRAME.height - y - height - 1)})`;
  const frames = [
    { transform: `translateY(${percent(height + 3)})`, easing: "cubic-bezier(.3,.3,.3,1)" },
    { transform: `translateY(${percent(-9)})`, offset: (RISEN - PAID) / (LANDED - PAID), easing: "ease-in" },
    { transform: "none" },
  ];
  motion.play(piece, frames, LANDED - PAID, { delay: PAID, easing: "linear" });
}

/** @type {(bay: Bay) => Sprite} */
function standingBay([x, y, width, height]) {
  return { art: scaffold([0, 0, width, height]), x, y, at: 0, ms: 0, frames: { opacity: [1, 1] } };
}

/** A bay of scaffolding that breaks into spans, which tumble away from the middle. @type {(bay: Bay) => Sprite[]} */
function fallingBay([left, top, width, height]) {
  const count = Math.max(2, Math.round(width / 40));
  const span = Math.round(width / count);
  return several(count, (i) => {
    const x = left + span * (i + 0.5);
    const side = Math.sign(x) || 1;
    const [across, turn] = [side * (40 + 40 * scatter(i)), side * (50 + 70 * scatter(i + 5))];
    const frames = {
      transform: [pose(), pose(across * 0.4, -12, 1, turn * 0.3), pose(across, 90, 1, turn)],
      opacity: [1, 1, 1, 0],
      easing: ["ease-out", "ease-in"],
    };
    const art = scaffold([-span / 2, -height / 2, span, height]);
    const timing = { fill: /** @type {const} */ ("both"), easing: "linear" };
    return { art, x, y: top + height / 2, at: PAID - 40 + 60 * scatter(i + 2), ms: 620, frames, timing };
  });
}

/** The stage's points, and its effect if it has one. @type {(motion: Motion, building: Building) => Child} */
function reward(motion, { wonder, stage }) {
  const { points, effect } = stageData(wonder, stage);
  const badges = [points > 0 && laurel(isSimple() ? points : `+${points}`), effect && effectIcon(wonder)];
  const frames = { transform: ["scale(0) rotate(-30deg)", "none"] };
  const pop = (/** @type {number} */ place) => (/** @type {Element} */ badge) =>
    motion.play(badge, frames, 320, { delay: LANDED + place * 160, easing: "cubic-bezier(.3,1.8,.6,1)" });
  const popping = badges.map((badge, place) => badge && h("span", { oncreate: pop(place) }, badge));
  return h("div", { class: "close-up-reward" }, popping);
}
