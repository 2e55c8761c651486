/** What the cat says at this instant. */

import { isOnDeck, parse } from "../board/moves.js";
import { t } from "../shell/i18n.js";

/** @import { Course } from "./course.js" */
/** @import { Teacher } from "./teacher.js" */

const CHEERS = 3;

/** @param {Course} course */
export function progressOf({ script, step }) {
  return {
    number: script.chapters.indexOf(step.chapter) + 1,
    total: script.chapters.length,
    chapter: t(`guide.chapter.${step.chapter}`),
  };
}

/** @param {Teacher} teacher */
export function speechOf({ lesson, doing, helped, course }) {
  if (!lesson) return doing === "rival" ? t("guide.rivals_turn") : t(`guide.cheer.${course.place % CHEERS}`);
  if (lesson.quiz && helped) return t(`guide.hint.${lesson.name}`);
  return t(`guide.step.${lesson.name}`, { points: course.step.view.players[0].score.total });
}

/**
 * A few words on what the learner has just done. They stand above the lesson, which stays to be read.
 * @param {Teacher} teacher
 */
export function asideOf({ lesson, reading, strayed, resumed, board }) {
  const { selected } = board.hands;
  if (!lesson) return null;
  if (strayed) return t(`guide.nudge.${reading ? "next" : parse(lesson.moves[0]).object}`);
  if (selected && isOnDeck(selected)) return t("guide.confirm");
  return resumed ? t("guide.welcome_back") : null;
}
