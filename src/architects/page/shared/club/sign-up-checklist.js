/** The names parsed from a sign-up list, as rows to tick and edit, each marked as a member or a new name. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { button } from "../../ui/controls.js";
import { badge, normalName, note } from "./widgets.js";

/** @import { Named } from "../../kit/server/club-protocol.js" */
/** @typedef {"coming" | "waiting" | "withdrawn" | "unsure" | "repeated" | "other"} Status */
/** @typedef {{name: string, written: string, status: Status, beginner?: boolean}} Entry A parsed line. */
/** @typedef {Entry & {ticked: boolean, isFirstTime?: boolean}} Row */

const MOST_SUGGESTED = 2;

/** @param {Named[]} roster */
const byNormalName = (roster) => new Map(roster.map(({ name }) => [normalName(name), name]));

export class Checklist {
  /** @param {Entry[]} entries */
  constructor(entries) {
    /** @type {Row[]} */
    this.rows = entries.map((entry) => ({
      ...entry,
      ticked: entry.status === "coming",
      isFirstTime: entry.beginner,
    }));
  }

  /**
   * The people who are ticked, each once.
   * @param {Named[]} roster
   */
  chosen(roster) {
    const members = byNormalName(roster);
    const ticked = this.rows.filter(({ name, ticked }) => ticked && normalName(name));
    return [...new Map(ticked.map((row) => [normalName(row.name), row]))].map(([normal, row]) => ({
      name: members.get(normal) ?? row.name,
      isFirstTime: row.isFirstTime,
      isNew: !members.has(normal),
    }));
  }

  /**
   * @param {Named[]} roster
   * @param {boolean} isForEvening Only an evening has beginners.
   */
  draw(roster, isForEvening) {
    const members = byNormalName(roster);
    const chosen = this.chosen(roster);
    const listed = new Set(chosen.map(({ name }) => normalName(name)));
    const unlisted = [...members].filter(([normal]) => !listed.has(normal));
    const item = (/** @type {Row} */ row) => drawRow(row, members, unlisted, isForEvening);
    const list = (/** @type {Row[]} */ rows) => h("ul", { class: "sign-up-rows" }, rows.map(item));
    const people = this.rows.filter(({ status }) => status !== "other");
    const others = this.rows.filter(({ status }) => status === "other");
    const addRow = () => this.rows.push({ name: "", written: "", status: "coming", ticked: true });
    const counts = { count: chosen.length, fresh: chosen.filter(({ isNew }) => isNew).length };
    return [
      h("div", null, h("b", { role: "status" }, t("signup.summary", counts)), note(t("signup.about"))),
      list(people),
      button("signup.more", "plus", addRow, "quiet"),
      others.length > 0 &&
        h(
          "details",
          { open: people.length === 0 },
          h("summary", null, t("signup.others", { count: others.length })),
          list(others),
        ),
    ];
  }
}

/**
 * @param {Row} row
 * @param {Map<string, string>} members
 * @param {[string, string][]} unlisted The members who are not in any ticked row.
 * @param {boolean} isForEvening
 */
function drawRow(row, members, unlisted, isForEvening) {
  const { name, written, status, ticked } = row;
  const normal = normalName(name);
  const isNew = normal !== "" && !members.has(normal);
  const rename = (/** @type {string} */ typed) => Object.assign(row, { name: typed });
  const similar = isNew && ticked ? unlisted.filter(([member]) => resembles(normal, member)) : [];
  const reason = status !== "coming" && status !== "other" && h("b", null, t(`signup.status.${status}`));
  const original = normalName(written) !== normal && h("bdi", null, written);
  const onchange = (/** @type {any} */ event) => (row.ticked = event.target.checked);
  const box = { type: "checkbox", checked: ticked, "aria-label": name || t("signup.name"), onchange };
  const suggestion = (/** @type {[string, string]} */ [, member]) =>
    button({ key: "signup.is", params: { name: member } }, null, () => rename(member));
  return h(
    "li",
    { "data-ticked": ticked },
    h("label", null, h("input", box)),
    h("input", {
      type: "text",
      value: name,
      dir: "auto",
      autocomplete: "off",
      "aria-label": t("signup.name"),
      oninput: (/** @type {any} */ event) => rename(event.target.value),
      oncreate: (/** @type {HTMLElement} */ field) => name === "" && field.focus(),
    }),
    normal &&
      (ticked || !isNew) &&
      badge(t(isNew ? "signup.new" : "signup.member"), isNew ? "plain" : "good"),
    (reason || original) && h("small", null, reason, original),
    isForEvening && ticked && row.beginner && firstTimeBox(row),
    similar.slice(0, MOST_SUGGESTED).map(suggestion),
  );
}

/** @param {Row} row One whose remarks say that the person is a beginner, for the organiser to confirm. */
function firstTimeBox(row) {
  const onchange = (/** @type {any} */ event) => (row.isFirstTime = event.target.checked);
  const box = h("input", { type: "checkbox", checked: row.isFirstTime, onchange });
  return h("label", { class: "sign-up-first-time" }, box, t("signup.first_time"));
}

/**
 * @type {(one: string, other: string) => boolean} Whether one name contains the other, as 王小梅 contains 小梅.
 */
function resembles(one, other) {
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  const holds = /[a-z]/.test(shorter) ? longer.startsWith(shorter) : longer.includes(shorter);
  return shorter.length > 1 && holds;
}
