/** Undo for a club's organiser: a bar for the latest command, and a dialog that lists earlier commands. */

import { formatTime } from "../../kit/dates.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { TEACHING } from "./paired-tables.js";
import { note } from "./widgets.js";
import "./undo.css";

/** @import { Step } from "../../kit/server/club-protocol.js" */
/** @typedef {(command: {type: "undo", step: number, undone: boolean}) => Promise<unknown>} Send */

/** How long the undo bar stays pinned to the bottom of the screen after a command. */
const RECENT_SECONDS = 300;
const DAY_SECONDS = 86_400;

/**
 * @param {() => Step[]} steps Newest first.
 * @param {Send} send
 */
export function undoBar(steps, send) {
  const [latest] = steps();
  if (!latest) return null;
  const isRecent = Date.now() / 1000 - latest.at < RECENT_SECONDS;
  return h(
    "div",
    { class: "panel line undo-bar", key: "undo", "data-recent": isRecent },
    stepWords(latest),
    undoButton(latest, send),
    button("undo.earlier", null, () => openHistory(steps, send), "quiet"),
  );
}

/**
 * The commands to offer for undo on the club's page: club-wide ones, and deleting or restoring an evening.
 * @param {Step[]} history
 */
export const stepsOfClub = (history) =>
  history.filter(({ evening, action }) => !evening || action === "delete" || action === "restore");

/**
 * The commands to offer for undo on an evening's page: those for this evening, and any club-wide commands
 * given in the 24 hours after the evening began.
 * @param {import("../../kit/server/club-protocol.js").EveningPage} page
 */
export const stepsOfEvening = ({ id, date, you }) =>
  you.history.filter(({ evening, at }) => (evening ? evening === id : at >= date && at < date + DAY_SECONDS));

/** @type {(steps: () => Step[], send: Send) => void} */
function openHistory(steps, send) {
  /** @param {Step} step */
  const row = (step) => {
    const when = formatTime(step.at, { dateStyle: "medium", timeStyle: "short" });
    const words = stepWords(step, h("small", { class: "muted" }, when));
    return h("li", { key: step.step }, h("div", null, words, undoButton(step, send)));
  };
  const content = () =>
    stack(note(t("undo.about")), h("ol", { class: "club-list undo-steps" }, steps().map(row)));
  showSheet({ name: "history", title: () => t("undo.title"), content });
}

/** @type {(step: Step, send: Send) => Child} */
function undoButton({ step, undone }, send) {
  const reverse = () => send({ type: "undo", step, undone: !undone });
  const control = button(undone ? "undo.redo" : "undo.undo", null, reverse);
  return h("span", { "data-question": `${step} ${undone}` }, control);
}

/** @type {(step: Step, detail?: Child) => Child} */
function stepWords({ action, names, count, round, table, undone }, detail) {
  const where = [
    round !== null && round !== TEACHING && t("evening.round", { number: round + 1 }),
    table !== null && t(round === TEACHING ? "teaching.table" : "evening.table", { number: table + 1 }),
  ].filter(Boolean);
  const [name = "", other = ""] = names;
  const who = count > names.length ? t("undo.many", { names, count }) : names;
  const words = t(`undo.step.${action}`, { name, other, names: who, where: where.join(" · ") });
  return h("span", { class: "undo-words" }, h(undone ? "del" : "span", null, words), detail);
}
