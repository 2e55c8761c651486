/** Requests for a seat: taking a new seat, queueing for the next game, or taking over an existing seat. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { Refusal } from "../../../kit/server/api.js";
import { offerName, requestAsPlayer } from "../../../kit/server/players.js";
import { newRequestKey } from "../../../kit/server/request-key.js";
import { recall, remember } from "../../../kit/storage.js";
import { playerNamed } from "../../../shared/device-players.js";
import { FieldForm, NAME } from "../../../ui/field-form.js";
import { openTableSheet } from "./table-sheet.js";

/** @import { Connection } from "../../../kit/server/connection.js" */

/**
 * Takes a seat or, once the game has begun, a place in the next one. The idempotency key is kept in
 * localStorage until the response arrives, so that a retry, even after a reload, takes no second seat.
 * @param {Connection} connection
 * @param {string} name
 */
export async function sitDown(connection, name) {
  const held = connection.state?.you.seats.length;
  const attempt = `${connection.table} ${held}`;
  const unanswered = recall("sitDown", { attempt: "", key: "" });
  const key = unanswered.attempt === attempt ? unanswered.key : newRequestKey();
  remember("sitDown", { attempt, key });
  const player = held ? playerNamed(name)?.token : undefined;
  await post(connection, "seats", { name, key, wait: true, player });
  remember("sitDown", null);
  if (held === 0) offerName(name);
}

/**
 * Opens a dialog that asks for a name, and then calls `sitDown`. `title` and `about` are translation keys.
 * @type {(connection: Connection, title: string, about: string, field: Omit<FieldForm["options"], "onsubmit">) => void}
 */
export function askToSitDown(connection, title, about, field) {
  const form = new FieldForm({ ...field, onsubmit: (name) => sitDown(connection, name).then(close) });
  const content = () => [h("p", null, t(about)), form.draw({ ...NAME, autofocus: true })];
  const { close } = openTableSheet(connection, title, content);
}

/**
 * @param {Connection} connection
 * @param {string} seat_id
 * @param {string} [name] The claimant's name, for taking over a vacant seat.
 */
export const claimSeat = (connection, seat_id, name) => post(connection, "claims", { seat_id, name });

/**
 * Sends the request and, if that made a player, waits until the socket has reconnected as them.
 * @param {Connection} connection
 * @param {"seats" | "claims"} route
 * @param {object} body
 */
async function post(connection, route, body) {
  if (!connection.online) throw Refusal.unreachable();
  await requestAsPlayer(`/tables/${connection.table}/${route}`, { body });
  if (connection.followPlayer()) await new Promise((resolve) => connection.on("online", resolve));
}
