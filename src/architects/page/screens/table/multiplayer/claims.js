/**
 * A "claim" asks to move a seat to a new device. The new device shows a number, and the seat's current player
 * or the host approves it.
 */

import { h } from "../../../kit/drawing/draw.js";
import { isolated, t } from "../../../kit/i18n.js";
import { signInPath } from "../../../kit/server/players.js";
import { sound } from "../../../kit/sound.js";
import { answerAsComputer, requestPrompt, waitingCard } from "../../../shared/requests/cards.js";
import { knownServerInfo } from "../../../shared/server-info.js";
import { buttonRow } from "../../../ui/blocks.js";
import { busyWhile, button, linkButton } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { hostName, nameOf, otherPeople, ownSeats, seatFace, seatWithId } from "../seats.js";
import { claimSeat } from "./seat-requests.js";
import { openTableSheet } from "./table-sheet.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { OwnClaim, Seat, TableState } from "../../../kit/server/protocol.js" */
/** @import { TablePart } from "../seats.js" */

/**
 * Opens a dialog for each new claim (a request to take over a seat) that this device made or may answer.
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function followClaims(connection, signal) {
  const opened = new Set();
  /** @param {TableState} state */
  const openNew = ({ you, table }) => {
    const claim = [you.claim, ...table.claims].find((claim) => claim && !opened.has(claim.number));
    if (!claim) return;
    opened.add(claim.number);
    openClaim(connection, claim);
  };
  connection.on("state", openNew, signal);
  if (connection.state) openNew(connection.state);
}

/**
 * A banner with a button that reopens the dialog of a pending request to take over a seat.
 * @type {TablePart}
 */
export function claimReminder(connection, state) {
  const claim = state.you.claim ?? state.table.claims[0];
  const seat = claim && seatWithId(state, claim.seat_id);
  if (!seat) return null;
  return [
    h("p", null, t(state.you.claim ? "claim.yours" : "claim.theirs", { name: nameOf(state, seat) })),
    button("claim.show", null, () => openClaim(connection, claim), "primary"),
  ];
}

/**
 * @param {Connection} connection
 * @param {OwnClaim} claim
 */
function openClaim(connection, { number, seat_id }) {
  if (connection.state?.you.claim?.number !== number) return openAnswer(connection, number);
  /** @param {boolean} allow */
  const answer = (allow) => () => connection.command({ type: "answer", number, allow });
  const grantAsComputer = () => answerAsComputer({ kind: "seat", place: connection.table, number }, true);
  openTableSheet(connection, "claim.title", (state) => {
    const seat = seatWithId(state, seat_id);
    if (!seat || state.you.claim?.number !== number) return null;
    const withdraw = button("let_in.withdraw", null, answer(false));
    const mayAnswer = state.table.claims.some((claim) => claim.number === number);
    const mayRescue = knownServerInfo()?.own_computer && !seat.connected && !state.table.host_connected;
    if (!mayAnswer && !mayRescue)
      return waitingCard({ ...whoCanAnswer(state, seat), number, withdraw: answer(false) });
    const take = button("claim.take", "check", mayAnswer ? answer(true) : grantAsComputer, "primary");
    return [
      h("p", null, t(seat.vacant ? "claim.take.vacant" : "claim.take.held", { name: nameOf(state, seat) })),
      buttonRow(withdraw, take),
    ];
  });
}

/** @type {(state: TableState, seat: Seat) => string} */
function slowClaimKey({ table }, { vacant, owner, missed }) {
  if (owner && !vacant) return missed ? "claim.slow.host_now" : "claim.slow.host";
  return vacant || missed || table.status !== "playing" ? "claim.slow.now" : "claim.slow";
}

/** @type {(state: TableState, seat: Seat) => {about: string, more?: Child}} */
function whoCanAnswer(state, seat) {
  const params = { name: nameOf(state, seat), host: hostName(state) };
  if (seat.connected) return { about: t("claim.ask_holder", params) };
  if (state.table.settings.days) return { about: t(slowClaimKey(state, seat), params) };
  if (state.table.host_connected) return { about: t("claim.ask_host", params) };
  const nextHost = otherPeople(state).some(({ connected }) => connected);
  const more = h("p", null, t("claim.rescue", { page: t("shell.computer") }));
  return { about: t(nextHost ? "claim.host_away" : "claim.nobody_here"), more };
}

/**
 * @param {Connection} connection
 * @param {string} number
 */
function openAnswer(connection, number) {
  /** @param {boolean} allow */
  const answer = (allow) => connection.command({ type: "answer", number, allow });
  sound("pop");
  openTableSheet(connection, "answer.title", (state) => {
    const claim = state.table.claims.find((claim) => claim.number === number);
    const seat = claim && seatWithId(state, claim.seat_id);
    if (!seat) return null;
    const isNewcomer = claim.name && claim.name !== seat.name;
    const whose = ownSeats(state).includes(seat) ? "yours" : isNewcomer ? "newcomer" : "theirs";
    const question = t(`answer.${whose}`, { name: nameOf(state, seat), newcomer: isolated(claim.name) });
    return requestPrompt({ question, number, answer });
  });
}

/**
 * Opens the dialog in which a returning player picks their seat and asks to take it back.
 * @param {Connection} connection
 */
export function chooseOwnSeat(connection) {
  openTableSheet(connection, "reclaim.title", (state) => {
    if (state.you.claim) return null;
    const seats = otherPeople(state).map((seat) => {
      const onclick = busyWhile(() => claimSeat(connection, seat.id, seat.name ?? undefined));
      const props = { class: "seat-row", "data-key": seat.id, onclick };
      return h("button", props, seatFace(state, seat), glyph("next"));
    });
    return [
      h("p", null, t("reclaim.sign_in.about")),
      linkButton("reclaim.sign_in", null, signInPath(), "primary"),
      h("p", null, t("reclaim.how")),
      h("div", { class: "seat-list" }, seats),
    ];
  });
}
