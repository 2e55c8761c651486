/** This device's own corner of the lobby: a name to type, and then what happens next. */

import { catArt } from "../art/index.js";
import { Refusal } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { t } from "../shell/i18n.js";
import { changeSettings, settings } from "../shell/settings.js";
import { chooseOwnSeat, knock } from "../social/claims.js";
import { fieldForm, nameProps } from "../social/field.js";
import { button, follow, openLastingSheet, refill } from "../social/parts.js";
import { wonderChoice } from "../social/seat-sheet.js";
import { hostName, otherPeople, ownSeats, seating } from "../social/seats.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { State } from "../shell/protocol.js" */

const SIZES = Object.keys(figures.conflict_tokens).map(Number);
export const FEWEST_SEATS = Math.min(...SIZES);
export const MOST_SEATS = Math.max(...SIZES);

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function welcome(connection, signal) {
  // From the seat being given until the table shows it, a second tap would take a second seat.
  let sitting = false;
  /** @param {string} name */
  const onsubmit = async (name) => {
    if (sitting) return;
    if (!connection.online) throw new Refusal({ key: "shell.unreachable" }, 0);
    await knock(connection, "seats", { name });
    sitting = connection.state?.you.seats.length === 0;
    changeSettings({ name: name.trim() });
  };
  const form = fieldForm({
    label: "lobby.name",
    action: "lobby.sit",
    props: nameProps(settings.name),
    onsubmit,
    signal,
  });
  const above = h("div", { class: "lobby-greeting" });
  const below = h("div", { class: "stack" });
  const element = h("section", { class: "panel stack lobby-welcome" }, above, form.element, below);

  connection.on("unseated", form.explain, signal);
  connection.on("unseated", () => (sitting = false), signal);
  follow(connection, signal, (state) => {
    const { you, table } = state;
    const [seat] = ownSeats(state);
    const picking = seat && !you.shared && table.settings.wonders === "pick";
    if (seat) sitting = false;
    form.element.hidden = Boolean(seat);
    element.hidden = Boolean(seat) && you.host && !picking;
    refill(above, [you, hostName(state), table.seats.length === MOST_SEATS], () => greeting(state));
    refill(below, picking ? seating(state) : [you, otherPeople(state).length > 0], () => [
      picking && wonderChoice(connection, state, seat),
      seat && !you.host && button("lobby.learn", "book", () => readRules(connection)),
      !seat &&
        !you.host &&
        otherPeople(state).length > 0 &&
        button("lobby.reclaim", null, () => chooseOwnSeat(connection), "quiet lobby-link"),
    ]);
  });
  const focus = () => connection.state?.you.host || form.input.focus();
  return { element, focus };
}

/** @param {State} state */
function greeting(state) {
  const { you, table } = state;
  const seated = you.seats.length > 0;
  if (you.host) return !seated && h("h2", null, t("lobby.greeting.host"));
  const mood = seated ? "seated" : table.seats.length < MOST_SEATS ? "guest" : "full";
  const note = t(`lobby.greeting.${mood}.note`, { host: hostName(state), most: MOST_SEATS });
  return [
    catArt(seated ? "pawn" : "head"),
    h("div", null, h("h2", null, t(`lobby.greeting.${mood}`)), h("p", null, note)),
  ];
}

/** @param {Connection} connection */
async function readRules(connection) {
  const { openRules } = await import("../rulebook/overlay.js");
  openRules("play", connection.state?.table.settings.rules);
}

/**
 * Seats somebody who has no phone of their own.
 * @param {Connection} connection
 */
export function openAnotherPlayer(connection) {
  /** @type {HTMLInputElement | undefined} */
  let field;
  openLastingSheet(
    "another",
    () => t("lobby.add_player"),
    ({ close, signal }) => {
      const onsubmit = (/** @type {string} */ name) => knock(connection, "seats", { name }).then(close);
      const form = fieldForm({
        label: "social.name",
        action: "lobby.sit",
        props: nameProps(""),
        onsubmit,
        signal,
      });
      field = form.input;
      return [h("p", null, t("lobby.add_player.note")), form.element];
    },
  );
  field?.focus();
}
