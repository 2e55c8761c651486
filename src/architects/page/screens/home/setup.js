/** The dialog that sets up a game on this device: seats, wonders and rules. */

import { faceArt } from "../../art/faces.js";
import { h } from "../../kit/drawing/draw.js";
import { TABLE_SIZES } from "../../kit/game-data.js";
import { t } from "../../kit/i18n.js";
import { reasonOf } from "../../kit/server/api.js";
import { recall, remember } from "../../kit/storage.js";
import { namedPlayers, playerNamed } from "../../shared/device-players.js";
import { defaultOpponent, refreshLadder } from "../../shared/opponents/ladder.js";
import { anotherBot } from "../../shared/opponents/line-up.js";
import { botPicker } from "../../shared/opponents/picker.js";
import { ruleChoices } from "../../shared/rule-choices.js";
import { serverInfo } from "../../shared/server-info.js";
import { problemLine } from "../../ui/blocks.js";
import { busyWhile, segmented, toggle } from "../../ui/controls.js";
import { keepEnterForInputMethod } from "../../ui/field-form.js";
import { showSheet } from "../../ui/sheet.js";
import { lastPlan, start } from "./plan.js";
import { wonderPicker } from "./wonder-picker.js";
import "./setup.css";

/** @import { Plan, PlannedSeat } from "./plan.js" */
/**
 * @typedef {Plan & {count: number}} Form Only the first `count` seats play. The other seats are kept in case
 * the user raises `count` again.
 */

/**
 * What differs between the ordinary set-up dialog and the family set-up dialog.
 * @typedef {object} SetupKind
 * @property {string} name The dialog's name and localStorage key. The title's translation key is `home.NAME`.
 * @property {Plan} plan The form's initial values, if none are stored.
 * @property {(seats: PlannedSeat[], place: number, save: () => void) => Child} seatRow
 * @property {(seats: PlannedSeat[]) => PlannedSeat} nextSeat
 * @property {() => string} note
 */

/** A bot that none of these seats has yet. @type {(seats: PlannedSeat[], first: string) => string} */
export function botFor(seats, first) {
  const seated = seats.map(({ bot }) => bot);
  return anotherBot(seated, first);
}

export function openSetup() {
  const plan = lastPlan();
  return showSetup({
    name: "setup",
    plan: { ...plan, seats: plan.seats.map(({ bot, name, wonder }) => ({ bot, name, wonder })) },
    seatRow,
    nextSeat: (seats) => ({ bot: botFor(seats, defaultOpponent()), name: "", wonder: null }),
    note: () => t("setup.passing"),
  });
}

/**
 * Opens a set-up dialog. Every change is saved in localStorage at once, so closing the dialog loses nothing.
 * @param {SetupKind} kind
 */
export async function showSetup({ name, plan, seatRow, nextSeat, note }) {
  const [{ bots }] = await Promise.all([serverInfo(), refreshLadder()]);
  /** @type {Form} */
  const form = recall(name, { ...plan, count: plan.seats.length });
  const uninstalled = form.seats.filter(({ bot }) => bot && !bots.includes(bot));
  for (const seat of uninstalled) seat.bot = null;
  for (const seat of uninstalled) seat.bot = botFor(form.seats, defaultOpponent());
  /** @type {import("../../kit/i18n.js").Text | null} */
  let problem = null;

  const save = () => remember(name, form);
  const onsubmit = busyWhile(() => {
    const { count, seats, ...rest } = form;
    return start({ ...rest, seats: seats.slice(0, count) }).catch((error) => (problem = reasonOf(error)));
  });
  const content = () =>
    h(
      "form",
      { class: "stack setup", onsubmit, onkeydown: keepEnterForInputMethod, oninput: save, onchange: save },
      seatCount(form, nextSeat),
      h(
        "ol",
        { class: "setup-seats" },
        form.seats.slice(0, form.count).map((_, place) => seatRow(form.seats, place, save)),
      ),
      h("p", { class: "muted" }, note()),
      toggle({
        name: "draw-first",
        label: t("setup.draw_first"),
        value: form.drawFirst,
        onchange: (on) => (form.drawFirst = on),
      }),
      ruleChoices(form.rules, (rules) => (form.rules = rules)),
      h(
        "div",
        { class: "sheet-foot" },
        problemLine(problem),
        h("button", { class: "button primary large", "data-key": "start" }, t("setup.start")),
      ),
    );
  showSheet({ name, title: () => t(`home.${name}`), content });
}

/**
 * @param {Form} form
 * @param {SetupKind["nextSeat"]} nextSeat
 */
function seatCount(form, nextSeat) {
  /** @param {number} count */
  const onchange = (count) => {
    // A seat that comes back may hold a bot that the player has given to another seat in the meantime.
    for (const [place, seat] of form.seats.slice(0, count).entries()) {
      const earlier = form.seats.slice(0, place);
      const isTwin = seat.bot && !seat.chosen && earlier.some(({ bot }) => bot === seat.bot);
      if (place >= form.count && isTwin) seat.bot = botFor(earlier, defaultOpponent());
    }
    while (form.seats.length < count) form.seats.push(nextSeat(form.seats));
    form.count = count;
  };
  /** @type {[number, number][]} */
  const options = TABLE_SIZES.map((count) => [count, count]);
  return segmented({ name: "players", label: t("setup.players"), options, value: form.count, onchange });
}

/** @type {SetupKind["seatRow"]} */
function seatRow(seats, place, save) {
  const seat = seats[place];
  const who = botPicker({
    name: `who-${place}`,
    label: t("setup.who", { number: place + 1 }),
    value: seat.bot,
    person: true,
    onchange: (bot) => {
      Object.assign(seat, { bot, chosen: true });
      save();
    },
  });
  return h("li", null, wonderPicker(seats, place, save), who, !seat.bot && nameField(seats, place, save));
}

/** @type {SetupKind["seatRow"]} */
export function nameField(seats, place, save) {
  const seat = seats[place];
  const field = h("input", {
    name: `name-${place}`,
    value: seat.name,
    dir: "auto",
    autocomplete: "off",
    placeholder: t("setup.name"),
    "aria-label": t("setup.name_of", { number: place + 1 }),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => (seat.name = target.value),
  });
  return [field, playerChoice(seats, place, save)];
}

/**
 * On a device with several players, their faces: a tap gives the seat that name, and them the game.
 * @type {SetupKind["seatRow"]}
 */
function playerChoice(seats, place, save) {
  const [players, seat] = [namedPlayers(), seats[place]];
  if (players.length < 2) return null;
  const faces = players.map(({ player, name, face }) => {
    const sitsIn = (/** @type {PlannedSeat} */ each) => playerNamed(each.name)?.player === player;
    const onclick = () => {
      const wasChosen = sitsIn(seat);
      for (const each of seats.filter(sitsIn)) each.name = "";
      if (!wasChosen) seat.name = name ?? "";
      save();
    };
    const props = { type: "button", class: "button", "aria-pressed": String(sitsIn(seat)), onclick };
    return h("button", props, faceArt(face), h("bdi", null, name));
  });
  const label = t("setup.who", { number: place + 1 });
  return h("div", { class: "setup-players", role: "group", "aria-label": label }, faces);
}
