/** Moving a seat between devices: the new one asks and shows a number, and the holder or the host answers. */

import { request } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { busyWhile } from "../shell/page.js";
import { openSheet } from "../shell/sheet.js";
import { sound } from "../shell/sound.js";
import { keepToken, tokenFor } from "../shell/tokens.js";
import { button, follow, openLastingSheet, refill } from "./parts.js";
import { hostName, nameOf, otherPeople, ownSeats, seatFace, seating, seatWithId } from "./seats.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { Claim, State } from "../shell/protocol.js" */

/** A question that opens under a finger must not be answered by the tap that was meant for a card. */
const STEADY_MS = 700;

/**
 * Posts to one of the table's routes that seat a device, and carries on with the token that it gives.
 * @param {Connection} connection
 * @param {"seats" | "claims"} route
 * @param {object} body
 */
export async function knock(connection, route, body) {
  const held = tokenFor(connection.table);
  const { token } = await request(`/api/v1/tables/${connection.table}/${route}`, { body, token: held });
  if (token === held) return;
  keepToken(connection.table, token);
  connection.reconnect();
}

/**
 * Opens each request as it comes, this device's own or one that it may answer.
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function followClaims(connection, signal) {
  const opened = new Set();
  /** @type {string | undefined} */
  let wanted;
  follow(connection, signal, (state) => {
    const granted = ownSeats(state).find(({ id }) => id === wanted);
    if (granted) toast(t("social.claim.granted", { name: nameOf(state, granted) }));
    wanted = state.you.claim?.seat_id;
    const fresh = pendingClaims(state).find(({ number }) => !opened.has(number));
    if (!fresh) return;
    opened.add(fresh.number);
    openClaim(connection, fresh);
  });

  // Another tab of this browser may sit down, or win a seat back.
  let token = tokenFor(connection.table);
  const catchUp = () => {
    if (token !== tokenFor(connection.table)) connection.reconnect();
    token = tokenFor(connection.table);
  };
  addEventListener("storage", catchUp, { signal });
  connection.on("online", () => (token = tokenFor(connection.table)), signal);
}

/** @param {State} state */
export function pendingClaims({ table, you }) {
  return you.claim ? [you.claim, ...table.claims] : table.claims;
}

/**
 * A line that leads back to a request whose sheet was closed.
 * @param {Connection} connection
 * @param {State} state
 */
export function claimReminder(connection, state) {
  const [claim] = pendingClaims(state);
  const seat = claim && seatWithId(state, claim.seat_id);
  if (!seat) return null;
  const words = t(claim === state.you.claim ? "social.claim.yours" : "social.claim.theirs", {
    name: nameOf(state, seat),
  });
  return [
    h("p", null, words),
    button("social.claim.show", null, () => openClaim(connection, claim), "primary"),
  ];
}

/**
 * @param {Connection} connection
 * @param {Claim} claim
 */
function openClaim(connection, { number, seat_id }) {
  const own = connection.state?.you.claim?.number === number;
  const name = own ? "claim" : "answer";
  const body = h("div", { class: "stack social-sheet" });
  const sheet = openSheet({ name, title: () => t(`social.${name}.title`), content: () => body });
  if (!own) sound("pop");
  follow(connection, sheet.signal, (state) => {
    const seat = seatWithId(state, seat_id);
    if (!seat || !pendingClaims(state).some((claim) => claim.number === number)) return sheet.close();
    const params = { name: nameOf(state, seat), host: hostName(state) };
    const digits = h("strong", { class: "social-number" }, number);
    refill(body, [params, seat.connected], () =>
      own
        ? waiting(
            connection,
            state,
            digits,
            t(seat.connected ? "social.claim.ask_holder" : "social.claim.ask_host", params),
          )
        : question(
            connection,
            number,
            digits,
            t(ownSeats(state).includes(seat) ? "social.answer.yours" : "social.answer.theirs", params),
          ),
    );
  });
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {Node} digits
 * @param {string} words
 */
function waiting(connection, { you }, digits, words) {
  const holdsNothing = you.seats.length === 0 && !you.host;
  const withdraw = button("social.claim.withdraw", null, () => connection.command({ type: "leave" }));
  return [
    h("p", null, words),
    digits,
    h("p", { class: "muted" }, t("social.claim.waiting")),
    holdsNothing && withdraw,
  ];
}

/**
 * @param {Connection} connection
 * @param {string} number
 * @param {Node} digits
 * @param {string} words
 */
function question(connection, number, digits, words) {
  /** @type {(allow: boolean) => () => Promise<void>} */
  const answer = (allow) => () => connection.command({ type: "answer", number, allow });
  const answers = [
    button("social.answer.no", null, answer(false)),
    button("social.answer.yes", "check", answer(true), "primary"),
  ];
  for (const choice of answers) {
    choice.disabled = true;
    setTimeout(() => choice.removeAttribute("disabled"), STEADY_MS);
  }
  return [h("p", null, words), digits, h("div", { class: "social-buttons" }, answers)];
}

/**
 * Asks which seat is this player's.
 * @param {Connection} connection
 */
export function chooseOwnSeat(connection) {
  openLastingSheet(
    "whose",
    () => t("social.claim.which"),
    (sheet) => {
      const list = h("div", { class: "stack" });
      /** @param {string} seat_id */
      const ask = async (seat_id) => {
        await knock(connection, "claims", { seat_id });
        sheet.close();
      };
      follow(connection, sheet.signal, (state) =>
        refill(list, seating(state), () => {
          const seats = otherPeople(state).map((seat) => {
            const props = {
              class: "social-seat",
              "data-key": seat.id,
              onclick: busyWhile(() => ask(seat.id)),
            };
            return h("button", props, seatFace(state, seat), glyph("next"));
          });
          return [h("p", null, t("social.claim.how")), h("div", { class: "social-seats" }, seats)];
        }),
      );
      return list;
    },
  );
}
