/** The dialog that sets up a family game on this device: the players, their wonders and their help. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { helpControls } from "../../shared/family/help-controls.js";
import { botPicker } from "../../shared/opponents/picker.js";
import { firstOpponents } from "../../ui/bots.js";
import { segmented } from "../../ui/controls.js";
import { botFor, nameField, showSetup } from "./setup.js";
import { wonderPicker } from "./wonder-picker.js";

/** @import { PlannedSeat } from "./plan.js" */

const ROLES = ["child", "adult", "bot"];

/**
 * @param {string} role
 * @param {PlannedSeat[]} [seats] The table so far.
 */
function asRole(role, seats = []) {
  const child = role === "child";
  const help = { simple: child, hints: child || null, head_start: null };
  return { bot: role === "bot" ? botFor(seats, firstOpponents()[0]) : null, child, help };
}

/** @type {(role: string) => PlannedSeat} */
const newSeat = (role) => ({ name: "", wonder: null, ...asRole(role) });

export function openFamilySetup() {
  return showSetup({
    name: "family",
    plan: { seats: ["child", "adult"].map(newSeat), rules: {}, drawFirst: false },
    seatRow,
    nextSeat: () => newSeat("adult"),
    note: () => t("family.phones", { together: t("home.together"), help: t("seat.help") }),
  });
}

/** @type {import("./setup.js").SetupKind["seatRow"]} */
function seatRow(seats, place, save) {
  const seat = seats[place];
  const label = t("setup.who", { number: place + 1 });
  /** @param {Partial<PlannedSeat>} changed */
  const change = (changed) => {
    Object.assign(seat, changed);
    save();
  };
  const role = segmented({
    name: `role-${place}`,
    label,
    options: ROLES.map((each) => [each, t(`family.${each}`)]),
    value: seat.bot ? "bot" : seat.child ? "child" : "adult",
    onchange: (each) => change(asRole(each, seats)),
  });
  const who = seat.bot
    ? botPicker({
        name: `who-${place}`,
        label,
        value: seat.bot,
        onchange: (bot) => change({ bot, chosen: true }),
      })
    : nameField(seats, place, save);
  const controls = helpControls(place, seat.help ?? {}, (help) =>
    change({ help: { ...seat.help, ...help } }),
  );
  /** @param {HTMLDetailsElement} details */
  const oncreate = (details) => details.toggleAttribute("open", Object.values(seat.help ?? {}).some(Boolean));
  const help = seat.child
    ? h("div", { class: "seat-help" }, controls)
    : h("details", { class: "seat-help", oncreate }, h("summary", null, t("seat.help")), controls);
  const wonder = wonderPicker(seats, place, save);
  return h("li", { class: "unlabelled family-seat" }, wonder, role, who, !seat.bot && help);
}
