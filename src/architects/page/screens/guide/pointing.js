/** What the guide points at: a paw on the correct deck, "not this one" on a wrong deck, and all of it in words. */

import { isOnDeck, parse } from "../../board/move-words.js";
import * as spoken from "../../board/spoken.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";

/** @import { Teacher } from "./teacher.js" */

const [LEARNER, RIVAL] = [0, 1];
const TOES = [
  [4, 11],
  [9, 5.5],
  [15, 5.5],
  [20, 11],
];
const PAW = h(
  "svg",
  { viewBox: "0 0 24 24", "aria-hidden": true },
  TOES.map(([cx, cy]) => h("ellipse", { cx, cy, rx: 2.6, ry: 3.3 })),
  h("path", { d: "M12 11c3 0 7 5 7 8s-4 2-7 2-7 1-7-2 4-8 7-8z" }),
);

/**
 * The move that the guide points at with a paw, if any. In a quiz, null until the learner has guessed.
 * @param {Teacher} teacher
 */
export function pointedAt({ lesson, wrongSide, onTrack }) {
  return lesson?.moves.length === 1 && (!lesson.quiz || wrongSide || onTrack) ? lesson.moves[0] : null;
}

/** @type {Record<string, (scene: import("../../board/types.js").Scene) => string>} What each ring is around. */
const RINGED = {
  wonder: (scene) => spoken.builtWords(scene, LEARNER),
  needs: (scene) => spoken.needsWords(scene, LEARNER),
  hand: (scene) => spoken.handWords(scene, LEARNER),
  cat: spoken.catWords,
  conflict: ({ view }) => spoken.conflictWords(view.conflict),
  score: (scene) => spoken.pointsWords(scene, LEARNER),
  shields: (scene) => spoken.armyWords(scene, LEARNER, "own"),
  victories: (scene) => spoken.armyWords(scene, LEARNER, "own"),
  rival_score: (scene) => spoken.pointsWords(scene, RIVAL),
  rival_shields: (scene) => spoken.armyWords(scene, RIVAL, "opposite"),
};

/**
 * What the rings and the paw point at, for a learner who cannot see them.
 * @param {Teacher} teacher
 */
export function pointingWords(teacher) {
  const { scene } = teacher.board;
  const move = pointedAt(teacher);
  const rings = (teacher.lesson?.look ?? []).flatMap((part) => [
    t("guide.pointing", { what: t(`guide.look.${part}`) }),
    RINGED[part](scene),
  ]);
  const paw = move && isOnDeck(move) && t("guide.pointing", { what: t(`move.deck.${parse(move).object}`) });
  return spoken.joined([...rings, paw]);
}

/** @type {(teacher: Teacher, move: string) => Child} */
export function deckNote(teacher, move) {
  const { wrongSide, onTrack } = teacher;
  if (move === pointedAt(teacher))
    return h("span", { class: "pill guide-note" }, PAW, t(onTrack ? "guide.tap_again" : "guide.tap"));
  return (
    !onTrack &&
    move === `take ${wrongSide}` &&
    h("span", { class: "pill guide-note stray" }, t("guide.not_this"))
  );
}
