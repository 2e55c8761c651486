/** Family help (simple view, hints, head starts): shows who has which, and lets the host change it. */

import { menuItem } from "../../../board/menu.js";
import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { helpControls } from "../../../shared/family/help-controls.js";
import { helpBadges, helpWords } from "../../../shared/family/help-words.js";
import { button } from "../../../ui/controls.js";
import { toast, toastFailure } from "../../../ui/toast.js";
import { openTableSheet } from "../multiplayer/table-sheet.js";
import { seatFace } from "../seats.js";

/** @import { Connection } from "../../../kit/server/connection.js" */

/** @param {import("../../../shared/live-table.js").LiveTable} table */
export function showHelp({ board, connection, signal }) {
  const isFamily = () => connection.state?.table.family;
  const mayChange = () => connection.state?.you.host && !connection.state.table.evening;
  // At a teaching table, the evening has a menu item of its own for this.
  const hasMenuItem = () => (isFamily() || mayChange()) && !connection.state?.table.terms.teaching;
  let toldOf = "";
  const tellOfHeadStarts = () => {
    const { game, log, seats, nameOf } = board.scene;
    if (toldOf === game || log.some(({ type }) => type === "take")) return;
    toldOf = game;
    const lines = seats.flatMap(({ head_start }, seat) =>
      head_start ? t("family.has", { name: nameOf(seat), help: helpWords({ head_start }) }) : [],
    );
    if (lines.length > 0) toast(lines.join(t("sentence.separator")));
  };
  board.addEventListener("settled", tellOfHeadStarts, { signal });
  const toLobby = () => connection.command({ type: "rematch", lobby: true });
  board.extend({
    seatBadge: (seat, { seats }) => isFamily() && helpBadges(seats[seat]),
    menu: () => [hasMenuItem() && menuItem("family", "gift", "family.help", () => openHelp(connection))],
    finaleNotes: () => isFamily() && mayChange() && button("family.change_next", "settings", toLobby),
  });
}

/**
 * @param {Connection} connection
 * @param {string} [only] A seat's id, to show that seat alone.
 */
export function openHelp(connection, only) {
  openTableSheet(connection, "family.help", (state) => {
    const { table, you, game } = state;
    const rows = table.seats
      .filter(({ id, bot, head_start }) => (only ? id === only : !bot || head_start))
      .map((seat) => {
        /** @param {import("../../../shared/family/help-words.js").Help} help */
        const change = (help) => {
          // If the seat's hints match the table's setting, clear the seat's override.
          const own = help.hints === table.hints ? { hints: null } : help;
          return connection.command({ type: "help", seat_id: seat.id, ...own }).catch(toastFailure);
        };
        const controls = you.host && !seat.bot;
        const told = helpWords(controls ? { head_start: game && seat.head_start } : seat);
        return h(
          "section",
          { class: "help-seat", key: seat.id },
          h("div", { class: "seat-row" }, seatFace(state, seat)),
          controls && helpControls(seat.id, seat, change, { headStart: !game }),
          told.map((words) => h("p", null, words)),
        );
      });
    return rows.length > 0 ? [rows, h("p", { class: "muted" }, t("family.unrated.about"))] : null;
  });
}
