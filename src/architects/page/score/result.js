/** The totals by category, and who won. */

import { partIcon, SCORE_PARTS } from "../rulebook/pictures.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { button, confirmFirst } from "../social/parts.js";

/** @import { Score } from "../shell/protocol.js" */
/** @import { Pad, Result } from "./pad.js" */

/** @param {Pad} pad */
export function result(pad) {
  const heading = h("h2", null, t("pad.result"));
  if (!pad.result || pad.isEmpty) return [heading, h("p", { class: "muted" }, t("pad.empty"))];
  const { faults, reminders } = pad.result;
  return [
    heading,
    faults.length
      ? faults.map(({ text }) => h("p", { class: "problem" }, say(text)))
      : verdict(pad, pad.result),
    table(pad, pad.result),
    reminders.map((text) => h("p", { class: "pad-reminder" }, glyph("info"), say(text))),
    button("pad.clear", "again", () => confirmFirst("pad.clear", () => pad.clear())),
  ];
}

/**
 * @param {Pad} pad
 * @param {Result} result
 */
function verdict(pad, { scores, winners, tie }) {
  const blank = pad.players.flatMap((_, seat) => (pad.isBlank(seat) ? [pad.nameOf(seat)] : []));
  const params = { names: winners.map((seat) => pad.nameOf(seat)), points: scores[winners[0]]?.total ?? 0 };
  const outcome = winners.length > 1 ? "pad.share" : "pad.wins";
  return h(
    "div",
    { class: "pad-verdict" },
    h("strong", null, t(blank.length ? "pad.leads" : outcome, params)),
    tie && h("p", null, t(`pad.tie.${tie}`, { count: pad.entries[winners[0]].built.length })),
    blank.length > 0 && h("p", null, t("pad.so_far", { names: blank })),
  );
}

/**
 * @param {Pad} pad
 * @param {Result} result
 */
function table(pad, { scores, winners }) {
  const columns = SCORE_PARTS.map((part) =>
    h(
      "th",
      { scope: "col", title: t(`score.${part}`) },
      partIcon(part),
      h("span", { class: "unseen" }, t(`score.${part}`)),
    ),
  );
  const parts = /** @type {(keyof Score)[]} */ ([...SCORE_PARTS, "total"]);
  const rows = scores.map((score, seat) => {
    const won = winners.includes(seat);
    const crown = won && h("span", { role: "img", "aria-label": t("pad.winner") }, glyph("crown"));
    return h(
      "tr",
      { "data-seat": seat, "data-winner": won },
      h("th", { scope: "row" }, h("div", null, crown, h("bdi", null, pad.nameOf(seat)))),
      parts.map((part) => h("td", { "data-part": part }, score?.[part] ?? "?")),
    );
  });
  const first = h("th", { scope: "col" }, t("pad.players"));
  const last = h("th", { scope: "col" }, t("score.total"));
  return h(
    "table",
    { class: "pad-table" },
    h("thead", null, h("tr", null, first, columns, last)),
    h("tbody", null, rows),
  );
}
