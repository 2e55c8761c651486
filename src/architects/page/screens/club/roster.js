/** The organiser's view of the roster: adding, renaming, merging and removing people. */

import { t } from "../../kit/i18n.js";
import { askForName, nameButtons, pickPerson } from "../../shared/club/name-sheets.js";
import { askForPeople } from "../../shared/club/sign-up-list.js";
import { byName, clubPanel, note } from "../../shared/club/widgets.js";
import { stack } from "../../ui/blocks.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, linkButton } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";

/** @import { Club } from "../../shared/club/club.js" */

/** @param {Club} club */
export function roster(club) {
  const people = club.page.roster;
  const add = () =>
    askForPeople({
      club: club.page.id,
      roster: () => club.page.roster,
      add: (names) => club.command({ type: "add", names }),
      onlyNew: true,
    });
  return clubPanel(
    t("roster.title", { count: people.length }),
    button("roster.add", "plus", add, "primary"),
    note(t(people.length > 0 ? "roster.about" : "roster.empty")),
    nameButtons(byName(people), ({ person }) => openPerson(club, person)),
  );
}

/**
 * @param {Club} club
 * @param {string} person
 */
function openPerson(club, person) {
  const nameNow = () => club.page.roster.find((each) => each.person === person)?.name;
  const content = () => {
    const name = nameNow();
    if (!name) return null;
    const others = club.page.roster.filter((each) => each.person !== person);
    const rename = () =>
      askForName("roster.rename", name, (typed) => club.command({ type: "rename", person, name: typed }));
    const merge = () =>
      pickPerson(t("roster.merge.pick", { name }), others, (into) =>
        confirmFirst("roster.merge", () => club.command({ type: "merge", person, into: into.person }), {
          name,
          into: into.name,
        }),
      );
    const remove = () =>
      confirmFirst("roster.remove", () => club.command({ type: "remove", person }), { name });
    const unlink = () =>
      confirmFirst("roster.unlink", () => club.command({ type: "unlink", person }), { name });
    return stack(
      linkButton("roster.page", "chart", `/club/${club.page.id}/${person}`),
      button("roster.rename", "pencil", rename),
      button("roster.merge", "people", merge),
      club.page.roster.some((each) => each.person === person && each.has_player) &&
        button("roster.unlink", "close", unlink),
      button("roster.remove", "trash", remove),
    );
  };
  showSheet({ name: "person", title: () => nameNow() ?? "", content });
}
