/** The lobby's panel for this device: the form to sit down, and then a greeting. */

import { catArt } from "../../../art/index.js";
import { h } from "../../../kit/drawing/draw.js";
import { MOST_SEATS } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { ownName } from "../../../kit/server/players.js";
import { button } from "../../../ui/controls.js";
import { FieldForm, FOCUSED, NAME } from "../../../ui/field-form.js";
import { chooseOwnSeat } from "../multiplayer/claims.js";
import { sitDown } from "../multiplayer/seat-requests.js";
import { wonderChoice } from "../multiplayer/seat-sheet.js";
import { hostName, otherPeople, ownSeats } from "../seats.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
export function sitDownForm(connection, signal) {
  const onsubmit = (/** @type {string} */ name) => sitDown(connection, name);
  const form = new FieldForm({ label: "lobby.name", action: "lobby.sit", value: ownName(), onsubmit });
  connection.on("unseated", (reason) => (form.problem = reason), signal);
  return form;
}

/** @type {(connection: Connection, state: TableState, form: FieldForm) => Child} */
export function welcome(connection, state, form) {
  const { you, table } = state;
  const [seat] = ownSeats(state);
  const waiting = table.waiting.some(({ yours }) => yours);
  const readRules = async () =>
    (await import("../../../rulebook/overlay.js")).openRules("play", table.settings.rules);
  const mayReclaim = !seat && !you.host && otherPeople(state).length > 0;
  return [
    you.host ? !seat && h("h2", null, t("lobby.greeting.host")) : greeting(state),
    !seat && !waiting && form.draw(you.host ? NAME : { ...NAME, ...FOCUSED }),
    seat && !you.shared && table.settings.wonders === "pick" && wonderChoice(connection, state, seat),
    seat && !you.host && button("lobby.learn", "book", readRules),
    mayReclaim && button("lobby.reclaim", null, () => chooseOwnSeat(connection), "quiet lobby-link"),
  ];
}

/** @param {TableState} state */
function greeting(state) {
  const seated = state.you.seats.length > 0;
  const mood = seated ? "seated" : state.table.seats.length < MOST_SEATS ? "guest" : "full";
  const key = seated && state.table.settings.days ? "over_days.seat_kept" : `lobby.greeting.${mood}.note`;
  const note = t(key, { host: hostName(state), most: MOST_SEATS });
  const words = h("div", null, h("h2", null, t(`lobby.greeting.${mood}`)), h("p", null, note));
  return h("div", { class: "line lobby-greeting" }, catArt(seated ? "pawn" : "head"), words);
}
