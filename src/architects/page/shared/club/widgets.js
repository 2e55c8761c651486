/** Small UI elements and formatters, shared by the screens for a club and for its game evenings. */

import { currentAddress, currentPath } from "../../kit/base-path.js";
import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { language, languageTag, t } from "../../kit/i18n.js";
import { routeUrl } from "../../kit/server/api.js";
import { linkButton, segmented } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { setAddress } from "../../ui/router.js";
import "./widgets.css";

/** @param {number} seconds */
export const dayOf = (seconds) => t("clubs.day", { date: seconds });

/** @param {{name: string, date: number}} evening */
export const eveningName = ({ name, date }) =>
  name || t("clubs.evening_of", { day: formatTime(date, { month: "long", day: "numeric" }) });

/** @param {number} points */
export const formatPoints = (points) => points.toLocaleString(languageTag(), { maximumFractionDigits: 1 });

/**
 * Sorts people by name in the current language's order, which for Chinese is by pinyin.
 * @template {{name: string}} Person
 * @param {Person[]} people
 */
export function byName(people) {
  const { compare } = new Intl.Collator(languageTag());
  return [...people].sort((one, other) => compare(one.name, other.name));
}

/** Normalises a name for comparing: no spaces, lower case, no full-width forms. @param {string} name */
export const normalName = (name) => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/** @type {(name: string, typed: string) => boolean} */
export const nameMatches = (name, typed) => normalName(name).includes(normalName(typed));

/** @type {(title: Child, ...content: Child[]) => Child} */
export const clubPanel = (title, ...content) =>
  h("section", { class: "panel stack club-panel" }, title && h("h2", null, title), content);

/** @type {(words: string) => Child} */
export const note = (words) => h("p", { class: "muted club-note" }, words);

/** @type {(words: string, tone?: "plain" | "good" | "bad") => Child} */
export const badge = (words, tone = "plain") => h("span", { class: "club-badge", "data-tone": tone }, words);

const timeZone = () => encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone);

/** @type {(key: string, path: string, query?: string) => Child} */
export const csvButton = (key, path, query = "") =>
  linkButton(key, "download", routeUrl(`${path}?lang=${language()}&zone=${timeZone()}${query}`), "", {
    download: true,
  });

/** @type {(href: string, title: string, detail?: Child) => Child} */
export const listedLink = (href, title, detail) =>
  h("li", { key: href }, h("a", { href }, h("bdi", null, title), detail, glyph("next")));

/** @type {(club: {id: string, name: string}) => Child} */
export function clubLink({ id, name }) {
  const props = { class: "button quiet club-link", href: `/club/${id}` };
  return h("a", props, glyph("people"), h("bdi", null, name), glyph("next"));
}

/** @param {{damaged_evenings?: number}} page */
export const damageNotice = ({ damaged_evenings: count = 0 }) =>
  count > 0 && clubPanel(null, h("p", { class: "problem", role: "status" }, t("clubs.damaged", { count })));

/** @type {(rank: number) => Child} */
export const rankMark = (rank) => h("span", { class: "rank-mark", "data-rank": rank }, rank);

/**
 * A screen's tabs. The open tab is kept in the URL, so that Back and a reload return to it.
 * @param {string} prefix Each tab's label has the translation key `PREFIX.NAME`.
 * @param {Record<string, (() => Child) | false>} contents Keyed by tab name. The first is the default.
 */
export function tabs(prefix, contents) {
  const names = Object.keys(contents).filter((name) => contents[name]);
  const asked = new URLSearchParams(currentAddress().search).get("tab");
  const value = names.find((name) => name === asked) ?? names[0];
  const options = names.map((name) => /** @type {[string, string]} */ ([name, t(`${prefix}.${name}`)]));
  const bar = segmented({ name: "tab", label: t("clubs.tabs"), options, value, onchange: openTab });
  const draw = /** @type {() => Child} */ (contents[value]);
  return [
    h("div", { class: "unlabelled club-tabs" }, bar),
    h("div", { class: "stack", key: value, "data-tab": value }, draw()),
  ];
}

/** @param {string} name */
export const openTab = (name) => setAddress(`${currentPath()}?tab=${name}`);

/** A table's winner has a crown as well as a coloured row. */
export const winnerMark = () =>
  h("span", { class: "line", role: "img", "aria-label": t("mark.winner") }, glyph("crown"));
