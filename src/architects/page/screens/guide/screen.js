/** The guided first game: the real board, with the cat as the teacher. */

import { Board } from "../../board/board.js";
import { h } from "../../kit/drawing/draw.js";
import { mountTitled } from "../../ui/router.js";
import { Course } from "./course.js";
import { exits } from "./exits.js";
import { deckNote, pointedAt } from "./pointing.js";
import { speechBubble } from "./speech.js";
import { Teacher } from "./teacher.js";
import "./guide.css";

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { query, signal }) {
  const course = await Course.resume(signal);
  const evening = query.get("evening");
  const waiting = evening && (await import("../../shared/club/waiting-learner.js"));
  if (signal.aborted) return;
  const board = new Board();
  const teacher = new Teacher(board, course, signal);
  board.extend({
    dock: () => speechBubble(teacher),
    moveNote: (move) => deckNote(teacher, move),
    ...exits(teacher, waiting ? waiting.waitForTable(evening, signal) : undefined),
  });
  const draw = () => {
    const { lesson, reading } = teacher;
    // guide.css highlights the parts of the board that these attributes name.
    const rings = { "data-look": lesson?.look.join(" "), "data-point": pointedAt(teacher) };
    return h(
      "div",
      { class: "guide", "data-lesson": lesson?.name, "data-reading": reading, ...rings },
      board,
    );
  };
  mountTitled(root, "guide.title", draw, signal);
  await teacher.jump(course.place, { resumed: course.place > 0 });
}
