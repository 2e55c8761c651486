/** The dialogs in which an organiser corrects who played in each seat of a finished game. */

import { wonderEmblem } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { nameButtons } from "../../shared/club/name-sheets.js";
import { byName, nameMatches, note } from "../../shared/club/widgets.js";
import { stack } from "../../ui/blocks.js";
import { toggle } from "../../ui/controls.js";
import { FieldForm, NAME } from "../../ui/field-form.js";
import { glyph } from "../../ui/glyph.js";
import { showSheet } from "../../ui/sheet.js";

/** @import { Evening } from "./evening.js" */
/** @import { At } from "./table-names.js" */

const MOST_NAMES_SHOWN = 60;

/** @type {(evening: Evening, at: At) => void} */
export function correctPeople(evening, at) {
  const content = () => {
    const table = evening.tableAt(at);
    if (!table?.result) return null;
    const { scores } = table.result;
    const rows = table.seats.map((seated, seat) => {
      const face = [wonderEmblem(seated.wonder), h("bdi", null, seated.name), h("b", null, scores[seat])];
      const onclick = () => askWhoPlayed(evening, { ...at, seat }, seated);
      return h("li", null, h("button", { onclick }, face, glyph("next")));
    });
    return stack(note(t("evening.people.about")), h("ol", { class: "club-list" }, rows));
  };
  showSheet({ name: "correct-people", title: () => t("evening.people"), content });
}

/** @type {(evening: Evening, at: At & {seat: number}, seated: import("../../kit/server/club-protocol.js").Named) => void} */
function askWhoPlayed(evening, at, seated) {
  let whole_evening = false;
  /** @param {{person: string} | {name: string}} who */
  const send = (who) => evening.command({ type: "person", ...at, ...who, whole_evening }).then(close);
  const form = new FieldForm({
    label: "evening.people.name",
    action: "clubs.save",
    value: "",
    onsubmit: (name) => send({ name }),
  });
  const content = () => {
    const { people, roster } = evening.page;
    const absent = roster.filter(({ person }) => !people.some((here) => here.person === person));
    const others = [...byName(people), ...byName(absent)]
      .filter(({ person, name }) => person !== seated.person && nameMatches(name, form.typed))
      .slice(0, MOST_NAMES_SHOWN);
    return stack(
      toggle({
        name: "whole_evening",
        label: t("evening.people.whole"),
        note: t("evening.people.whole.about", { name: seated.name }),
        value: whole_evening,
        onchange: (on) => (whole_evening = on),
      }),
      form.draw({ ...NAME, autocomplete: "off" }),
      nameButtons(others, ({ person }) => send({ person })),
    );
  };
  const title = () => t("evening.people.who", { name: seated.name });
  const { close } = showSheet({ name: "who-played", title, content });
}
