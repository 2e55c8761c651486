/** My page's panel of people to invite to a slow game for two, each in one tap. */

import { t } from "../../kit/i18n.js";
import { clubPanel, note } from "../../shared/club/widgets.js";
import { fetchPeople, openSlowTable, usualDays } from "../../shared/slow/opening.js";
import { PeopleButtons } from "../../shared/slow/people-buttons.js";

/** @import { Person } from "../../kit/server/protocol.js" */

/** @returns {Promise<() => Child>} The panel's draw function. */
export async function invitePanel() {
  const [people, faces, days] = [await fetchPeople(), new PeopleButtons(), usualDays()];
  const pick = (/** @type {Person} */ person) => openSlowTable({ days, start_with: 2 }, [person]);
  return () =>
    people.length > 0 &&
    clubPanel(
      t("over_days.challenge"),
      note(t("over_days.challenge.about", { count: days })),
      faces.draw(people, pick),
    );
}
