/** Badges and a banner that show who is away, replaced by a bot, or watching. The banner offers actions. */

import { h, redraw } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { button } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { absence, nameOf, otherPeople, ownSeats } from "../seats.js";
import { askBeforeCover, cover } from "./bot-cover.js";
import { calledOffLine } from "./called-off.js";
import { chooseOwnSeat, claimReminder } from "./claims.js";
import { duration } from "./table-settings.js";
import { nextGameButton, ownPlaceInWords } from "./waiting-list.js";
import "./on-board.css";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { Seat, TableState } from "../../../kit/server/protocol.js" */
/** @import { LiveTable } from "../../../shared/live-table.js" */
/** @import { TablePart } from "../seats.js" */

/** How long a player must be away before the banner says so. A reload takes less. */
const MISSED_AFTER_MS = 2500;

/** @param {LiveTable} table */
export function markAbsences({ board, connection }) {
  board.extend({ seatBadge: (place) => connection.state && absenceBadge(connection.state.table, place) });
}

/** @type {(table: TableState["table"], place: number) => Child} */
export function absenceBadge(table, place) {
  const away = table.seats[place] && absence(table, table.seats[place]);
  if (!away) return null;
  const words = t(`seat.tag.${away.kind}`);
  const naming = { role: "img", "aria-label": words, title: words };
  return h("span", { class: "disc absence-badge", "data-absence": away.kind, ...naming }, glyph(away.icon));
}

/** @param {LiveTable} table */
export function showBanner({ board, connection, signal }) {
  /** @type {Seat | undefined} The seat that the game is waiting for, while its player is away. */
  let awaited;
  let missed = false;
  let timer = 0;
  /** @param {TableState} state */
  const follow = ({ table, game }) => {
    const seat = table.seats[game?.view.to_move ?? -1];
    const away = seat && absence(table, seat)?.kind === "away" ? seat : undefined;
    if (away?.id === awaited?.id) return;
    [awaited, missed] = [away, false];
    clearTimeout(timer);
    timer = setTimeout(() => {
      missed = true;
      redraw();
    }, MISSED_AFTER_MS);
  };
  connection.on("state", follow, signal);
  if (connection.state) follow(connection.state);

  const dock = () => {
    const { state } = connection;
    const line =
      state &&
      (calledOffLine(state) ||
        coverLine(connection, state) ||
        claimReminder(connection, state) ||
        watchingLine(connection, state) ||
        (missed && awaited && awayLine(connection, state, awaited)));
    return line && h("div", { class: "line table-banner paper" }, line);
  };
  board.extend({ dock });
}

/** @type {TablePart} */
function coverLine(connection, state) {
  const covered = ownSeats(state).filter((seat) => seat.covered);
  if (covered.length === 0 || state.table.status !== "playing") return null;
  const names = covered.map((seat) => nameOf(state, seat));
  return [
    h("p", null, t(state.you.shared ? "cover.named" : "cover.yours", { names })),
    button("cover.take_back", null, () => cover(connection, covered, false), "primary"),
  ];
}

/** @type {TablePart} */
function watchingLine(connection, state) {
  if (state.you.seats.length > 0 || state.you.host) return null;
  const place = ownPlaceInWords(state);
  const mayReclaim = !place && otherPeople(state).length > 0;
  return [
    h("p", null, place ?? t("seat.watching")),
    nextGameButton(connection, state),
    mayReclaim && button("reclaim.start", null, () => chooseOwnSeat(connection)),
  ];
}

/** @type {(connection: Connection, state: TableState, seat: Seat) => Child} */
function awayLine(connection, state, seat) {
  const { cover_after } = state.table.settings;
  const params = { name: nameOf(state, seat), time: duration(cover_after) };
  return [
    h("p", null, t(cover_after ? "cover.away.until" : "cover.away", params)),
    state.you.host && button("cover.start", null, () => askBeforeCover(connection, seat)),
  ];
}
