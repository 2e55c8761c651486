/** All that can be done with one seat, by its holder, the host or somebody who wants it back. */

import { wonderEmblem } from "../art/index.js";
import { h } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";
import { changeSettings } from "../shell/settings.js";
import { knock } from "./claims.js";
import { fieldForm, nameProps } from "./field.js";
import { serverOffer } from "./offer.js";
import { button, confirmFirst, follow, openLastingSheet, refill } from "./parts.js";
import { levelName, nameOf, ownSeats, portrait, seatFace, seating, seatWithId } from "./seats.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { Seat, State } from "../shell/protocol.js" */

/**
 * @param {State} state
 * @param {Seat} seat
 */
export function hasActions({ you, game }, seat) {
  return !seat.bot || (you.host && !game);
}

/**
 * @param {Connection} connection
 * @param {Seat} opened
 */
export async function openSeat(connection, { id, name, bot }) {
  const bots = bot ? (await serverOffer()).bots : [];
  openLastingSheet(
    "seat",
    () => t("social.seat"),
    ({ close, signal }) => {
      const face = h("div", { class: "social-seat" });
      const choices = h("div", { class: "stack" });
      /** @param {string} typed */
      const onsubmit = async (typed) => {
        await connection.command({ type: "rename", seat_id: id, name: typed });
        if (!connection.state?.you.shared) changeSettings({ name: typed.trim() });
        close();
      };
      const props = nameProps(name ?? "");
      const renaming = fieldForm({
        label: "social.name",
        action: "social.rename",
        props,
        onsubmit,
        signal,
      }).element;
      follow(connection, signal, (state) => {
        const seat = seatWithId(state, id);
        if (!seat) return close();
        renaming.hidden = !ownSeats(state).includes(seat);
        refill(face, seating(state), () => seatFace(state, seat));
        refill(choices, seating(state), () => [
          seat.bot && !state.game && levelChoice(connection, seat, bots),
          mayPickWonder(state, seat) && wonderChoice(connection, state, seat),
          actions(connection, state, seat, close),
        ]);
      });
      return [face, renaming, choices];
    },
  );
}

/**
 * @param {State} state
 * @param {Seat} seat
 */
function mayPickWonder(state, seat) {
  const { wonders } = state.table.settings;
  if (state.game || wonders === "random") return false;
  return state.you.host || (wonders === "pick" && ownSeats(state).includes(seat));
}

/**
 * @param {string} label
 * @param {{key: string, face: Child, chosen: boolean, taken?: boolean, choose: () => Promise<void>}[]} options
 */
function tiles(label, options) {
  const buttons = options.map(({ key, face, chosen, taken, choose }) =>
    h(
      "button",
      { "aria-pressed": chosen, disabled: taken, "data-key": key, onclick: busyWhile(choose) },
      face,
    ),
  );
  return h("fieldset", { class: "social-tiles" }, h("legend", null, label), h("div", null, buttons));
}

/**
 * @param {Connection} connection
 * @param {Seat} seat
 * @param {string[]} bots
 */
function levelChoice(connection, seat, bots) {
  const options = bots.map((bot) => ({
    key: `level-${bot}`,
    face: [portrait({ ...seat, bot, wonder: null }), levelName(bot)],
    chosen: bot === seat.bot,
    choose: () => connection.command({ type: "set_bot", seat_id: seat.id, bot }),
  }));
  return tiles(t("social.level"), options);
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {Seat} seat
 */
export function wonderChoice(connection, { table }, seat) {
  const options = [...Object.keys(figures.wonders), null].map((wonder) => ({
    key: `wonder-${wonder ?? "random"}`,
    face: wonder
      ? [wonderEmblem(wonder), t(`wonder.${wonder}`)]
      : [glyph("dice"), t("social.wonders.random")],
    chosen: wonder === seat.wonder,
    taken: wonder !== null && table.seats.some((other) => other !== seat && other.wonder === wonder),
    choose: () => connection.command({ type: "wonder", seat_id: seat.id, wonder }),
  }));
  return tiles(t("social.pick_wonder"), options);
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {Seat} seat
 * @param {() => void} close
 */
function actions(connection, state, seat, close) {
  const { you, table, game } = state;
  const own = ownSeats(state).includes(seat);
  const held = !seat.bot && !seat.vacant;
  const params = { name: nameOf(state, seat) };
  /** @type {(type: string, fields?: object) => () => Promise<void>} */
  const command = (type, fields) => () =>
    connection.command({ type, seat_id: seat.id, ...fields }).then(close);
  const mayCover = table.status === "playing" && held && (own || (you.host && !seat.connected));
  const uncover = own ? "social.cover.take_back" : "social.cover.stop";
  const removal = game ? "social.vacate" : "social.remove";
  const remove = seat.bot || own ? command("remove") : () => confirmFirst(removal, command("remove"), params);
  const claim = () => knock(connection, "claims", { seat_id: seat.id }).then(close);
  return [
    mayCover &&
      button(seat.covered ? uncover : "social.cover.start", "bot", command("cover", { on: !seat.covered })),
    !own && !seat.bot && button(seat.vacant ? "social.claim.vacant" : "social.claim.ask", "person", claim),
    you.host &&
      held &&
      !own &&
      button("social.make_host", "crown", () => confirmFirst("social.make_host", command("host"), params)),
    you.host && (game ? held && !own : true) && button(removal, "trash", remove),
  ];
}
