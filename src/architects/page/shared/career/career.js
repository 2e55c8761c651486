/** The parts that a player's own page and a club's page for a person share: figures, rivals and games. */

import { avatarArt, wonderEmblem } from "../../art/index.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { clubPanel, formatPoints, note, rankMark } from "../club/widgets.js";
import "./career.css";

/** @import { CareerFigures, Finisher, SizeFigures } from "../../kit/server/my-protocol.js" */
/** @typedef {Omit<SizeFigures, "size">} Wins */

const RECENT_SECONDS = 300 * 24 * 3600;

/**
 * @param {CareerFigures} career
 * @param {number | null} accuracy
 */
export function figureTiles({ games, wins, best_score, mean_score }, accuracy) {
  /** @type {[string, Child][]} */
  const figures = [
    ["ladder.games", games],
    ["person.wins", wins],
    ["person.best", best_score],
    ["person.mean", formatPoints(mean_score ?? 0)],
    ["ladder.accuracy", accuracy === null ? null : `${Math.round(accuracy)}%`],
  ];
  const tiles = figures.map(
    ([key, value]) =>
      value !== null && h("div", { "data-figure": key }, h("dt", null, t(key)), h("dd", null, value)),
  );
  return h("dl", { class: "career-figures" }, tiles);
}

/** @param {CareerFigures} career */
export function placesPanel({ places }) {
  const shown = places.slice(0, places.map(Boolean).lastIndexOf(true) + 1);
  const bars = shown.map((count, place) => {
    const bar = h("i", { style: { width: `${(62 * count) / Math.max(...places)}%` } });
    return h("li", null, rankMark(place + 1), bar, t("person.times", { count }));
  });
  return clubPanel(t("person.places"), h("ol", { class: "career-places" }, bars));
}

/** @param {CareerFigures} career */
export function wondersPanel({ wonders }) {
  const best = [...wonders].sort((one, other) => other.wins / other.fair_wins - one.wins / one.fair_wins);
  const rows = best.map((each) => winRow(wonderEmblem(each.wonder), t(`wonder.${each.wonder}`), each));
  return rows.length > 0 && winsPanel("wonders", rows);
}

/** @param {CareerFigures} career */
export function sizesPanel({ sizes }) {
  const rows = sizes.map((each) => {
    const number = h("b", { class: "disc career-size", "aria-hidden": true }, each.size);
    return winRow(number, t("person.size", { count: each.size }), each);
  });
  return winsPanel("sizes", rows);
}

/** @type {(name: string, rows: Child[]) => Child} */
function winsPanel(name, rows) {
  const list = h("ul", { class: "career-bars", "data-part": name }, rows);
  return clubPanel(t(`person.${name}`), list, note(t("person.fair_share")));
}

/** @type {(picture: Child, name: string, tally: Wins) => Child} */
function winRow(picture, name, { games, wins, fair_wins }) {
  const [rate, fair] = [wins, fair_wins].map((count) => Math.round((100 * count) / games));
  const label = t("person.rate", { rate, fair });
  const bar = h(
    "span",
    { class: "career-bar", role: "img", "aria-label": label, title: label },
    h("i", { style: { width: `${rate}%` }, "data-side": wins >= fair_wins ? "ahead" : "short" }),
    h("u", { style: { left: `${fair}%` } }),
  );
  const count = h("small", null, t("person.won", { wins, games }));
  return h("li", null, picture, h("b", null, name), count, bar);
}

/**
 * Head to head: how often this person finished ahead of each rival, and behind.
 * @param {string} title
 * @param {{face: Child, name: Child, games: number, ahead: number, behind: number}[]} rivals
 */
export function rivalsPanel(title, rivals) {
  const rows = rivals.map(({ face, name, games, ahead, behind }) => {
    const part = (/** @type {string} */ side, /** @type {number} */ count) =>
      h("i", { "data-side": side, style: { width: `${(100 * count) / games}%` } });
    const bar = h("span", { class: "career-bar" }, part("ahead", ahead), part("behind", behind));
    return h("li", null, face, name, h("small", null, t("person.head_to_head", { ahead, behind })), bar);
  });
  return rows.length > 0 && clubPanel(title, h("ul", { class: "career-bars", "data-part": "rivals" }, rows));
}

/** A stand-in for a person's face: the first letter of their name. @param {string} name */
export const initial = (name) =>
  h("b", { class: "disc career-size", "aria-hidden": true }, [...name][0].toUpperCase());

/**
 * The inside of a link or button in a list of games.
 * @param {Pick<Finisher, "score"> & {wonder: string | null, place: number | null}} own
 * @param {number} finished
 * @param {string[]} names The other players.
 * @param {Child} [tag]
 */
export function gameLine({ wonder, score, place }, finished, names, tag) {
  const heading = wonder
    ? t("person.game", { wonder: t(`wonder.${wonder}`), count: score })
    : t("book.points", { count: score });
  const about = h("small", { class: "muted" }, t("person.against", { day: shortDay(finished), names }));
  const picture = wonder ? wonderEmblem(wonder) : avatarArt("person");
  return [
    h("span", { class: "career-place" }, picture, place !== null && rankMark(place)),
    h("span", { class: "career-game" }, h("b", null, heading), h("span", null, tag, about)),
  ];
}

/** Without the year if it is recent, which leaves room for the names. @param {number} seconds */
function shortDay(seconds) {
  const isRecent = Date.now() / 1000 - seconds < RECENT_SECONDS;
  return formatTime(seconds, { year: isRecent ? undefined : "numeric", month: "short", day: "numeric" });
}
