/** The cat's pointing: a ring round what it speaks of, and a paw on the deck to take from. */

import { Motion } from "../board/motion.js";
import { h, svg } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { Teacher } from "./teacher.js" */

/** @type {Record<string, string>} Where each part that the script names is on the board. */
const PARTS = {
  wonder: "[data-part=wonder]",
  needs: "[data-part=needs]",
  hand: "[data-part=hand]",
  cat: "[data-part=cat]",
  conflict: "[data-part=conflict]",
  score: "[data-part=you] [data-stat=points]",
  shields: "[data-part=you] [data-stat=shields]",
  victories: "[data-part=you] [data-stat=victories]",
  rival_score: ".seat [data-stat=points]",
  rival_shields: ".seat [data-stat=shields]",
};

/** @param {Teacher} teacher */
export function addPointing(teacher) {
  const { board, signal } = teacher;
  board.moveNotes.push((move) => noteOn(teacher, move));
  board.addEventListener("drawn", () => ring(teacher), { signal });
  teacher.addEventListener("nudge", () => {
    const wanted = board.querySelector(teacher.reading ? "[data-part=next]" : "[data-guide=take]");
    new Motion(board.sky).play(wanted, { scale: [1, 1.06, 1, 1.06, 1] }, 700);
  });
}

/**
 * The move that the cat points at, if any.
 * @param {Teacher} teacher
 */
function pointedAt({ lesson, helped, board }) {
  if (lesson?.moves.length !== 1) return null;
  const [move] = lesson.moves;
  return !lesson.quiz || helped || board.hands.selected === move ? move : null;
}

/** @param {Teacher} teacher */
function ring(teacher) {
  const { board, lesson } = teacher;
  const find = (/** @type {string} */ selector) => board.querySelector(`.tabletop ${selector}`);
  const marks = new Map(lesson?.look.map((part) => [find(PARTS[part]), "look"]));
  marks.set(find(`.deck[data-move="${pointedAt(teacher)}"]`), "take");
  for (const element of board.querySelectorAll("[data-guide]")) {
    if (!marks.has(element)) element.removeAttribute("data-guide");
  }
  for (const [element, mark] of marks) element?.setAttribute("data-guide", mark);
}

/**
 * @param {Teacher} teacher
 * @param {string} move
 */
function noteOn(teacher, move) {
  if (move === `take ${teacher.strayed}`)
    return h("span", { class: "guide-note stray" }, t("guide.not_this"));
  if (move !== pointedAt(teacher)) return null;
  const words = teacher.board.hands.selected === move ? t("guide.tap_again") : t("guide.tap");
  return h("span", { class: "guide-note" }, paw(), words);
}

function paw() {
  const toes = [
    [4, 11],
    [9, 5.5],
    [15, 5.5],
    [20, 11],
  ].map(([cx, cy]) => svg("ellipse", { cx, cy, rx: 2.6, ry: 3.3 }));
  const pad = svg("path", { d: "M12 11c3 0 7 5 7 8s-4 2-7 2-7 1-7-2 4-8 7-8z" });
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, toes, pad);
}
