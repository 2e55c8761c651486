/** The end of a game: the scores count up category by category, and then the winner is named. */

import { wonderArt } from "../art/index.js";
import { afterPaint, h, redraw } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { sound } from "../kit/sound.js";
import { button } from "../ui/controls.js";
import { announce } from "../ui/toast.js";
import { Motion, mayAnimate } from "./animation/motion.js";
import { CATEGORIES, ranking, scoreGrid, scoreOrder } from "./scores.js";
import { seatName } from "./seat-names.js";
import { joined } from "./spoken.js";
import "./finale.css";

/** @import { Score } from "../kit/server/protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { Moment, Scene } from "./types.js" */

/** @typedef {{scores: Partial<Score>[], lit: string}} Count `lit` is the category now being counted. */

const CONFETTI = 28;
const STEPS_A_CATEGORY = 6;

/** A sentence that names the winners. @param {Moment} scene */
export function verdict({ view, you, nameOf }) {
  const { winners } = view;
  if (winners.length > 1) return t("finale.shared", { names: winners.map(nameOf) });
  return you.length === 1 && you[0] === winners[0]
    ? t("finale.you_win")
    : t("finale.wins", { name: nameOf(winners[0]) });
}

/**
 * A sentence that gives the winning margin, or the tie-break that decided the game.
 * @param {Moment} scene
 */
export function howItWasWon(scene) {
  const { players, winners } = scene.view;
  const [first, second] = ranking(scene);
  const points = players[first].score.total;
  const stages = players[first].built.length;
  const level = [...players.keys()].filter((seat) => players[seat].score.total === points);
  const beaten = level.filter((seat) => !winners.includes(seat));
  if (beaten.length > 0) {
    const fewer = Math.max(...beaten.map((seat) => players[seat].built.length));
    return t("finale.tie_break", { names: level.map(scene.nameOf), points, stages, fewer });
  }
  if (winners.length > 1) return t("finale.dead_heat", { points, stages });
  if (scene.unranked) return t("finale.score", { points });
  return t("finale.margin", { points, count: points - players[second].score.total });
}

/**
 * @param {Board} board
 * @param {{countUp?: boolean, news?: string}} [options] `news` is announced before the result.
 */
export async function openFinale(board, { countUp = false, news = "" } = {}) {
  if (document.querySelector("dialog[data-sheet=finale][open]")) return;
  const { scene } = board;
  const motion = new Motion();
  const festive = countUp && mayAnimate();
  /** @type {Count | null} */
  let count = festive ? { scores: scene.view.players.map(() => ({})), lit: "" } : null;
  const sheet = board.openSheet(
    "finale",
    () => t("finale.title"),
    (now) => (now.view.is_over ? finale(now, count, festive, () => motion.stop()) : null),
  );
  sheet.signal.addEventListener("abort", () => motion.stop());
  // A screen reader ignores words that come in the same frame as the dialog.
  await (count ? countScores(count, scene, motion) : afterPaint());
  if (sheet.signal.aborted) return;
  count = null;
  redraw();
  announce(joined([news, verdict(scene), howItWasWon(scene)]));
  const won = scene.you.length === 0 || scene.view.winners.some((seat) => scene.you.includes(seat));
  if (countUp) sound(won ? "fanfare" : "curtain");
}

/**
 * The buttons come before the extensions' notes, so that Rematch is visible even with seven players.
 * @param {Scene} scene
 * @param {Count | null} count The state of the score count-up animation, or null once it has ended.
 * @param {boolean} festive Whether confetti falls.
 * @param {() => void} skip
 */
function finale(scene, count, festive, skip) {
  const { players, winners } = scene.view;
  const { extensions } = scene.board;
  const shown = count ? players : winners.map((seat) => players[seat]);
  const wonders = shown.map(({ wonder, built }) => wonderArt(wonder, { built, scenery: shown.length === 1 }));
  const other = !count && extensions.map((each) => each.podium?.(scene)).find(Boolean);
  const podium = h(
    "div",
    { class: "podium" },
    other || h("div", { class: shown.length === 1 ? "podium-wonders alone" : "podium-wonders" }, wonders),
    h("h3", { "data-part": "verdict" }, count ? t("finale.counting") : verdict(scene)),
    h("p", null, count ? count.lit && t(`score.${count.lit}`) : howItWasWon(scene)),
    !count && extensions.map((each) => each.lastWord?.(scene)),
    festive &&
      !count &&
      Array.from({ length: CONFETTI }, () => h("i", { class: "confetti", oncreate: fall })),
  );
  const actions = extensions.map((each) => each.finaleActions?.(scene));
  const picture = !scene.unranked && button("finale.picture", "star", () => sharePicture(scene));
  const notes = extensions.map((each) => each.finaleNotes?.(scene));
  return h(
    "div",
    { class: count ? "stack finale counting" : "stack finale", onclick: skip },
    podium,
    scoreGrid(scene, count ? [...players.keys()] : scoreOrder(scene), count),
    h("div", { class: "finale-actions" }, actions, picture),
    h("div", { class: "finale-notes stack" }, notes),
  );
}

/** @param {Moment} scene */
async function sharePicture({ view, outlook, seats }) {
  const { showGamePicture } = await import("../result-pictures/game.js");
  const players = view.players.map(({ wonder, built, score }, seat) => {
    const name = seatName({ seats, view, you: [] }, seat);
    return { name, wonder, built, place: outlook?.places?.[seat] ?? 1, total: score.total, parts: score };
  });
  await showGamePicture(players);
}

/**
 * @param {Count} count
 * @param {Scene} scene
 * @param {Motion} motion
 */
async function countScores(count, { view }, motion) {
  for (const category of CATEGORIES) {
    count.lit = category;
    for (let step = 1; step <= STEPS_A_CATEGORY && !motion.stopped; step++) {
      count.scores.forEach((score, seat) => {
        score[category] = Math.round((view.players[seat].score[category] * step) / STEPS_A_CATEGORY);
        score.total = CATEGORIES.reduce((sum, each) => sum + (score[each] ?? 0), 0);
      });
      redraw();
      sound("tick");
      await motion.pause(55);
    }
    await motion.pause(260);
  }
}

/** @param {HTMLElement} confetti */
function fall(confetti) {
  confetti.style.left = `${Math.random() * 100}%`;
  const end = `translate(${Math.random() * 6 - 3}rem, 16rem) rotate(${Math.random() * 900 - 450}deg)`;
  const frames = { transform: ["none", end], opacity: [1, 1, 0] };
  new Motion().play(confetti, frames, 1500 + Math.random() * 900, { delay: Math.random() * 500 });
}
