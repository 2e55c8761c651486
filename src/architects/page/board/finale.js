/** The end of a game: the scores count up category by category, and then the winner is named. */

import { wonderArt } from "../art/index.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { openSheet } from "../shell/sheet.js";
import { sound } from "../shell/sound.js";
import { Motion, mayMove } from "./motion.js";
import { CATEGORIES, ranking, scoreTable } from "./scores.js";

/** @import { Board } from "./board.js" */
/** @import { Scene } from "./types.js" */

const CONFETTI = 28;

/** @param {Scene} scene */
export function verdict({ view, you, nameOf }) {
  const { winners } = view;
  if (winners.length > 1) return t("finale.shared", { names: winners.map(nameOf) });
  return you.length === 1 && you[0] === winners[0]
    ? t("finale.you_win")
    : t("finale.wins", { name: nameOf(winners[0]) });
}

/**
 * How it was won: by how much, or on what tie-break.
 * @param {Scene} scene
 */
function explanation(scene) {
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
  return t("finale.margin", { points, count: points - players[second].score.total });
}

/**
 * @param {Board} board
 * @param {{countUp?: boolean}} [options]
 */
export function openFinale(board, { countUp = false } = {}) {
  if (document.querySelector("dialog[data-sheet=finale][open]")) return;
  const { game } = board.scene;
  const motion = new Motion(h("div"));
  let counting = countUp && mayMove();
  const extras = h("div", { class: "stack" });
  const actions = h("div", { class: "finale-actions" });
  const askHooks = () => {
    fill(
      extras,
      board.finaleNotes.map((note) => note()),
    );
    fill(
      actions,
      board.finaleActions.map((action) => action()),
    );
  };
  const content = () => {
    const { scene } = board;
    askHooks();
    const table = scoreTable(scene, counting ? [...scene.view.players.keys()] : ranking(scene));
    return h(
      "div",
      { class: counting ? "finale counting" : "finale" },
      podium(scene, counting),
      table,
      extras,
      actions,
    );
  };
  const sheet = openSheet({ name: "finale", title: () => t("finale.title"), content });
  const follow = () => (board.scene.game === game && board.scene.view.is_over ? askHooks() : sheet.close());
  board.addEventListener("drawn", follow, { signal: sheet.signal });
  sheet.signal.addEventListener("abort", () => motion.stop());
  sheet.element.querySelector(".score-table")?.addEventListener("click", () => motion.stop());

  const reveal = () => {
    if (sheet.signal.aborted) return;
    const { scene } = board;
    if (counting) {
      counting = false;
      sheet.redraw();
      celebrate(sheet.element);
    }
    announce(`${verdict(scene)} ${explanation(scene)}`);
    if (countUp)
      sound(
        scene.you.length === 0 || scene.view.winners.some((seat) => scene.you.includes(seat))
          ? "fanfare"
          : "curtain",
      );
  };
  if (counting) count(sheet.element, board.scene, motion).then(reveal);
  else reveal();
}

/**
 * @param {Scene} scene
 * @param {boolean} counting While the scores are counted, every wonder stands there.
 */
function podium(scene, counting) {
  const { players, winners } = scene.view;
  const shown = counting ? players : winners.map((seat) => players[seat]);
  const wonders = shown.map(({ wonder, built }) => wonderArt(wonder, { built, scenery: shown.length === 1 }));
  return h(
    "div",
    { class: "podium" },
    h("div", { class: shown.length === 1 ? "podium-wonders alone" : "podium-wonders" }, wonders),
    h("h3", { "data-part": "verdict" }, counting ? t("finale.counting") : verdict(scene)),
    h("p", null, counting ? "\u00a0" : explanation(scene)),
  );
}

/**
 * @param {HTMLElement} sheet
 * @param {Scene} scene
 * @param {Motion} motion
 */
async function count(sheet, { view }, motion) {
  const steps = 6;
  /** @type {(seat: number, category: string, points: number | string) => void} */
  const write = (seat, category, points) =>
    sheet
      .querySelector(`[data-player="${seat}"] [data-category=${category}]`)
      ?.replaceChildren(String(points));
  const totals = view.players.map(() => 0);
  for (const cell of sheet.querySelectorAll("td")) cell.replaceChildren();

  for (const category of CATEGORIES) {
    const column = sheet.querySelectorAll(`[data-category=${category}]`);
    for (const cell of column) cell.classList.add("lit");
    sheet.querySelector(".podium p")?.replaceChildren(t(`score.${category}`));
    for (let step = 1; step <= steps && !motion.stopped; step++) {
      view.players.forEach(({ score }, seat) => {
        const points = Math.round((score[category] * step) / steps);
        write(seat, category, points);
        write(seat, "total", totals[seat] + points);
        if (step === steps) totals[seat] += points;
      });
      sound("tick");
      await motion.pause(55);
    }
    await motion.pause(260);
    for (const cell of column) cell.classList.remove("lit");
  }
}

/** @param {HTMLElement} sheet */
function celebrate(sheet) {
  const motion = new Motion(sheet);
  motion.pop(sheet.querySelector("[data-part=verdict]"));
  for (let place = 0; place < CONFETTI; place++) {
    const leaf = h("i", { class: "confetti", style: { left: `${Math.random() * 100}%` } });
    sheet.querySelector(".podium")?.append(leaf);
    const fall = `translate(${Math.random() * 6 - 3}rem, 16rem) rotate(${Math.random() * 900 - 450}deg)`;
    motion.play(leaf, { transform: ["none", fall], opacity: [1, 1, 0] }, 1500 + Math.random() * 900, {
      delay: Math.random() * 500,
    });
  }
}
