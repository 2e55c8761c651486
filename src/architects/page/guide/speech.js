/** The cat's place under the table: its face, its words, the progress made and the Next button. */

import { catArt, reactionArt } from "../art/index.js";
import { fill, h, setProps } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { asideOf, progressOf, speechOf } from "./words.js";

/** @import { Teacher } from "./teacher.js" */

/** @type {Record<string, string>} */
const MOODS = { welcome: "hello", built: "nice", effect: "wow", victory: "nice", score: "good-game" };

/** @param {Teacher} teacher */
export function addSpeech(teacher) {
  const { board, course, signal } = teacher;
  const face = h("div", { class: "guide-face" });
  const heading = h("h2", { class: "guide-heading" });
  const words = h("p", { class: "guide-words", "data-part": "speech" });
  const progress = h("div", { class: "guide-progress", role: "progressbar", "aria-valuemin": 0 });
  const next = h("button", { class: "button primary guide-next", "data-part": "next" });
  const bubble = h("div", { class: "guide-bubble paper" }, heading, words, progress);
  const speech = h("section", { class: "guide-speech" }, face, bubble, next);
  let drawn = "";

  const draw = () => {
    const [said, aside, mood, place] = [
      speechOf(teacher),
      asideOf(teacher),
      moodOf(teacher),
      progressOf(course),
    ];
    const facts = JSON.stringify([said, aside, mood, place, course.place]);
    if (facts === drawn) return;
    drawn = facts;
    const last = course.script.steps.length - 1;
    setProps(board, { "data-lesson": teacher.lesson?.name, "data-reading": teacher.reading });
    setProps(speech, { "aria-label": t("guide.teacher") });
    setProps(heading, { "data-aside": aside !== null });
    setProps(progress, {
      "aria-label": t("guide.progress", place),
      "aria-valuenow": course.place,
      "aria-valuemax": last,
      style: { "--done": course.place / last },
    });
    fill(face, mood ? reactionArt(mood) : catArt("head"));
    fill(heading, aside ?? t("guide.heading", place));
    fill(words, said);
    fill(next, t("guide.next"), glyph("next"));
    next.hidden = !teacher.reading;
  };

  const begin = () => {
    announce(t("guide.progress", progressOf(course)));
    announce(speechOf(teacher));
    if (document.querySelector("dialog[open]")) return;
    if (teacher.reading) next.focus({ preventScroll: true });
    // A quiz starts from the first deck, so that the focus gives nothing away.
    else board.focusMove(teacher.lesson?.quiz ? "take left" : (teacher.lesson?.moves[0] ?? ""));
  };

  const nudge = () => announce((teacher.lesson?.quiz ? null : asideOf(teacher)) ?? speechOf(teacher));

  next.addEventListener("click", () => teacher.next());
  board.addEventListener("drawn", draw, { signal });
  teacher.addEventListener("lesson", begin);
  teacher.addEventListener("nudge", nudge);
  board.dock.append(speech);
}

/**
 * The name of a reaction, or null for the cat's plain face.
 * @param {Teacher} teacher
 */
function moodOf({ lesson, doing, helped }) {
  if (!lesson) return doing === "cheering" ? "nice" : null;
  return lesson.quiz && !helped ? "thinking" : (MOODS[lesson.name] ?? null);
}
