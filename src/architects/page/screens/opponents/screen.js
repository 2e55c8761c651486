/** The opponents screen: the ten bot levels as a staircase, with beaten levels marked and play buttons. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { openTable } from "../../shared/open-table.js";
import { fetchLadder } from "../../shared/opponents/ladder.js";
import { crownedFace, howItPlays, opponentRow, waitingNote } from "../../shared/opponents/rows.js";
import { panel } from "../../ui/blocks.js";
import { botName, botStrength, LEVELS } from "../../ui/bots.js";
import { busyWhile, button, page } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";
import { storageWarning } from "../../ui/storage-warning.js";

/** @import { Opponents } from "../../kit/server/my-protocol.js" */

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  const ladder = await fetchLadder(signal);
  const draw = () => {
    const rows = LEVELS.map((level) =>
      opponentRow(level, ladder, { onclick: busyWhile(() => play(level)) }, score(level, ladder)),
    );
    return page(
      t("opponents.title"),
      h("section", { class: "panel opponents-lead" }, stair(ladder), nextUp(ladder), waitingNote()),
      panel(
        t("opponents.any"),
        h("div", { class: "opponent-rows" }, rows),
        h("small", { class: "muted" }, t("opponents.what_counts")),
        storageWarning(),
      ),
    );
  };
  mountTitled(root, "opponents.title", draw, signal);
}

/** @param {string} bot */
const play = (bot) => openTable({ seats: [{}, { bot }], start: true });

/** @param {Opponents} ladder */
function stair(ladder) {
  const { next, levels, crowns } = ladder;
  const steps = LEVELS.map((level, below) => {
    const marks = { "data-suggested": level === next, "data-climbed": levels[level]?.crown === "won" };
    const props = { ...marks, style: { "--step": below } };
    return h("li", props, crownedFace(level, ladder), h("b", null, below + 1));
  });
  const all = crowns === LEVELS.length;
  const count = t(all ? "opponents.all_beaten" : "opponents.count", { count: crowns });
  return h("div", { class: "stair" }, h("h2", null, count), h("ol", { "aria-hidden": true }, steps));
}

/** @param {Opponents} ladder */
function nextUp(ladder) {
  const next = ladder.next;
  const name = botName(next);
  return h(
    "div",
    { class: "row next-up", "data-part": "next-up" },
    crownedFace(next, ladder),
    h(
      "div",
      null,
      h("small", { class: "muted" }, t("opponents.next_up"), " · ", botStrength(next)),
      h("h2", null, name),
      h("p", null, howItPlays(next)),
    ),
    button({ key: "opponents.play", params: { name } }, "play", () => play(next), "primary large"),
  );
}

/** @type {(level: string, ladder: Opponents) => Child} */
function score(level, ladder) {
  const { games, won, helped } = ladder.levels[level] ?? { games: 0 };
  const key = helped > 0 ? "opponents.score_helped" : "opponents.score";
  return games > 0 && h("small", { class: "opponent-score" }, t(key, { won: won + helped, games, helped }));
}
