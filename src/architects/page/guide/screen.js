/** The guided first game: the real board, with the cat as the teacher. */

import { Board } from "../board/board.js";
import { css, fill } from "../shell/dom.js";
import { onLanguage, t } from "../shell/i18n.js";
import { setTitle } from "../shell/router.js";
import { Course } from "./course.js";
import { addWays } from "./exits.js";
import { addPointing } from "./pointing.js";
import { addSpeech } from "./speech.js";
import { Teacher } from "./teacher.js";

await css(import.meta.url, "guide.css");

/** @type {import("../shell/router.js").Screen} */
export async function show(root, { signal }) {
  const course = await Course.resume();
  if (signal.aborted) return;
  const board = new Board();
  board.classList.add("guide");
  const teacher = new Teacher(board, course, signal);
  addSpeech(teacher);
  addPointing(teacher);
  addWays(teacher);

  setTitle(t("guide.title"));
  onLanguage(() => {
    setTitle(t("guide.title"));
    teacher.lay(); // The rival's name is a word too.
  }, signal);
  fill(root, board);
  await teacher.start();
}
