/** A person's page: rating over time, places, wonders, rivals and latest games. */

import { h, mount } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import {
  figureTiles,
  gameLine,
  initial,
  placesPanel,
  rivalsPanel,
  sizesPanel,
  wondersPanel,
} from "../../shared/career/career.js";
import { clubRequest } from "../../shared/club/club-request.js";
import { clubPanel, damageNotice, note } from "../../shared/club/widgets.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button, pageUnder } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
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
      person.games > 0 && !person.beginner
        ? [summary, placesPanel, wondersPanel, sizesPanel, rivals, recent].map((part) => part(person))
        : clubPanel(null, t(person.beginner ? "teaching.no_ladder" : "person.no_games"));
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
function summary(person) {
  const { season, ratings } = person;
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
    figureTiles(person, season?.accuracy ?? null),
  );
}

/** @param {PersonPage} person */
function rivals({ club, rivals }) {
  const rows = rivals.map(({ person, name, ...record }) => {
    const link = h("a", { href: `/club/${club.id}/${person}`, "aria-label": name });
    return { ...record, face: initial(name), name: h("bdi", null, name, link) };
  });
  return rivalsPanel(t("person.rivals"), rows);
}

/** @param {PersonPage} person */
function recent({ recent }) {
  return clubPanel(t("person.recent"), h("ul", { class: "club-list" }, recent.map(playedGame)));
}

/** @param {PlayedGame} played */
function playedGame({ evening, date, game, seat, seats }) {
  const names = seats.filter((_, other) => other !== seat).map(({ name }) => name);
  const href = game ? `/review/${game}?seat=${seat}` : `/evening/${evening}?tab=tables`;
  return h("li", null, h("a", { href }, gameLine(seats[seat], date, names), glyph(game ? "chart" : "next")));
}
