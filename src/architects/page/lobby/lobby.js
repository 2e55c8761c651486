/** A table before its game: the invitation, the seats, the settings and the start. */

import { css, fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { announce, toast } from "../shell/notices.js";
import { page } from "../shell/page.js";
import { setTitle } from "../shell/router.js";
import { sound } from "../shell/sound.js";
import { claimReminder, followClaims, pendingClaims } from "../social/claims.js";
import { inviteCard } from "../social/invite.js";
import { tableOptions } from "../social/options.js";
import { button, confirmFirst, follow, refill } from "../social/parts.js";
import { roster, watchers, waysOut } from "../social/roster.js";
import { nameOf, seating, seatWithId } from "../social/seats.js";
import { standingsTable } from "../social/standings.js";
import { FEWEST_SEATS, MOST_SEATS, openAnotherPlayer, welcome } from "./welcome.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { State } from "../shell/protocol.js" */

await css(import.meta.url, "lobby.css");

/**
 * @param {HTMLElement} root
 * @param {{connection: Connection, signal: AbortSignal}} visit
 */
export function show(root, { connection, signal }) {
  const frame = page("");
  const notice = h("div", { class: "social-banner paper lobby-notice" });
  const seats = h("section", { class: "panel stack lobby-seats" });
  const standings = h("section", { class: "panel lobby-standings" });
  const start = h("div", { class: "lobby-start" });
  const out = h("div", { class: "social-buttons lobby-out" });
  const [inviteTitle, optionsTitle] = [h("h2"), h("h2")];
  const greeting = welcome(connection, signal);
  const columns = h(
    "div",
    { class: "lobby-columns" },
    h(
      "div",
      null,
      h("section", { class: "panel stack lobby-invite" }, inviteTitle, inviteCard(connection, signal)),
      standings,
    ),
    h("div", null, greeting.element, seats),
    h(
      "div",
      null,
      h("section", { class: "panel stack lobby-options" }, optionsTitle, tableOptions(connection, signal)),
      out,
    ),
  );
  const bar = /** @type {Element} */ (frame.firstElementChild);
  frame.append(notice, columns, start);
  frame.classList.add("lobby");
  fill(root, frame);

  const redraw = follow(connection, signal, (state) => {
    const { table, you } = state;
    const title = table.round ? t("lobby.title.round", { number: table.round + 1 }) : t("lobby.title");
    setTitle(title);
    frame.toggleAttribute("data-host", you.host);
    inviteTitle.textContent = t("lobby.invite");
    optionsTitle.textContent = t("social.options");
    refill(bar, title, () => [...(page(title).firstElementChild?.children ?? [])]);
    refill(notice, [connection.online, pendingClaims(state)], () =>
      connection.online
        ? claimReminder(connection, state)
        : h("p", { role: "alert" }, glyph("offline"), t("lobby.offline")),
    );
    refill(seats, [seating(state), table.watchers], () => seatList(connection, state));
    refill(standings, [table.standings, table.seats], () => standingsTable(state));
    refill(start, [you, table.seats.length], () => you.host && startButton(connection, state));
    refill(out, you, () => waysOut(connection, state));
  });
  connection.on("online", redraw, signal);
  followClaims(connection, signal);
  tellOfArrivals(connection, signal);
  greeting.focus();
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function seatList(connection, state) {
  const { seats } = state.table;
  const { host } = state.you;
  const hasRoom = seats.length < MOST_SEATS;
  const bot = seats.findLast((seat) => seat.bot)?.bot ?? "normal";
  const additions = [
    host && button("lobby.add_bot", "bot", () => connection.command({ type: "add_bot", bot })),
    state.you.seats.length > 0 && button("lobby.add_player", "person", () => openAnotherPlayer(connection)),
  ];
  const count = h("small", null, t("lobby.seats.count", { taken: seats.length, most: MOST_SEATS }));
  return [
    h("div", { class: "lobby-heading" }, h("h2", null, t("lobby.seats")), watchers(state), count),
    seats.length > 0 ? roster(connection, state) : h("p", { class: "lobby-empty" }, t("lobby.seats.empty")),
    seats.length > 1 && h("small", { class: "muted" }, t(host ? "lobby.order.host" : "lobby.order")),
    hasRoom && h("div", { class: "social-buttons" }, additions),
  ];
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function startButton(connection, { table, you }) {
  const start = () => connection.command({ type: "start" });
  // A host who forgot to sit down would have to watch the whole game.
  const action = you.seats.length || table.round ? start : () => confirmFirst("lobby.start_unseated", start);
  const starter = button("lobby.start", "play", action, "primary large");
  starter.disabled = table.seats.length < FEWEST_SEATS;
  return [starter, starter.disabled && h("small", null, t("table.too_few", { fewest: FEWEST_SEATS }))];
}

/**
 * @param {Connection} connection
 * @param {AbortSignal} signal
 */
function tellOfArrivals(connection, signal) {
  let before = connection.state;
  follow(connection, signal, (state) => {
    const arrivals = state.table.seats.filter((seat) => before && !seat.bot && !seatWithId(before, seat.id));
    if (state.you.host && !before?.you.host) toast(t("social.now_host"));
    before = state;
    if (arrivals.length === 0) return;
    sound("pop");
    announce(t("lobby.arrived", { names: arrivals.map((seat) => nameOf(state, seat)) }));
  });
}
