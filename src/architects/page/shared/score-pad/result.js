/** The score pad's totals by category, and who won. */

import { scoreTable } from "../../board/score-table.js";
import { h } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";
import { emblemOf } from "./setup.js";

/** @import { Pad, Result } from "./pad.js" */

/** @type {(pad: Pad, saving: Child) => Child} `saving` shows once the scores are complete. */
export function result(pad, saving) {
  const heading = h("h2", null, t("pad.result"));
  if (pad.isEmpty) return [heading, h("p", { class: "muted" }, t("pad.empty"))];
  return [
    heading,
    pad.result ? outcome(pad, pad.result) : h("p", { class: "muted" }, t("pad.counting")),
    pad.result && table(pad, pad.result),
    pad.result?.faults.length === 0 &&
      pad.unentered.length === 0 && [saving, button("pad.picture", "star", () => sharePicture(pad))],
    button("pad.clear", "again", () => confirmFirst("pad.clear", () => pad.clear())),
  ];
}

/** @param {Pad} pad */
async function sharePicture(pad) {
  const players = pad.players.map(({ wonder, built }, seat) => {
    const [parts, place] = [pad.result?.scores[seat], pad.result?.places[seat] ?? 1];
    return { name: pad.nameOf(seat), wonder, built, place, total: parts?.total ?? 0, parts };
  });
  await (await import("../../result-pictures/game.js")).showGamePicture(players);
}

/** @type {(pad: Pad, result: Result) => Child} */
function outcome(pad, { scores, winners, tie, faults, reminders }) {
  // Errors in the selected player's entries are already shown under that player's form, so skip them here.
  const elsewhere = faults.filter(({ seats }) => !seats.includes(pad.seat));
  if (faults.length > 0)
    return [
      h("p", null, t("pad.no_winner")),
      elsewhere.map(({ text }) => h("p", { class: "problem" }, say(text))),
    ];

  const { unentered } = pad;
  const names = (/** @type {number[]} */ seats) => seats.map((seat) => pad.nameOf(seat));
  const key = unentered.length > 0 ? "pad.leads" : winners.length > 1 ? "pad.share" : "pad.wins";
  /** @param {number} seat */
  const noPoints = (seat) => {
    const words = { key: "pad.no_points", params: { name: pad.nameOf(seat) } };
    return button(words, null, () => pad.enter(seat, () => ({ done: true })), "", {
      "data-key": `no-points-${seat}`,
    });
  };
  return h(
    "div",
    { class: "pad-outcome" },
    h("strong", null, t(key, { names: names(winners), points: scores[winners[0]]?.total ?? 0 })),
    tie && h("p", null, t(`pad.tie.${tie}`, { count: pad.columns[winners[0]].built.length })),
    unentered.length > 0
      ? [
          h("p", null, t("pad.so_far", { names: names(unentered) })),
          unentered.length === 1 && noPoints(unentered[0]),
        ]
      : reminders.map((text) => h("p", { class: "pad-reminder" }, glyph("warning"), say(text))),
  );
}

/** @type {(pad: Pad, result: Result) => Child} */
function table(pad, { scores, winners }) {
  const rows = scores.map((score, seat) => {
    const crown = winners.includes(seat) && t("pad.winner");
    return { seat, emblem: emblemOf(pad.columns[seat].wonder), name: pad.nameOf(seat), crown, score };
  });
  return scoreTable(rows, { narrow: true });
}
