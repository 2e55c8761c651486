/** The dialog that opens a slow table: the days a turn, the number of players, and whom to invite. */

import { h } from "../../kit/drawing/draw.js";
import { MOST_SEATS, TABLE_SIZES } from "../../kit/game-data.js";
import { t } from "../../kit/i18n.js";
import { serverInfo } from "../../shared/server-info.js";
import { USUAL_DAYS } from "../../shared/slow/durations.js";
import { fetchPeople, openSlowTable, reachWarning, usualDays } from "../../shared/slow/opening.js";
import { PeopleButtons } from "../../shared/slow/people-buttons.js";
import { stack } from "../../ui/blocks.js";
import { button, segmented } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { toast } from "../../ui/toast.js";

/** @import { Person } from "../../kit/server/protocol.js" */

export async function openSlowSetup() {
  const [people] = await Promise.all([fetchPeople(), serverInfo()]);
  const settings = { days: usualDays(), start_with: 2 };
  const faces = new PeopleButtons();
  /** @type {Person[]} */
  let invited = [];

  /** @param {Person} person */
  const pick = (person) => {
    const others = invited.filter((each) => each !== person);
    if (others.length === MOST_SEATS - 1) return toast(t("over_days.too_many", { most: MOST_SEATS }));
    invited = invited.includes(person) ? others : [...invited, person];
    settings.start_with = Math.max(settings.start_with, invited.length + 1);
  };
  /** @type {(name: keyof typeof settings, counts: number[]) => Child} */
  const choice = (name, counts) =>
    segmented({
      name,
      label: t(`over_days.choose.${name}`),
      options: counts.map((count) => [count, count]),
      value: settings[name],
      onchange: (count) => (settings[name] = count),
    });
  const content = () =>
    stack(
      h("p", null, t("over_days.about")),
      reachWarning(),
      choice("days", USUAL_DAYS),
      choice("start_with", TABLE_SIZES),
      h("p", { class: "muted" }, t("over_days.starts_with", { count: settings.start_with })),
      people.length > 0 && [h("h3", null, t("over_days.invite")), faces.draw(people, pick, invited)],
      h("p", { class: "muted" }, t("over_days.link_next")),
      h(
        "div",
        { class: "sheet-foot" },
        button("over_days.open", null, () => openSlowTable(settings, invited), "primary large"),
      ),
    );
  showSheet({ name: "slow", title: () => t("home.slow"), content });
}
