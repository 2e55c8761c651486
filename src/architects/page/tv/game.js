/** The TV during a game: the shared table, with the way in and the evening's standings beneath it. */

import { Board } from "../board/board.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { showClock } from "../social/clock.js";
import { inviteCard } from "../social/invite.js";
import { follow, refill } from "../social/parts.js";
import { markAbsences } from "../social/presence.js";
import { showReactions } from "../social/reactions.js";
import { ranked, standingsTable } from "../social/standings.js";
import { fullScreenButton, offlineMark, tableFacts } from "./parts.js";

/** @import { State } from "../shell/protocol.js" */

/**
 * @param {import("../shell/connection.js").Connection} connection
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function showGame(connection, signal) {
  const board = new Board();
  const table = { board, connection, signal };
  const evening = h("div", { class: "tv-evening" });
  const tools = h("span");
  board.classList.add("tv-board");
  board.tools.append(offlineMark(connection, signal), tools);
  board.dock.append(
    h("div", { class: "tv-strip" }, inviteCard(connection, signal, { tools: false }), evening),
  );
  board.finaleNotes.push(() => connection.state && standingsTable(connection.state));
  markAbsences(table);
  showClock(table);
  showReactions(table);

  const drawEvening = () => {
    const { state } = connection;
    // The standings change with the last move, which the board may not have shown yet.
    if (!state || board.dataset.state === "animating") return;
    const { standings, settings, seats } = state.table;
    refill(evening, [standings, settings, seats], () => [tableFacts(state), leaders(state)]);
  };
  board.addEventListener("settled", drawEvening, { signal });
  follow(connection, signal, ({ game, table: { seats } }) => {
    if (!game) return;
    const { id, view, outlook } = game;
    board.show({ game: id, view, outlook, log: connection.log, seats, you: [] });
    refill(tools, [], fullScreenButton);
    drawEvening();
  });
  return board;
}

/** @param {State} state */
function leaders(state) {
  const rows = ranked(state)
    .filter(({ wins }) => wins > 0)
    .map(({ name, wins }) =>
      h("li", null, h("bdi", null, name), h("b", null, t("tv.wins", { count: wins }))),
    );
  return rows.length > 0 && h("ol", { class: "tv-leaders", "aria-label": t("social.standings.title") }, rows);
}
