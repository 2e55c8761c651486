/** The TV before a game: a QR code to scan from across the room, and who has sat down. */

import { heroArt } from "../../../art/hero.js";
import { h } from "../../../kit/drawing/draw.js";
import { MOST_SEATS } from "../../../kit/game-data.js";
import { t } from "../../../kit/i18n.js";
import { ruleSetOf } from "../../../shared/rule-choices.js";
import { tvTools } from "../../../shared/tv.js";
import { languageButton } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { inviteCard } from "../multiplayer/invite-card.js";
import { standingsGrid } from "../multiplayer/standings.js";
import { duration } from "../multiplayer/table-settings.js";
import { seatFace } from "../seats.js";
import "./lobby.css";

const STANDINGS_SHOWN = 10;

/**
 * @param {import("../../../kit/server/connection.js").Connection} connection
 * @param {import("../../../kit/server/protocol.js").TableState} state
 */
export function tvLobby(connection, state) {
  const places = Array.from({ length: MOST_SEATS }, (_, place) => {
    const seat = state.table.seats[place];
    if (!seat) return h("li", { class: "tv-free" }, t("tv.free"));
    return h("li", null, h("div", { class: "seat-row" }, seatFace(state, seat)));
  });
  // Show only the leaders: the standings list everyone who ever played here, and a TV cannot scroll.
  const leaders = state.table.standings.slice(0, STANDINGS_SHOWN);
  const invite = [h("h2", null, t("lobby.invite")), inviteCard(connection, { tools: false })];
  return h(
    "div",
    { class: "stack tv-scenery tv-lobby" },
    heroArt(),
    h("header", null, h("h1", null, t("app.game")), languageButton(), tvTools(connection.online)),
    h("section", { class: "panel tv-invite" }, invite),
    h(
      "section",
      { class: "panel tv-seats" },
      h("h2", null, t("lobby.seats")),
      h("div", { class: "tv-lists" }, h("ol", { class: "seat-list" }, places), standingsGrid(state, leaders)),
      tableFacts(state),
    ),
  );
}

/** @param {import("../../../kit/server/protocol.js").TableState} state */
function tableFacts({ table: { settings } }) {
  /** @type {(icon: string, words: string) => Child} */
  const fact = (icon, words) => h("li", { "data-fact": icon }, glyph(icon), words);
  return h(
    "ul",
    { class: "tv-facts" },
    fact("book", t(`rules.${ruleSetOf(settings.rules)}`)),
    settings.clock && fact("clock", t("tv.clock", { time: duration(settings.clock) })),
    settings.days && fact("clock", t("tv.clock", { time: t("clock.days", { count: settings.days }) })),
    settings.hints && fact("hint", t("tv.hints")),
  );
}
