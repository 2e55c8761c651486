/** The organiser's buttons for the lesson on the evening's TV: start it, go back to its remote, and end it. */

import { FEWEST_SEATS, MOST_SEATS } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { classroomVisits, openClassroom } from "../../../shared/classroom.js";
import { isOpen } from "../../../shared/club/paired-tables.js";
import { clubPanel, note } from "../../../shared/club/widgets.js";
import { buttonRow } from "../../../ui/blocks.js";
import { button, linkButton } from "../../../ui/controls.js";
import { go } from "../../../ui/router.js";

/** @import { Evening } from "../evening.js" */

/**
 * The lesson is for the table that the beginners sit at, or else for one of `planned` seats.
 * @type {(evening: Evening, planned: number) => Child}
 */
export function lessonButton(evening, planned) {
  const { id, teaching, settings } = evening.page;
  const start = async () => {
    const size = teaching.find(isOpen)?.seats.length ?? planned;
    const seats = size >= FEWEST_SEATS && size <= MOST_SEATS ? size : settings.table_size;
    const classroom = await openClassroom({ seats, rules: settings.rules, evening: id });
    await evening.command({ type: "lesson", classroom });
    await go(`/teach/${classroom}/remote`);
  };
  return !evening.page.classroom && button("teaching.lesson", "tv", start);
}

/** @param {Evening} evening */
export function lessonUnderWay(evening) {
  const { classroom } = evening.page;
  if (!classroom) return null;
  const role = classroomVisits().find(({ id }) => id === classroom)?.role;
  return clubPanel(
    t("teaching.lesson.on"),
    note(t("teaching.lesson.on.about")),
    buttonRow(
      role && linkButton("teaching.lesson.resume", "tv", `/teach/${classroom}/${role}`, "primary"),
      button("classroom.end", "check", () => evening.command({ type: "lesson", classroom: null })),
    ),
  );
}
