/** The TV before a game: a code to scan from across the room, and who has sat down. */

import { heroArt } from "../art/hero.js";
import { h } from "../shell/dom.js";
import { figures } from "../shell/figures.js";
import { t } from "../shell/i18n.js";
import { languageButton } from "../shell/page.js";
import { inviteCard } from "../social/invite.js";
import { follow, refill } from "../social/parts.js";
import { seatFace, seating } from "../social/seats.js";
import { standingsTable } from "../social/standings.js";
import { fullScreenButton, offlineMark, tableFacts } from "./parts.js";

/**
 * @param {import("../shell/connection.js").Connection} connection
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function showLobby(connection, signal) {
  const head = h("header");
  const scan = h("h2");
  const seats = h("section", { class: "panel tv-seats" });
  const offline = offlineMark(connection, signal);
  follow(connection, signal, (state) => {
    scan.textContent = t("lobby.invite");
    refill(head, [], () => [h("h1", null, t("app.game")), offline, languageButton(), fullScreenButton()]);
    refill(seats, [seating(state), state.table.settings, state.table.hints], () => [
      h("h2", null, t("lobby.seats")),
      h("div", { class: "tv-lists" }, seatList(state), standingsTable(state)),
      tableFacts(state),
    ]);
  });
  const invite = h(
    "section",
    { class: "panel tv-invite" },
    scan,
    inviteCard(connection, signal, { tools: false }),
  );
  return h("div", { class: "tv-lobby" }, heroArt(), head, invite, seats);
}

/** @param {import("../shell/protocol.js").State} state */
function seatList(state) {
  const places = Object.keys(figures.wonders).map((_, place) => {
    const seat = state.table.seats[place];
    if (!seat) return h("li", { class: "tv-free" }, t("tv.free"));
    return h("li", null, h("div", { class: "social-seat" }, seatFace(state, seat)));
  });
  return h("ol", { class: "social-seats" }, places);
}
