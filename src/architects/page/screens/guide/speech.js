/** The speech bubble of the guide's teacher, a cat: its face, its words, a progress bar and Next. */

import { catArt, reactionArt } from "../../art/index.js";
import { parse } from "../../board/move-words.js";
import { GAME_DATA } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { glyph } from "../../ui/glyph.js";
import { pointingWords } from "./pointing.js";

/** @import { Teacher } from "./teacher.js" */

/** @type {Record<string, string>} */
const MOODS = { welcome: "hello", built: "nice", effect: "wow", victory: "nice", score: "good-game" };
const CHEERS = 3;

/** @param {Teacher} teacher */
export function speechBubble(teacher) {
  const { place, script, step } = teacher.course;
  const number = script.chapters.indexOf(step.chapter) + 1;
  const chapter = { number, total: script.chapters.length, chapter: t(`guide.chapter.${step.chapter}`) };
  const [mood, aside, last] = [moodOf(teacher), asideOf(teacher), script.steps.length - 1];
  const progress = {
    role: "progressbar",
    "aria-label": t("guide.progress", chapter),
    "aria-valuenow": place,
    "aria-valuemax": last,
  };
  const next = { class: "button primary guide-next", "data-part": "next", onclick: () => teacher.next() };
  return h(
    "section",
    { class: "guide-speech", "aria-label": t("guide.teacher"), "data-question": `${place} ${teacher.doing}` },
    mood ? reactionArt(mood) : catArt("head"),
    h(
      "div",
      { class: "guide-bubble paper" },
      h("h2", { class: "guide-heading", "data-aside": aside !== null }, aside ?? t("guide.heading", chapter)),
      h("p", { class: "guide-words", "data-part": "speech" }, speechOf(teacher)),
      h("p", { class: "unseen" }, pointingWords(teacher)),
      h("div", { class: "guide-progress", ...progress, style: { "--done": place / last } }),
    ),
    teacher.reading && h("button", next, t("guide.next"), glyph("next")),
  );
}

/** @param {Teacher} teacher */
export function speechOf({ lesson, doing, wrongSide, course }) {
  if (!lesson) return doing === "rival" ? t("guide.rivals_turn") : t(`guide.cheer.${course.place % CHEERS}`);
  if (lesson.quiz && wrongSide) return t(`guide.hint.${lesson.name}`);
  return t(`guide.step.${lesson.name}`, {
    ...GAME_DATA.points,
    points: course.step.view.players[0].score.total,
  });
}

/**
 * Feedback on the learner's last tap, or null. It is shown in the heading, to leave the lesson's text up.
 * @param {Teacher} teacher
 */
export function asideOf({ lesson, reading, wrongSide, onTrack, resumed }) {
  if (!lesson) return null;
  if (onTrack) return t("guide.confirm");
  if (wrongSide) return t(`guide.nudge.${reading ? "next" : parse(lesson.moves[0]).object}`);
  return resumed ? t("guide.welcome_back") : null;
}

/**
 * The name of the cat's facial expression (see `reactionArt`), or null for its plain face.
 * @param {Teacher} teacher
 */
function moodOf({ lesson, doing, wrongSide }) {
  if (!lesson) return doing === "cheering" ? "nice" : null;
  return lesson.quiz && !wrongSide ? "thinking" : MOODS[lesson.name];
}
