/** The lists of a season's evenings and, for an organiser, of the deleted evenings. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { clubRequest } from "../../shared/club/club-request.js";
import {
  badge,
  clubPanel,
  csvButton,
  dayOf,
  eveningName,
  listedLink,
  note,
} from "../../shared/club/widgets.js";
import { button } from "../../ui/controls.js";

/** @import { Club } from "../../shared/club/club.js" */

/** @param {import("../../kit/server/club-protocol.js").ClubPage} page */
export function eveningList({ id, season, evenings, tonight }) {
  if (evenings.length === 0) return clubPanel(null, note(t("clubs.no_evenings")));
  const rows = evenings.map((evening) =>
    listedLink(`/evening/${evening.id}?tab=standings`, eveningName(evening), [
      evening.id === tonight
        ? badge(t("clubs.tonight"), "good")
        : !evening.finished && badge(t("clubs.unfinished")),
      details(evening),
    ]),
  );
  return clubPanel(
    null,
    h("ul", { class: "club-list" }, rows),
    csvButton("clubs.results_csv", `/clubs/${id}/results.csv`, `&season=${season}`),
  );
}

/** @param {Club} club */
export function deletedEvenings(club) {
  /** @param {string} evening */
  const restore = async (evening) => {
    const body = { type: "delete", deleted: false };
    await clubRequest(`/evenings/${evening}/commands`, { body });
    await club.refresh();
  };
  const rows = (club.page.deleted_evenings ?? []).map((evening) => {
    const undo = button("clubs.restore", null, () => restore(evening.id));
    const line = h("div", null, h("bdi", null, eveningName(evening)), details(evening), undo);
    return h("li", { key: evening.id }, line);
  });
  if (rows.length === 0) return null;
  const list = h("ul", { class: "club-list" }, rows);
  return clubPanel(t("clubs.deleted.evenings"), list, note(t("clubs.deleted.evenings.about")));
}

/**
 * An evening's date and attendance. An unnamed evening has the date as its title, so it is not repeated.
 * @param {import("../../kit/server/club-protocol.js").ListedEvening} evening
 */
function details({ name, date, people }) {
  const day = name && h("span", null, dayOf(date));
  return h("small", { class: "muted evening-details" }, day, t("clubs.people", { count: people }));
}
