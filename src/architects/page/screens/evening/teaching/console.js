/** The organiser's panel for beginners: who is new, seating them with a teacher, and the lesson on the TV. */

import { h } from "../../../kit/drawing/draw.js";
import { MOST_SEATS } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { nameButtons } from "../../../shared/club/name-sheets.js";
import { isOpen, isTeaching, mayChange, sitsAt } from "../../../shared/club/paired-tables.js";
import { byName, clubPanel, note } from "../../../shared/club/widgets.js";
import { buttonRow, stack } from "../../../ui/blocks.js";
import { button, picker, toggle } from "../../../ui/controls.js";
import { showSheet } from "../../../ui/sheet.js";
import { modeChoice, peopleToTick } from "../new-table-sheet.js";
import { lessonButton } from "./lesson.js";

/** @import { Attendee } from "../../../kit/server/club-protocol.js" */
/** @import { Evening } from "../evening.js" */
/** @typedef {{people: string[], teacher: string | null, plays: boolean, mode: string}} Plan */

/** @param {Evening} evening */
export function teachingPanel(evening) {
  const waiting = untaught(evening);
  const plan = usualPlan(evening);
  const teacher = evening.page.people.find(({ person }) => person === plan.teacher);
  const seat = () => evening.command({ type: "teach", ...plan });
  const [count, names] = [waiting.length, waiting.map(({ name }) => name)];
  const oneTap = count > 0 && teacher && { key: "teaching.seat", params: { count, name: teacher.name } };
  return h(
    "div",
    { "data-part": "beginners", key: "beginners" },
    clubPanel(
      count > 0 ? t("teaching.waiting", { count }) : t("teaching.title"),
      note(count > 0 ? t("teaching.waiting.about", { names }) : t("teaching.about")),
      oneTap && button(oneTap, "people", seat, "primary"),
      buttonRow(
        button(
          oneTap ? "teaching.otherwise" : "teaching.choose",
          "plus",
          () => askForTable(evening),
          count > 0 && !oneTap ? "primary" : "",
        ),
        button("teaching.who", "person", () => askWhoIsNew(evening)),
      ),
      lessonButton(evening, plan.people.length + Number(plan.plays)),
    ),
  );
}

/**
 * The beginners who have had no teaching table and no game, and could go to a teaching table now.
 * @param {Evening} evening
 */
export function untaught(evening) {
  const had = evening.tables.filter(({ table }) => !table.cancelled && (isTeaching(table) || table.result));
  return free(evening).filter(
    ({ person, beginner }) => beginner && !had.some(({ table }) => sitsAt(table, person)),
  );
}

/**
 * Those who are here, and neither at a teaching table nor in a game that has begun.
 * @param {Evening} evening
 */
function free({ page, tablesNow, round }) {
  const busy = tablesNow.filter(
    ({ table }) =>
      isOpen(table) && (isTeaching(table) || !mayChange(table) || (table.mode === "box" && round?.started)),
  );
  return page.people.filter(
    ({ person, present }) => present && !busy.some(({ table }) => sitsAt(table, person)),
  );
}

/**
 * The waiting beginners, with tonight's last teacher or else this organiser, who plays if there is room.
 * @type {(evening: Evening) => Plan}
 */
function usualPlan(evening) {
  const { teaching, people, settings, you } = evening.page;
  const learners = untaught(evening);
  const candidates = [...teaching.map(({ teacher }) => teacher?.person).reverse(), you.person];
  const teacher = candidates
    .map((id) => people.find(({ person }) => person === id))
    .find((each) => each?.present && !each.beginner);
  const plays = learners.length < MOST_SEATS && free(evening).some((each) => each === teacher);
  const lacksPhones = [...learners, ...(plays && teacher ? [teacher] : [])].some(
    ({ has_phone }) => !has_phone,
  );
  return {
    people: learners.map(({ person }) => person),
    teacher: teacher?.person ?? null,
    plays,
    mode: settings.boxes > 0 && lacksPhones ? "box" : "phone",
  };
}

/** @param {Evening} evening */
function askForTable(evening) {
  const plan = usualPlan(evening);
  const chosen = new Set(plan.people);
  const content = () => {
    const learners = free(evening).filter(({ person }) => person !== plan.teacher);
    const people = learners.map(({ person }) => person).filter((person) => chosen.has(person));
    const mayPlay = free(evening).some(({ person }) => person === plan.teacher);
    const seat = () =>
      evening.command({ type: "teach", ...plan, people, plays: plan.plays && mayPlay }).then(close);
    return stack(
      teacherPicker(evening, plan.teacher, (teacher) => Object.assign(plan, { teacher, plays: true })),
      mayPlay && playsToggle(plan.plays, (on) => (plan.plays = on)),
      note(t("teaching.choose.about")),
      peopleToTick(learners, chosen),
      modeChoice(plan.mode, (mode) => (plan.mode = mode)),
      h("div", { class: "sheet-foot" }, button("evening.form.send", "check", seat, "primary")),
    );
  };
  const { close } = showSheet({ name: "teach", title: () => t("teaching.choose"), content });
}

/** @type {(evening: Evening, teacher: string | null, onchange: (person: string | null) => unknown) => Child} */
export function teacherPicker({ page }, teacher, onchange) {
  const people = byName(page.people.filter(({ person, present }) => present || person === teacher));
  const label = t("teaching.teacher");
  /** @type {[string, string][]} */
  const options = people.map(({ person, name }) => [person, name]);
  const choice = {
    name: "teacher",
    label,
    value: teacher ?? "",
    onchange: (/** @type {string} */ id) => onchange(id || null),
  };
  return h(
    "label",
    { class: "field" },
    label,
    picker({ ...choice, options: [["", t("teaching.no_teacher")], ...options] }),
  );
}

/** @type {(value: boolean, onchange: (on: boolean) => unknown) => Child} */
export const playsToggle = (value, onchange) =>
  toggle({ name: "plays", label: t("teaching.plays"), note: t("teaching.plays.about"), value, onchange });

/** @param {Evening} evening */
function askWhoIsNew(evening) {
  /** @param {Attendee} attendee */
  const change = ({ person, beginner }) => evening.command({ type: "beginner", person, beginner: !beginner });
  const content = () =>
    stack(
      note(t("teaching.who.about")),
      nameButtons(byName(evening.page.people), change, ({ beginner }) => ({
        props: { "aria-pressed": beginner },
      })),
    );
  showSheet({ name: "who-is-new", title: () => t("teaching.who"), content });
}
