/** An evening's standings, with a shareable picture and, once the evening is over, the podium. */

import { markArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import {
  clubPanel,
  csvButton,
  eveningName,
  formatPoints,
  note,
  rankMark,
} from "../../shared/club/widgets.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { htmlTable, tableRow } from "../../ui/html-table.js";
import "./podium.css";

/** @import { EveningPage, EveningStanding } from "../../kit/server/club-protocol.js" */

const PODIUM_RANKS = [1, 2, 3];
const FINALIST = "★";

/** @param {{page: EveningPage}} evening */
export function standings({ page }) {
  const { id, club, you, finished, settings } = page;
  if (!hasResults(page)) return clubPanel(null, note(t("evening.no_results")));
  const heads = ["name", "points", "wins", "score"].map((column) => t(`evening.column.${column}`));
  const rows = page.standings.map((row) => {
    const { person, name, points, wins, score } = row;
    const who = [rankOf(row), h("bdi", null, name), finalistMark(row)];
    const link = h("a", { href: `/club/${club.id}/${person}` }, who);
    const marks = { key: person, "data-you": person === you.person };
    return tableRow(marks, link, h("b", null, formatPoints(points)), wins, score);
  });
  const picture = button("evening.picture", "star", () => sharePicture(page), finished ? "primary" : "");
  return [
    finished && clubPanel(null, podium(page.standings), picture),
    thanks(page).length > 0 && clubPanel(null, thanks(page)),
    clubPanel(
      null,
      htmlTable({ class: "club-table", "data-part": "standings" }, heads, rows),
      note(t("evening.points.about")),
      (page.teaching.length > 0 || page.people.some(({ beginner }) => beginner)) &&
        note(t("teaching.standings")),
      settings.final_table && note(finalistKey(page.standings) ?? t("evening.final.about")),
      buttonRow(
        !finished && picture,
        csvButton("evening.standings_csv", `/evenings/${id}/standings.csv`),
        csvButton("clubs.results_csv", `/evenings/${id}/results.csv`),
      ),
    ),
  ];
}

/**
 * Names those whom the standings may leave out: it thanks the teachers, and welcomes the beginners.
 * @param {EveningPage} page
 */
export function thanks({ teaching, people }) {
  const teachers = teaching.flatMap(({ teacher, cancelled }) =>
    teacher && !cancelled ? [teacher.name] : [],
  );
  const beginners = people.filter(({ beginner }) => beginner).map(({ name }) => name);
  /** @type {(key: string, names: string[]) => Child[]} */
  const line = (key, names) =>
    names.length > 0 ? [h("p", null, t(key, { names: names.map(isolated) }))] : [];
  return [...line("teaching.thanks", [...new Set(teachers)]), ...line("teaching.welcome", beginners)];
}

/** @param {EveningPage} page */
export const hasResults = ({ standings }) => standings.some(({ games }) => games > 0);

/**
 * A row's rank mark. Somebody who has not played gets a dash, so that they never get a medal.
 * @param {EveningStanding} row
 */
export const rankOf = ({ rank, games }) =>
  games > 0 ? rankMark(rank) : h("span", { class: "rank-mark" }, "–");

/** @param {EveningStanding[]} standings */
const played = (standings) => standings.filter(({ games }) => games > 0);

/**
 * The people on each step of the podium. Those who share a rank share its step.
 * @param {EveningStanding[]} standings
 */
const stepsOf = (standings) =>
  PODIUM_RANKS.map((rank) => played(standings).filter((row) => row.rank === rank)).filter(
    (rows) => rows.length > 0,
  );

/**
 * The star beside a finalist's name. It shows why a finalist may rank above somebody with more points.
 * @param {EveningStanding} row
 */
export const finalistMark = ({ final_place }) =>
  final_place !== null &&
  h("span", { class: "finalist-mark", role: "img", "aria-label": t("evening.final_table") }, FINALIST);

/** @param {EveningStanding[]} standings */
const finalistKey = (standings) =>
  standings.some(({ final_place }) => final_place !== null)
    ? t("picture.finalists", { mark: FINALIST })
    : null;

/** @param {EveningStanding[]} standings */
export function podium(standings) {
  const steps = stepsOf(standings).map((rows) =>
    h(
      "li",
      { "data-rank": rows[0].rank, "data-shared": rows.length > 1, style: { "--names": rows.length } },
      h("span", { class: "podium-wreath" }, markArt("laurel"), h("b", null, rows[0].rank)),
      rows.map((row) => h("span", { class: "podium-name" }, finalistMark(row), h("bdi", null, row.name))),
      h("span", { class: "podium-step" }, t("evening.points", { points: formatPoints(rows[0].points) })),
    ),
  );
  const key = finalistKey(standings);
  return [h("ol", { class: "evening-podium" }, steps), key && h("p", { class: "podium-key" }, key)];
}

/** @param {EveningPage} page */
async function sharePicture(page) {
  const { showEveningPicture } = await import("../../result-pictures/evening.js");
  const people = played(page.standings);
  const asRow = (/** @type {EveningStanding} */ { rank, name, points, final_place }) => ({
    rank,
    name: final_place === null ? name : FINALIST + name,
    points: formatPoints(points),
  });
  await showEveningPicture({
    title: eveningName(page),
    caption: `${page.club.name} · ${t("clubs.people", { count: people.length })}`,
    date: new Date(page.date * 1000),
    steps: stepsOf(people).map((rows) => rows.map(asRow)),
    rest: people.filter(({ rank }) => !PODIUM_RANKS.includes(rank)).map(asRow),
    note: finalistKey(people),
  });
}
