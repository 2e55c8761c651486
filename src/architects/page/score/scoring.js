/** After the game: a tab for each player, the open player's entries, and the result. */

import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { refill } from "../social/parts.js";
import { counts, otherTokens, scoringTokens, stages } from "./entry.js";
import { result } from "./result.js";
import { emblemOf, wonderPicker } from "./setup.js";

/** @import { Pad } from "./pad.js" */

/** @param {Pad} pad */
export function scoring(pad) {
  const tabs = h("nav", { class: "pad-tabs", "aria-label": t("pad.players") });
  const head = h("div", { class: "pad-head" });
  const wonder = h("div", { class: "stack" });
  const counters = h("div", { class: "pad-counts" });
  const tokens = h("div", { class: "pad-tokens" });
  const others = h("div", { class: "pad-tokens" });
  const foot = h("div", { class: "pad-foot" });
  const faults = h("div", { class: "pad-faults pad-pinned" });
  const outcome = h("section", { class: "panel stack pad-result", tabindex: -1 });
  const more = h("details", null, h("summary", null, t("pad.other_tokens"), glyph("down")), others);
  const entries = h(
    "section",
    { class: "panel stack pad-entry" },
    head,
    h("div", { class: "pad-top" }, wonder, counters),
    h("h3", null, t("book.page.tokens")),
    tokens,
    more,
    foot,
  );
  let lastHeard = "";

  const update = () => {
    const { seat, size } = pad;
    const entry = pad.entries[seat];
    const totals = pad.players.map((_, other) => totalOf(pad, other));
    const ownFaults = pad.result?.faults.filter(({ seats }) => seats.includes(seat)) ?? [];
    const problems = ownFaults.map(({ text }) => say(text));
    if (pad.failure) problems.push(t("pad.unreachable", { reason: pad.failure }));

    refill(tabs, [seat, totals, pad.players.map(({ wonder }) => wonder)], () => playerTabs(pad));
    refill(head, [seat, entry.wonder], () => [
      h("h2", { dir: "auto" }, pad.nameOf(seat)),
      wonderPicker(pad, seat),
    ]);
    refill(wonder, [seat, entry.wonder, entry.built], () => stages(pad));
    refill(counters, [seat, entry.blue_3, entry.blue_cat, entry.victories, entry.cat], () => counts(pad));
    refill(tokens, [seat, entry.tokens], () => scoringTokens(pad));
    refill(others, [seat, entry.tokens], () => otherTokens(pad));
    refill(foot, [seat, size], () => onward(pad, outcome));
    refill(faults, problems, () => problems.map((words) => h("p", { class: "problem" }, words)));
    refill(outcome, [pad.result, pad.players], () => result(pad));

    const heard = problems[0] ?? `${pad.nameOf(seat)} ${t("book.points", { count: totals[seat] })}`;
    if (pad.result && heard !== lastHeard) announce(heard);
    lastHeard = heard;
  };
  const left = h("div", { class: "pad-sheet" }, tabs, entries, faults);
  return { element: h("div", { class: "pad-columns pad-scoring" }, left, outcome), update };
}

/**
 * @param {Pad} pad
 * @param {number} seat
 */
function totalOf(pad, seat) {
  if (!pad.result) return "–";
  return pad.result.scores[seat]?.total ?? "?";
}

/** @param {Pad} pad */
function playerTabs(pad) {
  return pad.players.map(({ wonder }, seat) => {
    const total = totalOf(pad, seat);
    const props = {
      "aria-current": seat === pad.seat,
      "data-key": `seat-${seat}`,
      "data-fault": total === "?",
    };
    return h(
      "button",
      { ...props, onclick: () => pad.open({ seat }) },
      emblemOf(wonder),
      h("bdi", null, pad.nameOf(seat)),
      h("strong", null, total),
    );
  });
}

/**
 * @param {Pad} pad
 * @param {HTMLElement} outcome
 */
function onward(pad, outcome) {
  const next = pad.seat + 1;
  const isLast = next === pad.size;
  const onclick = () => {
    if (isLast) {
      outcome.focus({ preventScroll: true });
      outcome.scrollIntoView({ block: "nearest" });
    } else {
      pad.open({ seat: next });
      scrollTo(0, 0);
    }
  };
  const words = isLast ? t("pad.to_result") : t("pad.next", { name: pad.nameOf(next) });
  return h(
    "button",
    { class: "button primary", "data-key": "onward", onclick },
    h("span", null, words),
    glyph("next"),
  );
}
