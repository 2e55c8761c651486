/** A table's settings: controls for the host, and the same in words for everyone else. */

import { reasonOf } from "../shell/api.js";
import { picker, segmented, toggle } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { button, follow, refill } from "./parts.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { TableSettings } from "../shell/protocol.js" */
/** @typedef {(settings: object) => void} Change */

const SECONDS = { clock: [15, 30, 60, 120], cover_after: [30, 60, 120, 300] };
const PACES = ["slow", "normal", "fast", "instant"];

/**
 * Resolves to whether the change was made. If not, the host has been told why.
 * @param {Connection} connection
 * @param {object} settings
 */
export async function changeTable(connection, settings) {
  try {
    await connection.command({ type: "settings", settings });
    return true;
  } catch (error) {
    toast(reasonOf(error));
    return false;
  }
}

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function tableOptions(connection, signal) {
  const [ruleSet, switches, others] = [0, 1, 2].map(() => h("div", { class: "stack" }));
  const summary = h("summary");
  const details = h("details", { class: "social-details" }, summary, switches);
  // A refused change leaves the table as it was, so the control that was touched must be put back.
  let refusals = 0;
  /** @type {Change} */
  const change = async (settings) => {
    if (await changeTable(connection, settings)) return;
    refusals++;
    redraw();
  };
  const redraw = follow(connection, signal, ({ table: { settings, status }, you: { host } }) => {
    const open = host && status === "lobby";
    const { rules, wonders, clock, cover_after, hints, pace } = settings;
    details.hidden = !open;
    refill(summary, [], () => [t("social.switches"), glyph("down")]);
    refill(ruleSet, [open, rules, refusals], () =>
      open ? ruleSetChoice(rules, change) : rulesInWords(rules),
    );
    refill(switches, [rules, refusals], () => switchChoices(rules, change));
    refill(others, [open, host, wonders, clock, cover_after, hints, pace, refusals], () =>
      host ? [open && wondersChoice(wonders, change), choices(settings, change)] : inWords(settings),
    );
  });
  return h("div", { class: "social-options" }, ruleSet, details, others);
}

/** @param {Record<string, boolean>} rules */
const switchesOn = (rules) => Object.keys(rules).filter((name) => rules[name]);

/**
 * "official", "club" or "custom".
 * @param {Record<string, boolean>} rules
 */
export function ruleSetOf(rules) {
  const on = switchesOn(rules).sort().join();
  const sets = /** @type {[string, string[]][]} */ (Object.entries(figures.rule_sets));
  return sets.find(([, names]) => [...names].sort().join() === on)?.[0] ?? "custom";
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds % 60
    ? t("social.seconds", { count: seconds })
    : t("social.minutes", { count: seconds / 60 });
}

/**
 * @param {Record<string, boolean>} rules
 * @param {Change} change
 */
function ruleSetChoice(rules, change) {
  return segmented({
    name: "rules",
    label: t("social.rules"),
    options: Object.keys(figures.rule_sets).map((name) => [name, t(`rules.${name}`)]),
    value: ruleSetOf(rules),
    onchange: (name) => change({ rules: name }),
  });
}

/**
 * @param {Record<string, boolean>} rules
 * @param {Change} change
 */
function switchChoices(rules, change) {
  return Object.entries(rules).map(([name, value]) =>
    toggle({
      name,
      label: t(`switch.${name}`),
      note: t(`switch.${name}.effect`),
      value,
      onchange: (on) => change({ rules: { ...rules, [name]: on } }),
    }),
  );
}

/**
 * @param {string} value
 * @param {Change} change
 */
function wondersChoice(value, change) {
  const choice = segmented({
    name: "wonders",
    label: t("social.wonders"),
    options: ["random", "pick", "host"].map((way) => [way, t(`social.wonders.${way}`)]),
    value,
    onchange: (wonders) => change({ wonders }),
  });
  return [choice, value === "host" && h("small", { class: "muted" }, t("social.wonders.host.note"))];
}

/**
 * @param {TableSettings} settings
 * @param {Change} change
 */
function choices(settings, change) {
  /** @type {(name: string, options: [string, string][], value: string, onchange: (value: string) => void) => Node} */
  const line = (name, options, value, onchange) => {
    const label = t(`social.${name}`);
    const words = h("span", null, label, h("small", null, t(`social.${name}.note`)));
    return h("label", { class: "toggle" }, words, picker({ name, label, options, value, onchange }));
  };
  /** @param {"clock" | "cover_after"} name */
  const seconds = (name) => {
    const now = settings[name];
    const offered = [...new Set([...SECONDS[name], ...(now ? [now] : [])])].sort((a, b) => a - b);
    /** @type {[string, string][]} */
    const options = offered.map((count) => [String(count), duration(count)]);
    const onchange = (/** @type {string} */ value) => change({ [name]: Number(value) || null });
    return line(name, [["", t("social.off")], ...options], String(now ?? ""), onchange);
  };
  /** @type {[string, string][]} */
  const paces = PACES.map((pace) => [pace, t(`social.pace.${pace}`)]);
  const hints = {
    name: "hints",
    label: t("social.hints"),
    note: t("social.hints.note"),
    value: settings.hints,
  };
  return [
    seconds("clock"),
    seconds("cover_after"),
    line("pace", paces, settings.pace, (pace) => change({ pace })),
    toggle({ ...hints, onchange: (on) => change({ hints: on }) }),
  ];
}

/** @type {(name: string, value: Child) => Node} */
const fact = (name, value) =>
  h(
    "p",
    { class: "social-fact", "data-fact": name },
    h("span", null, t(`social.${name}`)),
    h("b", null, value),
  );

/** @param {Record<string, boolean>} rules */
function rulesInWords(rules) {
  const on = switchesOn(rules).map((name) => t(`switch.${name}`));
  const explain = async () => (await import("../rulebook/overlay.js")).openRules("club", rules);
  return [
    fact("rules", t(`rules.${ruleSetOf(rules)}`)),
    on.length > 0 && [
      h("small", { class: "muted" }, t("social.switches_on", { switches: on })),
      button("social.differences", "book", explain),
    ],
  ];
}

/** @param {TableSettings} settings */
function inWords({ wonders, clock, cover_after, hints }) {
  return [
    fact("wonders", t(`social.wonders.${wonders}`)),
    fact("clock", clock ? duration(clock) : t("social.off")),
    fact("cover_after", cover_after ? duration(cover_after) : t("social.off")),
    fact("hints", t(hints ? "social.on" : "social.off")),
  ];
}
