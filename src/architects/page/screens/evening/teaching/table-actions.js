/** What only a teaching table offers: help for each seat, another teacher, and ending with no scores. */

import { wonderEmblem } from "../../../art/index.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { belongsAt, isOpen, mayChange, sitsAt } from "../../../shared/club/paired-tables.js";
import { note } from "../../../shared/club/widgets.js";
import { helpControls } from "../../../shared/family/help-controls.js";
import { helpWords } from "../../../shared/family/help-words.js";
import { stack } from "../../../ui/blocks.js";
import { confirmFirst } from "../../../ui/confirm.js";
import { button } from "../../../ui/controls.js";
import { showSheet } from "../../../ui/sheet.js";
import { toastFailure } from "../../../ui/toast.js";
import { playsToggle, teacherPicker } from "./console.js";
import "./teaching.css";

/** @import { Help } from "../../../shared/family/help-words.js" */
/** @import { Evening } from "../evening.js" */

/** @type {(evening: Evening, number: number) => Child} */
export function teachingActions(evening, number) {
  const { you, finished, teaching } = evening.page;
  const table = teaching[number];
  const send = (/** @type {any} */ command) => evening.command(command).catch(toastFailure);
  const mayAct = !finished && (you.organiser || belongsAt(table, you.person));
  const { teacher } = table;
  const seatTeacher = (/** @type {boolean} */ on) =>
    send({ type: "place", person: teacher?.person, table: on ? number : null, teaching: on });
  const goOn = () => evening.command({ type: "taught", table: number, ended: false });
  return [
    mayAct && isOpen(table) && tableButtons(evening, number),
    mayAct && table.ended && !table.result && !table.cancelled && button("teaching.go_on", "again", goOn),
    you.organiser &&
      !finished &&
      !table.cancelled && [
        teacherPicker(evening, teacher?.person ?? null, (person) =>
          send({ type: "teacher", table: number, person }),
        ),
        teacher && mayChange(table) && playsToggle(sitsAt(table, teacher.person), seatTeacher),
      ],
    note(t("teaching.unrated")),
  ];
}

/** @type {(evening: Evening, number: number) => Child} For those who sit or teach at an open teaching table. */
export function tableButtons(evening, number) {
  const end = () => confirmFirst("teaching.end", () => evening.command({ type: "taught", table: number }));
  const table = evening.page.teaching[number];
  // A box has no screens, so its only help is a head start, which learners do not give themselves.
  const hasHelp = table.mode === "phone" || isInCharge(evening, table);
  return [
    hasHelp && button("family.help", "gift", () => openHelp(evening, number)),
    table.mode === "box" && button("teaching.end", "flag", end),
  ];
}

/** @type {(evening: Evening, table: import("../../../kit/server/club-protocol.js").TeachingTable) => boolean} */
const isInCharge = ({ page: { you } }, { teacher }) => you.organiser || teacher?.person === you.person;

/**
 * The teacher and the organisers set anybody's help. A player sets their own, but for the head start.
 * @type {(evening: Evening, number: number) => void}
 */
export function openHelp(evening, number) {
  const content = () => {
    const { you, people, teaching } = evening.page;
    const table = teaching[number];
    if (!table || !isOpen(table)) return null;
    const teaches = isInCharge(evening, table);
    const rows = table.seats.map(({ person, name, wonder }) => {
      const help = people.find((each) => each.person === person)?.help ?? {};
      /** @param {Help} changed */
      const change = (changed) => {
        const send = (restart = false) => evening.command({ type: "help", person, ...changed, restart });
        const restarts =
          "head_start" in changed && changed.head_start !== help.head_start && !mayChange(table);
        return restarts ? confirmFirst("teaching.restart", () => send(true)) : send().catch(toastFailure);
      };
      const mayEdit = teaches || person === you.person;
      const onScreen = table.mode === "phone";
      const told = helpWords({
        ...(onScreen && !mayEdit && help),
        head_start: teaches ? null : help.head_start,
      });
      return h(
        "section",
        { class: "stack taught-seat", key: person },
        h("h3", { class: "line" }, wonderEmblem(wonder), h("bdi", null, name)),
        mayEdit && helpControls(person, help, change, { headStart: teaches, onScreen }),
        told.map((words) => h("p", null, words)),
      );
    });
    return stack(note(t(`teaching.help.${table.mode}`)), rows);
  };
  showSheet({ name: "teaching-help", title: () => t("family.help"), content });
}
