/** The dialog for one seat: rename it, choose its bot or wonder, let a bot play, take it over, remove it. */

import { wonderEmblem } from "../../../art/index.js";
import { h } from "../../../kit/drawing/draw.js";
import { WONDERS } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { offerName, ownName } from "../../../kit/server/players.js";
import { botPicker } from "../../../shared/opponents/picker.js";
import { confirmFirst } from "../../../ui/confirm.js";
import { busyWhile, button } from "../../../ui/controls.js";
import { FieldForm, NAME } from "../../../ui/field-form.js";
import { glyph } from "../../../ui/glyph.js";
import { nameOf, ownSeats, seatFace, seatWithId } from "../seats.js";
import { askBeforeCover, mayCover } from "./bot-cover.js";
import { claimSeat } from "./seat-requests.js";
import { openTableSheet } from "./table-sheet.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { Seat, TableState } from "../../../kit/server/protocol.js" */

/**
 * @param {Connection} connection
 * @param {Seat} opened
 */
export function openSeat(connection, { id, name }) {
  const renaming = new FieldForm({
    label: "seat.name",
    action: "seat.rename",
    value: name ?? "",
    onsubmit: async (name) => {
      await connection.command({ type: "rename", seat_id: id, name });
      if (!connection.state?.you.shared) offerName(name);
      close();
    },
  });
  const takingOver = new FieldForm({
    label: "claim.newcomer",
    action: "claim.vacant",
    value: ownName(),
    onsubmit: (name) => claimSeat(connection, id, name).then(close),
  });
  const { close } = openTableSheet(connection, "seat.title", (state, { close }) => {
    const seat = seatWithId(state, id);
    if (!seat) return null;
    return [
      h("div", { class: "seat-row" }, seatFace(state, seat)),
      ownSeats(state).includes(seat) && renaming.draw(NAME),
      seat.vacant && takingOver.draw(NAME),
      seat.bot &&
        !state.game &&
        botPicker({
          name: "bot",
          label: t("seat.level"),
          value: seat.bot,
          onchange: (bot) => connection.command({ type: "set_bot", seat_id: id, bot }),
        }),
      mayPickWonder(state, seat) && wonderChoice(connection, state, seat),
      !seat.vacant && actions(connection, state, seat, close),
    ];
  });
}

/** @type {(state: TableState, seat: Seat) => boolean} */
function mayPickWonder(state, seat) {
  const { wonders } = state.table.settings;
  if (state.game || wonders === "random") return false;
  return state.you.host || (wonders === "pick" && ownSeats(state).includes(seat));
}

/** @type {(connection: Connection, state: TableState, seat: Seat) => Child} */
export function wonderChoice(connection, { table }, seat) {
  const buttons = [...WONDERS, null].map((wonder) => {
    const props = {
      "aria-pressed": wonder === seat.wonder,
      disabled: wonder !== null && table.seats.some((other) => other !== seat && other.wonder === wonder),
      "data-key": `wonder-${wonder ?? "random"}`,
      onclick: busyWhile(() => connection.command({ type: "wonder", seat_id: seat.id, wonder })),
    };
    const name = t(wonder ? `wonder.${wonder}` : "options.wonders.random");
    return h("button", props, wonder ? wonderEmblem(wonder) : glyph("dice"), name);
  });
  const legend = h("legend", null, t("seat.pick_wonder"));
  return h("fieldset", { class: "picture-tiles" }, legend, h("div", null, buttons));
}

/** @type {(connection: Connection, state: TableState, seat: Seat, close: () => void) => Child} */
function actions(connection, state, seat, close) {
  const { you, table, game } = state;
  const own = ownSeats(state).includes(seat);
  const guest = !own && !seat.bot;
  /** @type {(type: string, fields?: object) => () => Promise<void>} */
  const command = (type, fields) => () =>
    connection.command({ type, seat_id: seat.id, ...fields }).then(close);
  /** @type {(key: string, icon: string, type: string) => Child} */
  const confirmed = (key, icon, type) =>
    button(key, icon, () => confirmFirst(key, command(type), { name: nameOf(state, seat) }));
  const offersCover = own ? table.status === "playing" : guest && mayCover(state, seat);
  const covering = seat.covered ? (own ? "cover.take_back" : "cover.stop") : "cover.start";
  const askToCover = () => {
    close();
    askBeforeCover(connection, seat);
  };
  const mayRemove =
    guest && you.host && !table.evening && !(table.stand_in && seat.owner && table.status === "playing");
  const openHelp = async () => (await import("../family/help-sheet.js")).openHelp(connection, seat.id);
  return [
    you.host && !seat.bot && !table.evening && button("seat.help", "gift", openHelp),
    offersCover &&
      button(covering, "bot", own || seat.covered ? command("cover", { on: !seat.covered }) : askToCover),
    guest && button("claim.ask", "person", () => claimSeat(connection, seat.id).then(close)),
    guest && you.host && !table.stand_in && confirmed("seat.make_host", "crown", "host"),
    mayRemove && confirmed(game ? "seat.vacate" : "seat.remove", "trash", "remove"),
    !guest && you.host && !game && button("seat.remove", "trash", command("remove")),
  ];
}
