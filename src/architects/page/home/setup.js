/** Setting up a game on this device: seats, wonders and rules. */

import { avatarArt, wonderEmblem } from "../art/index.js";
import { reasonOf, request } from "../shell/api.js";
import { botAvatar, botName } from "../shell/bots.js";
import { picker, segmented, toggle } from "../shell/controls.js";
import { h, isComposing } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { say, t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";
import { openSheet } from "../shell/sheet.js";
import { lastPlan, ruleSet, SWITCHES, start } from "./plan.js";

/** @import { Plan } from "./plan.js" */
/** @typedef {{plan: Plan, bots: string[], redraw: () => void}} Form */

export async function openSetup() {
  const { bots } = await request("/api/v1/server");
  const plan = lastPlan();
  for (const seat of plan.seats) {
    if (seat.bot && !bots.includes(seat.bot)) seat.bot = "normal";
  }
  let switchesShown = ruleSet(plan.rules) === "custom";

  /** @param {import("../shell/sheet.js").Sheet} sheet */
  const content = ({ redraw }) => {
    const form = { plan, bots, redraw };
    const problem = h("p", { class: "problem", role: "alert" });
    const onsubmit = busyWhile(() =>
      start(plan).catch((error) => problem.replaceChildren(say(reasonOf(error)))),
    );
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Enter" && isComposing(event) && event.preventDefault();
    /** @param {Event} event */
    const ontoggle = (event) => {
      switchesShown = /** @type {HTMLDetailsElement} */ (event.target).open;
    };
    return h(
      "form",
      { class: "stack setup", onsubmit, onkeydown },
      seatCount(form),
      h(
        "ol",
        { class: "setup-seats" },
        plan.seats.map((_, place) => seatRow(form, place)),
      ),
      h("p", { class: "muted" }, t("setup.passing")),
      toggle({
        name: "draw-first",
        label: t("setup.draw_first"),
        value: plan.drawFirst,
        onchange: (on) => Object.assign(plan, { drawFirst: on }),
      }),
      ruleSets(form),
      h(
        "details",
        { open: switchesShown, ontoggle },
        h("summary", null, t("setup.switches")),
        switches(form),
      ),
      h(
        "div",
        { class: "setup-start" },
        problem,
        h("button", { class: "button primary large", "data-key": "start" }, t("setup.start")),
      ),
    );
  };
  openSheet({ name: "setup", title: () => t("home.setup"), content });
}

/** @param {Form} form */
function seatCount({ plan, redraw }) {
  const counts = Object.keys(figures.conflict_tokens).map(Number);
  /** @param {number} count */
  const onchange = (count) => {
    const bot = plan.seats.findLast((seat) => seat.bot)?.bot ?? "normal";
    plan.seats = Array.from(
      { length: count },
      (_, place) => plan.seats[place] ?? { bot, name: "", wonder: null },
    );
    redraw();
  };
  return segmented({
    name: "players",
    label: t("setup.players"),
    options: counts.map((count) => [count, count]),
    value: plan.seats.length,
    onchange,
  });
}

/**
 * @param {Form} form
 * @param {number} place
 */
function seatRow({ plan, bots, redraw }, place) {
  const seat = plan.seats[place];
  const number = place + 1;
  /** @param {Partial<import("./plan.js").PlannedSeat>} change */
  const update = (change) => {
    // Choosing a wonder that another seat has swaps the two.
    const holder = change.wonder && plan.seats.find(({ wonder }) => wonder === change.wonder);
    if (holder) holder.wonder = seat.wonder;
    Object.assign(seat, change);
    redraw();
  };
  /** @type {[string, string][]} */
  const players = bots.map((bot) => [bot, t("setup.bot", { level: botName(bot) })]);
  /** @type {[string, string][]} */
  const wonders = Object.keys(figures.wonders).map((wonder) => [wonder, t(`wonder.${wonder}`)]);
  const name = h("input", {
    name: `name-${place}`,
    value: seat.name,
    autocomplete: "off",
    placeholder: t("setup.name"),
    "aria-label": t("setup.name_of", { number }),
  });
  name.addEventListener("input", () => Object.assign(seat, { name: name.value }));
  return h(
    "li",
    null,
    seat.bot ? botAvatar(seat.bot) : avatarArt("person"),
    picker({
      name: `who-${place}`,
      label: t("setup.who", { number }),
      options: [["", t("setup.person")], ...players],
      value: seat.bot ?? "",
      onchange: (bot) => update({ bot: bot || null }),
    }),
    seat.wonder ? wonderEmblem(seat.wonder) : glyph("dice"),
    picker({
      name: `wonder-${place}`,
      label: t("setup.wonder_of", { number }),
      options: [["", t("setup.any_wonder")], ...wonders],
      value: seat.wonder ?? "",
      onchange: (wonder) => update({ wonder: wonder || null }),
    }),
    !seat.bot && name,
  );
}

/** @param {Form} form */
function ruleSets({ plan, redraw }) {
  /** @param {string} set */
  const onchange = (set) => {
    plan.rules = Object.fromEntries(SWITCHES.map((name) => [name, set === "club"]));
    redraw();
  };
  /** @type {[string, string][]} */
  const options = ["official", "club"].map((set) => [set, t(`rules.${set}`)]);
  return segmented({ name: "rules", label: t("setup.rules"), options, value: ruleSet(plan.rules), onchange });
}

/** @param {Form} form */
function switches({ plan, redraw }) {
  const toggles = SWITCHES.map((name) => {
    /** @param {boolean} on */
    const onchange = (on) => {
      plan.rules[name] = on;
      redraw();
    };
    return toggle({
      name,
      label: t(`switch.${name}`),
      note: t(`switch.${name}.effect`),
      value: Boolean(plan.rules[name]),
      onchange,
    });
  });
  return h("div", { class: "stack" }, toggles);
}
