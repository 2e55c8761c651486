/** An evening's standings, with the podium and the picture once it is over. */

import { markArt } from "../art/index.js";
import { buttonRow, csvButton, eveningName, note, panel, pointsFigure, rankMark } from "../club/parts.js";
import { h } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { button } from "../shell/widgets.js";
import "./podium.css";

/** @import { EveningPage, EveningStanding } from "../shell/club-protocol.js" */

/** @param {{page: EveningPage}} evening */
export function standings({ page }) {
  const { id, club, you, finished, settings } = page;
  if (!hasResults(page)) return panel(null, note(t("evening.no_results")));
  const heads = ["name", "points", "wins", "score"].map((column) =>
    h("th", { scope: "col" }, t(`evening.column.${column}`)),
  );
  const rows = page.standings.map(({ person, name, rank, points, wins, score }) =>
    h(
      "tr",
      { key: person, "data-you": person === you.person },
      h(
        "th",
        { scope: "row" },
        h("a", { href: `/club/${club.id}/${person}` }, rankMark(rank), h("bdi", null, name)),
      ),
      h("td", null, h("b", null, pointsFigure(points))),
      h("td", null, wins),
      h("td", null, score),
    ),
  );
  const picture = button("evening.picture", "star", () => sharePicture(page), finished ? "primary" : "");
  return [
    finished && panel(null, podium(page.standings), picture),
    panel(
      null,
      h(
        "table",
        { class: "club-table", "data-part": "standings" },
        h("thead", null, h("tr", null, heads)),
        h("tbody", null, rows),
      ),
      note(t("evening.points.about")),
      settings.final_table && note(t("evening.final.about")),
      buttonRow(
        !finished && picture,
        csvButton("evening.standings_csv", `/evenings/${id}/standings.csv`),
        csvButton("clubs.results_csv", `/evenings/${id}/results.csv`),
      ),
    ),
  ];
}

/** @param {EveningPage} page */
export const hasResults = ({ standings }) => standings.some(({ games }) => games > 0);

/** @param {EveningStanding[]} standings */
export function podium(standings) {
  const steps = standings
    .slice(0, 3)
    .map(({ rank, name, points }) =>
      h(
        "li",
        { "data-rank": rank },
        h("span", { class: "podium-wreath" }, markArt("laurel"), h("b", null, rank)),
        h("bdi", null, name),
        h("span", { class: "podium-step" }, t("evening.points", { points: pointsFigure(points) })),
      ),
    );
  return h("ol", { class: "evening-podium" }, steps);
}

/** @param {EveningPage} page */
async function sharePicture(page) {
  const { showEveningPicture } = await import("../picture/evening.js");
  const rows = page.standings
    .filter(({ games }) => games > 0)
    .map(({ rank, name, points }) => ({ rank, name, points: pointsFigure(points) }));
  const caption = `${page.club.name} · ${t("clubs.people", { count: rows.length })}`;
  await showEveningPicture({ title: eveningName(page), caption, date: new Date(page.date * 1000), rows });
}
