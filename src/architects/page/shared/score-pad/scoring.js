/** The score pad after the game: a tab for each player, the selected player's form, and the result. */

import { h } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { glyph } from "../../ui/glyph.js";
import { storageWarning } from "../../ui/storage-warning.js";
import { columnForm } from "./column.js";
import { result } from "./result.js";
import { emblemOf } from "./setup.js";

/** @import { Pad } from "./pad.js" */

/** @type {(pad: Pad, saving: Child) => Child} */
export function scoringStep(pad, saving) {
  const totals = h("section", { class: "panel stack pad-result", tabindex: -1 }, result(pad, saving));
  return [columnSection(pad), totals];
}

/** @param {Pad} pad */
export function columnSection(pad) {
  const ownFaults = pad.result?.faults.filter(({ seats }) => seats.includes(pad.seat)) ?? [];
  const problems = pad.failure ? [pad.failure] : ownFaults.map(({ text }) => text);
  const lines = problems.map((text) => h("p", { class: "problem" }, say(text)));
  return h(
    "div",
    null,
    storageWarning(),
    h("nav", { class: "pad-tabs", "aria-label": t("pad.players") }, playerTabs(pad)),
    h("section", { class: "panel stack pad-column" }, columnForm(pad), nextButton(pad)),
    h("div", { class: "pad-faults" }, lines),
  );
}

/** @param {Pad} pad */
function playerTabs(pad) {
  return pad.players.map(({ wonder }, seat) => {
    const total = pad.result ? (pad.result.scores[seat]?.total ?? "?") : "–";
    const props = {
      "aria-current": seat === pad.seat,
      "data-key": `seat-${seat}`,
      "data-fault": total === "?",
    };
    const face = [emblemOf(wonder), h("bdi", null, pad.nameOf(seat)), h("strong", null, total)];
    return h("button", { ...props, onclick: () => pad.set({ seat }) }, face);
  });
}

/** @param {Pad} pad */
function nextButton(pad) {
  const next = pad.seat + 1;
  const onclick = () => {
    pad.enter(pad.seat, () => ({ done: true }));
    if (next === pad.size) return /** @type {HTMLElement} */ (document.querySelector(".pad-result")).focus();
    pad.set({ seat: next });
    scrollTo(0, 0);
  };
  const words = next === pad.size ? t("pad.to_result") : t("pad.next", { name: pad.nameOf(next) });
  const props = { class: "button primary pad-next", "data-key": "onward", onclick };
  return h("button", props, words, glyph("next"));
}
