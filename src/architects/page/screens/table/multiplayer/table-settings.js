/** A table's settings: controls for the host, and read-only text for everyone else. */

import { IS_POCKET } from "../../../kit/constants.js";
import { h } from "../../../kit/drawing/draw.js";
import { TABLE_SIZES } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { PACES } from "../../../kit/settings.js";
import { ruleChoices, ruleSetOf } from "../../../shared/rule-choices.js";
import { USUAL_DAYS } from "../../../shared/slow/durations.js";
import { confirmFirst } from "../../../ui/confirm.js";
import { button, picker, segmented, toggle } from "../../../ui/controls.js";
import { toastFailure } from "../../../ui/toast.js";
import { absence, nameOf } from "../seats.js";
import "./multiplayer.css";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */
/** @typedef {TableState["table"]["settings"]} Options */
/** @typedef {(settings: object) => Promise<void>} Change */

/** For each numeric setting, the values on offer and their wording. 0 stands for none. */
const NUMBERS = {
  clock: { usual: [15, 30, 60, 120], inWords: duration },
  cover_after: { usual: [30, 60, 120, 300], inWords: duration },
  days: { usual: USUAL_DAYS, inWords: inDays },
  start_with: { usual: TABLE_SIZES, inWords: players },
};
/** @type {[string, number][]} */
const UNITS = [
  ["days", 86400],
  ["hours", 3600],
  ["minutes", 60],
];

/**
 * @param {Connection} connection
 * @param {object} settings
 */
export function changeOptions(connection, settings) {
  return connection.command({ type: "settings", settings }).catch(toastFailure);
}

/** @param {number | null} seconds */
export function duration(seconds) {
  if (!seconds) return t("options.off");
  const [unit, length] = UNITS.find(([, length]) => seconds % length === 0) ?? ["seconds", 1];
  return t(`clock.${unit}`, { count: seconds / length });
}

/** @param {number | null} count */
export function inDays(count) {
  return t(count ? "options.days.each" : "options.off", { count: count ?? 0 });
}

/** @param {number} count */
function players(count) {
  return t(count ? "options.start_with.count" : "options.off", { count });
}

/** @type {import("../seats.js").TablePart} */
export function tableOptions(connection, state) {
  const { settings, status } = state.table;
  const { you } = state;
  /** @type {Change} */
  const change = (settings) => changeOptions(connection, settings);
  return h(
    "div",
    { class: "stack table-options" },
    you.host && status === "lobby"
      ? [ruleChoices(settings.rules, (rules) => change({ rules })), wondersChoice(settings.wonders, change)]
      : rulesInWords(settings.rules),
    you.host ? choices(state, change) : inWords(settings),
  );
}

/** @type {(value: string, change: Change) => Child} */
function wondersChoice(value, change) {
  const choice = segmented({
    name: "wonders",
    label: t("options.wonders"),
    options: ["random", "pick", "host"].map((way) => [way, t(`options.wonders.${way}`)]),
    value,
    onchange: (wonders) => change({ wonders }),
  });
  return [choice, value === "host" && h("small", { class: "muted" }, t("options.wonders.host.note"))];
}

/**
 * Changes a timer. Asks to confirm if a player is away, because the timer would give their turns to a bot.
 * @param {TableState} state
 * @param {Change} change
 * @param {Partial<Options>} timer
 */
function changeTimer(state, change, timer) {
  const { seats, status } = state.table;
  const names = seats
    .filter((seat) => absence(state.table, seat)?.kind === "away")
    .map((seat) => nameOf(state, seat));
  if (status !== "playing" || names.length === 0 || !(timer.clock || timer.cover_after)) return change(timer);
  return confirmFirst("options.despite_absence", () => change(timer), { names });
}

/** @type {(state: TableState, change: Change) => Child} */
function choices(state, change) {
  const { settings, status, evening } = state.table;
  /** @param {string} name */
  const words = (name) => ({ name, label: t(`options.${name}`), note: t(`options.${name}.note`) });
  /** @type {(name: string, options: [string, string][], value: string, onchange: (value: string) => unknown) => Child} */
  const line = (name, options, value, onchange) => {
    const { label, note } = words(name);
    const choice = picker({ name, label, options, value, onchange });
    return h("label", { class: "line toggle" }, h("span", null, label, h("small", null, note)), choice);
  };
  /** @param {keyof typeof NUMBERS} name */
  const number = (name) => {
    const [now, { usual, inWords }] = [settings[name] ?? 0, NUMBERS[name]];
    const offered = [...new Set([0, now, ...usual])].sort((a, b) => a - b);
    /** @type {[string, string][]} */
    const options = offered.map((count) => [String(count), inWords(count)]);
    return line(name, options, String(now), (value) =>
      changeTimer(state, change, { [name]: Number(value) || null }),
    );
  };
  /** @type {[string, string][]} */
  const paces = PACES.map((pace) => [pace, t(`settings.pace.${pace}`)]);
  return [
    !IS_POCKET && !evening && number("days"),
    status === "lobby" && (settings.days || settings.start_with) && number("start_with"),
    !settings.days && [number("clock"), number("cover_after")],
    line("pace", paces, settings.pace, (pace) => change({ pace })),
    toggle({ ...words("hints"), value: settings.hints, onchange: (hints) => change({ hints }) }),
  ];
}

/** @type {(name: string, value: string) => Child} */
function fact(name, value) {
  const label = h("span", null, t(`options.${name}`));
  return h("p", { class: "table-fact", "data-fact": name }, label, h("b", null, value));
}

/** @param {Record<string, boolean>} rules */
function rulesInWords(rules) {
  const switches = Object.keys(rules).flatMap((name) => (rules[name] ? t(`switch.${name}`) : []));
  const explain = async () => (await import("../../../rulebook/overlay.js")).openRules("club", rules);
  return [
    fact("rules", t(`rules.${ruleSetOf(rules)}`)),
    switches.length > 0 && [
      h("small", { class: "muted" }, t("options.switches_on", { switches })),
      button("options.differences", "book", explain),
    ],
  ];
}

/** @param {Options} settings */
function inWords({ wonders, clock, days, cover_after, hints }) {
  return [
    fact("wonders", t(`options.wonders.${wonders}`)),
    days
      ? fact("days", inDays(days))
      : [fact("clock", duration(clock)), fact("cover_after", duration(cover_after))],
    fact("hints", t(hints ? "options.on" : "options.off")),
  ];
}
