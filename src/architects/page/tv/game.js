/** The TV during a game: the board, with the way in and the table's leaders beneath it. */

import { Board } from "../board/board.js";
import { showClock } from "../multiplayer/clock.js";
import { inviteCard } from "../multiplayer/invite.js";
import { markAbsences } from "../multiplayer/presence.js";
import { showReactions } from "../multiplayer/reactions.js";
import { ranked, standingsTable } from "../multiplayer/standings.js";
import { h, mount } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { tableFacts, tvTools } from "./status.js";

/** @import { State } from "../shell/protocol.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/connection.js").Connection} connection
 * @param {State} first
 * @param {AbortSignal} signal
 */
export function showGame(root, connection, first, signal) {
  const board = new Board();
  const table = { board, connection, signal };
  // The standings change with the last move, which the board may not have shown yet.
  let shown = first;
  board.addEventListener("settled", () => (shown = connection.state ?? shown), { signal });
  /** @param {State} state */
  const follow = (state) => {
    if (!state.game) return;
    const { id, view, outlook } = state.game;
    if (!view.is_over) shown = state;
    board.show({ game: id, view, outlook, log: connection.log, seats: state.table.seats, you: [] });
  };

  board.classList.add("tv-board");
  markAbsences(table);
  showClock(table);
  showReactions(table);
  board.extend({
    tools: () => tvTools(connection),
    dock: () =>
      h(
        "div",
        { class: "tv-strip" },
        inviteCard(connection, { tools: false }),
        h("div", { class: "tv-summary" }, tableFacts(shown), leaders(shown)),
      ),
    finaleNotes: () => connection.state && standingsTable(connection.state),
  });
  connection.on("state", follow, signal);
  mount(root, () => board, signal);
  follow(first);
}

/** @param {State} state */
function leaders(state) {
  const rows = ranked(state)
    .filter(({ wins }) => wins > 0)
    .map(({ name, wins }) =>
      h("li", null, h("bdi", null, name), h("b", null, t("tv.wins", { count: wins }))),
    );
  return rows.length > 0 && h("ol", { class: "tv-leaders", "aria-label": t("standings.title") }, rows);
}
