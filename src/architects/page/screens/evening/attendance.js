/** The organiser's attendance list: adding people, seating latecomers, swapping seats, marking who left. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { nameButtons, pickPerson } from "../../shared/club/name-sheets.js";
import { belongsAt, isOpen, isTeaching, mayChange, sitsAt } from "../../shared/club/paired-tables.js";
import { askForPeople } from "../../shared/club/sign-up-list.js";
import { badge, byName, clubPanel, note } from "../../shared/club/widgets.js";
import { stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";
import { tableName } from "./table-names.js";
import { beginnerToggle } from "./teaching/beginner.js";

/** @import { Attendee } from "../../kit/server/club-protocol.js" */
/** @import { AnyTable } from "../../shared/club/paired-tables.js" */
/** @import { Evening } from "./evening.js" */

/** Once this many people have checked in under new names, the organiser gets a button to remove them all. */
const MANY_NEWCOMERS = 20;

/** @param {Evening} evening */
export function attendance(evening) {
  const { people } = evening.page;
  const absent = () =>
    evening.page.roster.filter(({ person }) => !evening.page.people.some((here) => here.person === person));
  const add = () =>
    askForPeople({
      club: evening.page.club.id,
      roster: () => evening.page.roster,
      add: (names, beginners) => evening.command({ type: "add", names, beginners }),
      suggested: absent,
    });
  /** @param {Attendee} attendee */
  const look = ({ present, has_phone, beginner }) => ({
    props: { class: "button attendee" },
    mark: present
      ? [beginner && badge(t("teaching.beginner"), "good"), !has_phone && badge(t("console.no_phone"))]
      : badge(t("evening.gone"), "bad"),
  });
  const count = evening.page.you.newcomers;
  const turnAway = () =>
    confirmFirst("console.turn_away", () => evening.command({ type: "turn_away" }), { count });
  return clubPanel(
    t("evening.here", { count: people.filter(({ present }) => present).length }),
    button("roster.add", "plus", add),
    count >= MANY_NEWCOMERS && button("console.turn_away", "trash", turnAway),
    note(t("console.people.about")),
    nameButtons(byName(people), ({ person }) => openAttendee(evening, person), look),
  );
}

/**
 * A panel of the people who have no table because they arrived after the round was paired.
 * @param {Evening} evening
 */
export function unseated(evening) {
  if (!evening.hasRounds || !evening.round?.tables.some(isOpen)) return null;
  const { tablesNow } = evening;
  const late = evening.page.people.filter(
    ({ person, present }) => present && !tablesNow.some(({ table }) => belongsAt(table, person)),
  );
  if (late.length === 0) return null;
  const buttons = nameButtons(late, ({ person }) => openAttendee(evening, person));
  const panel = clubPanel(t("console.unseated"), note(t("console.unseated.about")), buttons);
  return h("div", { "data-part": "unseated" }, panel);
}

/** @type {(evening: Evening, person: string) => void} */
export function openAttendee(evening, person) {
  const find = () => evening.page.people.find((each) => each.person === person);
  /** @param {{type: string} & Record<string, unknown>} command */
  const send = (command) => evening.command(command).then(close);
  const content = () => {
    const attendee = find();
    if (!attendee) return null;
    const { name, present, has_phone } = attendee;
    const promote = () =>
      send({ type: "add_organiser", person }).then(() => toast(t("console.promoted", { name })));
    return stack(
      seating(evening, attendee, send),
      beginnerToggle(evening, attendee),
      button(present ? "console.left" : "console.returned", null, () =>
        send({ type: "present", person, present: !present }),
      ),
      has_phone &&
        person !== evening.page.you.person &&
        button("console.promote", "crown", () => confirmFirst("console.promote", promote, { name })),
    );
  };
  const { close } = showSheet({ name: "attendee", title: () => find()?.name ?? "", content });
}

/** @type {(evening: Evening, attendee: Attendee, send: (command: any) => Promise<void>) => Child} */
function seating(evening, { person, name }, send) {
  // Without rounds, people form the other tables for themselves.
  const tables = evening.tablesNow.filter(({ table }) => evening.hasRounds || isTeaching(table));
  if (tables.length === 0) return null;
  const tableOf = (/** @type {string} */ who) => tables.find(({ table }) => sitsAt(table, who))?.table;
  const isFree = (/** @type {AnyTable | undefined} */ table) => !table || mayChange(table);
  const own = tableOf(person);
  // Somebody whose game is over may still join a teaching table.
  const mayJoin = (/** @type {AnyTable} */ table) =>
    table !== own && mayChange(table) && (isFree(own) || (isTeaching(table) && own?.result));
  const moves = tables
    .filter(({ table }) => mayJoin(table))
    .map(({ table, at }) => {
      const params = { table: tableName(table, at.table), count: table.seats.length };
      const move = () => send({ type: "place", person, table: at.table, teaching: isTeaching(table) });
      return button({ key: "console.place", params }, null, move);
    });
  const moveButtons = h("div", { class: "name-buttons" }, moves);
  if (!isFree(own) || !tables.some(({ table }) => mayChange(table)))
    return moves.length > 0 ? moveButtons : note(t("console.too_late"));
  const partners = evening.page.people.filter((other) => {
    const theirs = tableOf(other.person);
    return other.person !== person && isFree(theirs) && (theirs || (own && other.present));
  });
  const swap = () =>
    pickPerson(t("console.swap.pick", { name }), partners, (other) =>
      send({ type: "swap", people: [person, other.person] }),
    );
  const leave = () => send({ type: "place", person, table: null });
  return [
    button("console.swap", "again", swap),
    moveButtons,
    own && button(isTeaching(own) ? "teaching.leave_seat" : "console.sit_out", null, leave),
  ];
}
