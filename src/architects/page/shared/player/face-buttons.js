/** A player's face with their name, and a grid of such faces to pick from. */

import { faceArt } from "../../art/faces.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { busyWhile } from "../../ui/controls.js";
import "./player.css";

/** @import { ListedPlayer, Person } from "./types.js" */

const LISTED_WITHOUT_SEARCH = 12;

/** @param {Pick<Person, "name">} person */
export const nameOf = ({ name }) => name ?? t("who.nameless");

/** @param {number} seconds */
export const whenText = (seconds) =>
  formatTime(seconds, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/**
 * @param {Omit<Person, "player">} person
 * @param {Child[]} notes
 */
export const portrait = (person, ...notes) =>
  h(
    "div",
    { class: "player-portrait" },
    faceArt(person.face),
    h("b", null, h("bdi", null, nameOf(person))),
    notes,
  );

/**
 * What tells two nameless players, or two of one name, apart.
 * @param {Person | ListedPlayer} person
 */
export const record = (person) =>
  "seen_at" in person && [
    h("small", null, t("who.games", { count: person.games })),
    h("small", null, whenText(person.seen_at)),
  ];

/**
 * @template {Person} P
 * @param {P[]} people
 * @param {(person: P) => unknown} pick
 * @param {string} [current] The id of the one to mark.
 */
export function faceButtons(people, pick, current) {
  const buttons = people.map((person) => {
    const props = {
      key: person.player,
      "data-player": person.player,
      "aria-current": person.player === current,
    };
    return h(
      "button",
      { ...props, onclick: busyWhile(() => pick(person)) },
      portrait(person, record(person)),
    );
  });
  return buttons.length > 0 && h("div", { class: "player-faces" }, buttons);
}

/** Narrows a club's long list down by name. Its field appears only when the list is long. */
export class NameFilter {
  #typed = "";

  /** @param {unknown[]} people */
  field(people) {
    const oninput = (/** @type {any} */ event) => (this.#typed = event.target.value);
    const props = {
      type: "search",
      value: this.#typed,
      placeholder: t("who.search"),
      "aria-label": t("who.search"),
    };
    return people.length > LISTED_WITHOUT_SEARCH && h("input", { ...props, oninput });
  }

  /** @type {<P extends Pick<Person, "name">>(people: P[]) => P[]} */
  narrow(people) {
    const plain = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
    return people.filter((person) => plain(nameOf(person)).includes(plain(this.#typed)));
  }
}
