/** Adds the multiplayer features in this folder to a live game's board, with their buttons and menu items. */

import { menuItem } from "../../../board/menu.js";
import { IS_POCKET } from "../../../kit/constants.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { busyWhile, iconButton } from "../../../ui/controls.js";
import { otherPeople, ownSeats } from "../seats.js";
import { cover } from "./bot-cover.js";
import { warnWhenCalledOff } from "./called-off.js";
import { followClaims } from "./claims.js";
import { inviteCard } from "./invite-card.js";
import { markAbsences, showBanner } from "./presence.js";
import { chooseReaction, showReactions } from "./reactions.js";
import { offerRematch } from "./rematch.js";
import { leaveButtons, seatList, watchers } from "./seat-list.js";
import { standingsGrid } from "./standings.js";
import { tableOptions } from "./table-settings.js";
import { openTableSheet } from "./table-sheet.js";
import { showClock } from "./turn-clock.js";
import { waitingList } from "./waiting-list.js";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */
/** @import { TablePart } from "../seats.js" */

/** @param {import("../../../shared/live-table.js").LiveTable} table */
export function addMultiplayer(table) {
  const { board, connection, signal } = table;
  followClaims(connection, signal);
  markAbsences(table);
  showBanner(table);
  warnWhenCalledOff(table);
  showClock(table);
  showReactions(table);
  offerRematch(table);
  board.extend({
    tools: () => connection.state && tools(connection, connection.state),
    menu: () => (connection.state ? menu(connection, connection.state) : []),
  });
}

/** @type {TablePart} */
function tools(connection, state) {
  const react = busyWhile(() => chooseReaction(connection));
  return (
    otherPeople(state).length > 0 && [
      iconButton("people", t("players.title"), () => openPlayers(connection), {
        class: "icon-button players-button",
      }),
      state.you.seats.length > 0 && iconButton("smile", t("reactions.title"), react),
    ]
  );
}

/**
 * @param {Connection} connection
 * @param {TableState} state
 */
function menu(connection, state) {
  const { table, you } = state;
  const company = otherPeople(state).length + table.waiting.length > 0;
  const alone = !company && you.seats.length === 1;
  const [seat] = ownSeats(state);
  const mayRest = company && table.status === "playing" && !you.shared && seat && !seat.covered;
  const openOptions = () =>
    openTableSheet(connection, "options.title", (state) => tableOptions(connection, state));
  const openInvite = () => openTableSheet(connection, "invite.title", () => inviteCard(connection));
  return [
    !alone && menuItem("players", "people", "players.title", () => openPlayers(connection)),
    !alone && menuItem("options", "settings", "options.title", openOptions),
    mayRest && menuItem("cover", "bot", "cover.me", () => cover(connection, [seat], true)),
    !IS_POCKET && !alone && menuItem("invite", "tv", "invite.title", openInvite),
    !IS_POCKET &&
      seat &&
      !table.solo &&
      menuItem("switching", "qr", "switching.title", () => openSwitching(connection)),
  ];
}

/** @param {Connection} connection */
function openPlayers(connection) {
  openTableSheet(connection, "players.title", (state) => [
    seatList(connection, state),
    waitingList(connection, state),
    watchers(state),
    standingsGrid(state),
    leaveButtons(connection, state),
  ]);
}

/**
 * Opens a dialog on how to switch devices. The dialog closes when the new device asks for the seat.
 * @param {Connection} connection
 */
function openSwitching(connection) {
  openTableSheet(connection, "switching.title", ({ table }) => {
    const how = h("p", null, t("switching.how", { button: t("reclaim.start") }));
    return table.claims.length > 0 ? null : [how, inviteCard(connection, { tools: false })];
  });
}
