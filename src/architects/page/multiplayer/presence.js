/** Who is away or covered: a mark on their seat, and a line under the table with what to do about it. */

import { h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { chooseOwnSeat, claimReminder, pendingClaims } from "./claims.js";
import { duration } from "./options.js";
import { button, follow, refill } from "./parts.js";
import { absence, nameOf, otherPeople, ownSeats, seating } from "./seats.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { Seat, State } from "../shell/protocol.js" */
/** @import { LiveTable } from "../table/extensions.js" */

/** A reload takes less than this, and is not worth telling the table about. */
const MISSED_AFTER_MS = 2500;

/** @param {LiveTable} table */
export function markAbsences({ board, connection, signal }) {
  board.seatBadges.push((place) => {
    const seat = connection.state?.table.seats[place];
    const away = seat && absence(seat);
    if (!away) return null;
    const words = t(`social.tag.${away.kind}`);
    const props = {
      class: "social-badge",
      "data-absence": away.kind,
      role: "img",
      "aria-label": words,
      title: words,
    };
    return h("span", props, glyph(away.icon));
  });
  let shown = "";
  follow(connection, signal, ({ table }) => {
    const absences = JSON.stringify(table.seats.map(absence));
    if (absences !== shown) board.redraw();
    shown = absences;
  });
}

/**
 * @param {Connection} connection
 * @param {Seat[]} seats
 * @param {boolean} on
 */
export function cover(connection, seats, on) {
  return Promise.all(seats.map(({ id }) => connection.command({ type: "cover", seat_id: id, on })));
}

/** @param {LiveTable} table */
export function showBanner({ board, connection, signal }) {
  const banner = h("div", { class: "social-banner paper" });
  /** @type {string | undefined} The seat that the game is waiting for, while its player is away. */
  let awaited;
  let missed = false;
  let timer = 0;
  board.dock.append(banner);
  const redraw = follow(connection, signal, (state) => {
    const seat = state.table.seats[state.game?.view.to_move ?? -1];
    const away = seat && absence(seat)?.kind === "away" ? seat : undefined;
    if (away?.id !== awaited) {
      clearTimeout(timer);
      [awaited, missed] = [away?.id, false];
      timer = setTimeout(() => {
        missed = true;
        redraw();
      }, MISSED_AFTER_MS);
    }
    const missing = missed ? away : undefined;
    const shown = [seating(state), pendingClaims(state), missing?.id, state.table.settings.cover_after];
    refill(
      banner,
      shown,
      () =>
        coverLine(connection, state) ??
        claimReminder(connection, state) ??
        watchingLine(connection, state) ??
        awayLine(connection, state, missing),
    );
  });
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function coverLine(connection, state) {
  const covered = ownSeats(state).filter((seat) => seat.covered);
  if (covered.length === 0 || state.table.status !== "playing") return null;
  const names = covered.map((seat) => nameOf(state, seat));
  return [
    h("p", null, t(state.you.shared ? "social.cover.named" : "social.cover.yours", { names })),
    button("social.cover.take_back", null, () => cover(connection, covered, false), "primary"),
  ];
}

/**
 * @param {Connection} connection
 * @param {State} state
 */
function watchingLine(connection, state) {
  if (state.you.seats.length > 0 || state.you.host) return null;
  const reclaim =
    otherPeople(state).length > 0 && button("social.claim.mine", null, () => chooseOwnSeat(connection));
  return [h("p", null, t("social.watching")), reclaim];
}

/**
 * @param {Connection} connection
 * @param {State} state
 * @param {Seat | undefined} seat
 */
function awayLine(connection, state, seat) {
  if (!seat) return null;
  const { cover_after } = state.table.settings;
  const params = { name: nameOf(state, seat), time: cover_after ? duration(cover_after) : "" };
  return [
    h("p", null, t(cover_after ? "social.away.until" : "social.away", params)),
    state.you.host && button("social.cover.start", null, () => cover(connection, [seat], true), "primary"),
  ];
}
