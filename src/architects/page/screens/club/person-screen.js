/** A person's page: rating over time, places, wonders, rivals and latest games. */

import { wonderEmblem } from "../../art/index.js";
import { h, mount } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { clubRequest } from "../../shared/club/club-request.js";
import { clubPanel, damageNotice, dayOf, formatPoints, note, rankMark } from "../../shared/club/widgets.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, pageUnder } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { htmlTable, tableRow } from "../../ui/html-table.js";
import { setTitle } from "../../ui/router.js";
import { ratingMark } from "./ladder.js";
import { ratingChart } from "./rating-chart.js";
import "./club.css";

/** @import { PersonPage, PlayedGame } from "../../kit/server/club-protocol.js" */

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  /** @type {PersonPage} */
  const person = await clubRequest(`/clubs/${params.club}/people/${params.person}`, { signal });
  const unlink = async () => {
    await clubRequest(`/clubs/${params.club}/commands`, { body: { type: "unlink", person: person.person } });
    person.yours = false;
  };
  const disown = () => confirmFirst("person.not_me", unlink, { name: person.name });
  const draw = () => {
    setTitle(person.name);
    const parts =
      person.games > 0
        ? [summary, places, wonders, rivals, recent].map((part) => part(person))
        : clubPanel(null, t("person.no_games"));
    const parent = { href: `/club/${person.club.id}`, name: person.club.name };
    return pageUnder(
      parent,
      person.name,
      damageNotice(person),
      parts,
      person.yours && button("person.not_me", null, disown, "quiet"),
    );
  };
  root.classList.add("club-screen");
  mount(root, draw, signal);
}

/** @param {PersonPage} person */
function summary({ season, games, wins, best_score, mean_score, ratings }) {
  const accuracy = season?.accuracy ?? null;
  /** @type {[string, Child][]} */
  const statistics = [
    ["ladder.games", games],
    ["person.wins", wins],
    ["person.best", best_score],
    ["person.mean", formatPoints(mean_score ?? 0)],
    ["ladder.accuracy", accuracy === null ? null : `${Math.round(accuracy)}%`],
  ];
  const tiles = statistics.map(
    ([key, value]) =>
      value !== null && h("div", { "data-figure": key }, h("dt", null, t(key)), h("dd", null, value)),
  );
  return clubPanel(
    null,
    season
      ? h(
          "p",
          { class: "person-rating" },
          t("ladder.rating"),
          ratingMark(season),
          `±${season.uncertainty}`,
          season.provisional && h("small", null, t("ladder.provisional")),
        )
      : note(t("person.not_this_season")),
    ratings.length > 0 && ratingChart(ratings),
    h("dl", { class: "person-figures" }, tiles),
  );
}

/** @param {PersonPage} person */
function places({ places }) {
  const shown = places.slice(0, places.map(Boolean).lastIndexOf(true) + 1);
  const bars = shown.map((count, place) => {
    const bar = h("i", { style: { width: `${(70 * count) / Math.max(...places)}%` } });
    return h("li", null, rankMark(place + 1), bar, t("person.times", { count }));
  });
  return clubPanel(t("person.places"), h("ol", { class: "person-places" }, bars));
}

/** @type {(keys: string[], rows: Child[]) => Child} */
function table(keys, rows) {
  const heads = keys.map((key) => t(key));
  return htmlTable({ class: "club-table" }, heads, rows);
}

/** @param {PersonPage} person */
function wonders({ wonders }) {
  const rows = wonders.map(({ wonder, games, wins }) =>
    tableRow(null, h("span", null, wonderEmblem(wonder), t(`wonder.${wonder}`)), games, wins),
  );
  return clubPanel(t("person.wonders"), table(["person.wonder", "ladder.games", "person.wins"], rows));
}

/** @param {PersonPage} person */
function rivals({ club, rivals }) {
  const rows = rivals.map(({ person, name, games, ahead, behind }) => {
    const link = h("a", { href: `/club/${club.id}/${person}` }, h("bdi", null, name));
    return tableRow(null, link, games, ahead, behind);
  });
  const heads = ["ladder.name", "ladder.games", "person.ahead", "person.behind"];
  return clubPanel(t("person.rivals"), table(heads, rows));
}

/** @param {PersonPage} person */
function recent({ recent }) {
  return clubPanel(t("person.recent"), h("ul", { class: "club-list" }, recent.map(playedGame)));
}

/** @param {PlayedGame} played */
function playedGame({ evening, date, game, seat, seats }) {
  const { place, score, wonder } = seats[seat];
  const names = seats.filter((_, other) => other !== seat).map(({ name }) => name);
  const href = game ? `/review/${game}?seat=${seat}` : `/evening/${evening}?tab=tables`;
  const words = [
    h("b", null, t("person.game", { wonder: t(`wonder.${wonder}`), count: score })),
    h("small", { class: "muted" }, t("person.against", { day: dayOf(date), names })),
  ];
  const content = [rankMark(place), h("span", null, words), glyph(game ? "chart" : "next")];
  return h("li", null, h("a", { class: "person-game", href }, content));
}
