/** The sheet that sets up a game on this device: seats, wonders and rules. */

import { wonderEmblem } from "../art/index.js";
import { FEWEST_SEATS, MOST_SEATS } from "../multiplayer/seats.js";
import { serverInfo } from "../multiplayer/server-info.js";
import { botPicker } from "../opponents/picker.js";
import { defaultOpponent } from "../opponents/results.js";
import { reasonOf } from "../shell/api.js";
import { h } from "../shell/draw.js";
import { keepEnterForInputMethod } from "../shell/field-form.js";
import { figures } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { ruleChoices } from "../shell/rule-choices.js";
import { showSheet } from "../shell/sheet.js";
import { recall, remember } from "../shell/storage.js";
import { busyWhile, picker, segmented, toggle } from "../shell/widgets.js";
import { lastPlan, start } from "./plan.js";

/** @import { Plan, PlannedSeat } from "./plan.js" */
/** @typedef {Plan & {count: number}} Draft Only the first `count` seats play; the rest wait to come back. */

/** What is entered is stored at once, so closing the sheet loses nothing. */
export async function openSetup() {
  const { bots } = await serverInfo();
  const plan = lastPlan();
  /** @type {Draft} */
  const draft = recall("setup", { ...plan, count: plan.seats.length });
  for (const seat of draft.seats) if (seat.bot && !bots.includes(seat.bot)) seat.bot = defaultOpponent();
  /** @type {import("../shell/i18n.js").Text | null} */
  let problem = null;

  const save = () => remember("setup", draft);
  const onsubmit = busyWhile(() => {
    const { count, seats, ...rest } = draft;
    return start({ ...rest, seats: seats.slice(0, count) }).catch((error) => (problem = reasonOf(error)));
  });
  const content = () =>
    h(
      "form",
      { class: "stack setup", onsubmit, onkeydown: keepEnterForInputMethod, oninput: save, onchange: save },
      seatCount(draft),
      h(
        "ol",
        { class: "setup-seats" },
        draft.seats.slice(0, draft.count).map((_, place) => seatRow(draft.seats, place, save)),
      ),
      h("p", { class: "muted" }, t("setup.passing")),
      toggle({
        name: "draw-first",
        label: t("setup.draw_first"),
        value: draft.drawFirst,
        onchange: (on) => (draft.drawFirst = on),
      }),
      ruleChoices(draft.rules, (rules) => (draft.rules = rules)),
      h(
        "div",
        { class: "setup-start" },
        h("p", { class: "problem", role: "alert" }, problem && say(problem)),
        h("button", { class: "button primary large", "data-key": "start" }, t("setup.start")),
      ),
    );
  showSheet({ name: "setup", title: () => t("home.setup"), content });
}

/** @param {Draft} draft */
function seatCount(draft) {
  const counts = Array.from({ length: MOST_SEATS - FEWEST_SEATS + 1 }, (_, more) => FEWEST_SEATS + more);
  /** @param {number} count */
  const onchange = (count) => {
    const bot = draft.seats.findLast((seat) => seat.bot)?.bot ?? defaultOpponent();
    while (draft.seats.length < count) draft.seats.push({ bot, name: "", wonder: null });
    draft.count = count;
  };
  /** @type {[number, number][]} */
  const options = counts.map((count) => [count, count]);
  return segmented({ name: "players", label: t("setup.players"), options, value: draft.count, onchange });
}

/**
 * @param {PlannedSeat[]} seats
 * @param {number} place
 * @param {() => void} save
 */
function seatRow(seats, place, save) {
  const seat = seats[place];
  const number = place + 1;
  /** @param {string} wonder If another seat has it, the two swap. */
  const chooseWonder = (wonder) => {
    const holder = seats.find((other) => other.wonder === wonder);
    if (holder) holder.wonder = seat.wonder;
    seat.wonder = wonder || null;
  };
  /** @type {[string, string][]} */
  const wonders = Object.keys(figures.wonders).map((wonder) => [wonder, t(`wonder.${wonder}`)]);
  const name = h("input", {
    name: `name-${place}`,
    value: seat.name,
    dir: "auto",
    autocomplete: "off",
    placeholder: t("setup.name"),
    "aria-label": t("setup.name_of", { number }),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => (seat.name = target.value),
  });
  return h(
    "li",
    null,
    botPicker({
      name: `who-${place}`,
      label: t("setup.who", { number }),
      value: seat.bot,
      person: true,
      onchange: (bot) => {
        seat.bot = bot;
        save();
      },
    }),
    seat.wonder ? wonderEmblem(seat.wonder) : glyph("dice"),
    picker({
      name: `wonder-${place}`,
      label: t("setup.wonder_of", { number }),
      options: [["", t("setup.any_wonder")], ...wonders],
      value: seat.wonder ?? "",
      onchange: chooseWonder,
    }),
    !seat.bot && name,
  );
}
