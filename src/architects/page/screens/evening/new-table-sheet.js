/** The dialog that forms a table at a free-play evening (an evening without rounds). */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { nameButtons } from "../../shared/club/name-sheets.js";
import { isOpen } from "../../shared/club/paired-tables.js";
import { byName, note } from "../../shared/club/widgets.js";
import { stack } from "../../ui/blocks.js";
import { button, segmented } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";

/**
 * @param {import("./evening.js").Evening} evening
 * @param {string | null} [founder] The person who is selected at first.
 */
export function formTable(evening, founder = evening.page.you.person) {
  const chosen = new Set(founder ? [founder] : []);
  let mode = "phone";
  const content = () => {
    const busy = evening.tablesNow
      .filter(({ table }) => isOpen(table))
      .flatMap(({ table }) => table.seats.map(({ person }) => person));
    const free = evening.page.people.filter(({ person, present }) => present && !busy.includes(person));
    const people = free.map(({ person }) => person).filter((person) => chosen.has(person));
    const form = () => evening.command({ type: "form", people, mode }).then(close);
    return stack(
      note(t("evening.form.about")),
      peopleToTick(free, chosen),
      modeChoice(mode, (each) => (mode = each)),
      h("div", { class: "sheet-foot" }, button("evening.form.send", "check", form, "primary")),
    );
  };
  const { close } = showSheet({ name: "form", title: () => t("evening.form"), content });
}

/** @type {(people: import("../../kit/server/club-protocol.js").Named[], chosen: Set<string>) => Child} */
export const peopleToTick = (people, chosen) =>
  nameButtons(
    byName(people),
    ({ person }) => chosen.delete(person) || chosen.add(person),
    ({ person }) => ({ props: { "aria-pressed": chosen.has(person) } }),
  );

/** @type {(value: string, onchange: (mode: string) => unknown) => Child} */
export const modeChoice = (value, onchange) =>
  segmented({
    name: "mode",
    label: t("evening.mode"),
    options: ["phone", "box"].map((each) => [each, t(`evening.mode.${each}`)]),
    value,
    onchange,
  });
