/** What a slow game adds to the board: the time left, the recap, the next waiting game, and the rematch. */

import { menuItem } from "../../../board/menu.js";
import { h, redraw } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { currentPlayer, offerName } from "../../../kit/server/players.js";
import { every } from "../../../kit/timing.js";
import { followOwnTables } from "../../../shared/own-tables.js";
import { TICK_MS } from "../../../shared/slow/durations.js";
import { timeLeftPill } from "../../../shared/slow/time-left.js";
import { noteResultSeen, waitingTurns } from "../../../shared/table-order.js";
import { button } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { ownSeats } from "../seats.js";
import { explainAfterFirstMove, openAbout } from "./about.js";
import { missedTurnNumbers } from "./missed-turns.js";
import { Recap } from "./recap.js";
import { rematchVote } from "./rematch-vote.js";
import "../../../board/layout.css";
import "./slow.css";

/** @import { Scene } from "../../../board/types.js" */
/** @import { LiveTable } from "../../../shared/live-table.js" */

/** @type {(table: LiveTable) => LiveTable} */
export function addSlowGame(table) {
  const { board, connection, signal } = table;
  const [recap, nextGame, elapsed] = [new Recap(table), nextGameLink(table), stopwatch(table)];
  explainAfterFirstMove(table);
  noteResults(table);
  nameAfterSeat(table);
  every(TICK_MS, redraw, signal);

  /** @param {Scene} scene */
  const barContent = ({ view, you }) => {
    if (recap.isPlaying)
      return [
        h("p", null, t("over_days.recap.playing")),
        button("over_days.recap.skip", "last", () => recap.skip()),
      ];
    if (view.is_over) return nextGame("primary");
    const { clock, table: { paused = false } = {} } = connection.state ?? {};
    const isYours = view.to_move !== null && you.includes(view.to_move);
    const again = recap.hasNews && button("over_days.recap.again", "log", () => recap.open());
    const mayClose = you.length > 0 && h("p", null, t("over_days.may_close"));
    return [
      paused ? h("p", null, t("over_days.paused")) : clock && timeLeftPill(clock.left - elapsed(), isYours),
      isYours ? again : nextGame("primary") || mayClose,
    ];
  };
  board.extend({
    dock(scene) {
      const content = barContent(scene);
      return content && h("div", { class: "dock-bar slow-bar" }, content);
    },
    menu: () => [
      recap.hasNews && menuItem("recap", "log", "over_days.recap.again", () => recap.open()),
      menuItem("slow", "clock", "over_days.how", () => openAbout(connection)),
    ],
    finaleActions: () => [
      connection.state && rematchVote(connection, connection.state, elapsed()),
      nextGame(),
    ],
    lastWord: missedNote,
  });
  return table;
}

/** Whoever was given their seat on a new device has no name yet, which signing in needs. @param {LiveTable} table */
function nameAfterSeat({ connection, signal }) {
  const offer = () => {
    const [seat, ...others] = connection.state ? ownSeats(connection.state) : [];
    if (seat?.name && others.length === 0) offerName(seat.name);
  };
  connection.on("state", offer, signal);
  offer();
}

/** The home page leads with a finished game until it has been looked at. @param {LiveTable} table */
function noteResults({ connection, signal }) {
  const note = () => {
    const game = connection.state?.game;
    if (game && !document.hidden) noteResultSeen(connection.table, game.view.is_over ? game.step : null);
  };
  connection.on("state", note, signal);
  document.addEventListener("visibilitychange", note, { signal });
  note();
}

/** Returns a function that gives the seconds since the table's latest state came. @param {LiveTable} table */
function stopwatch({ connection, signal }) {
  let arrivedAt = Date.now(); // `performance.now()` stops while a phone sleeps.
  connection.on("state", () => (arrivedAt = Date.now()), signal);
  return () => (Date.now() - arrivedAt) / 1000;
}

/** Returns the draw function of the link to the most urgent of the player's other turns. @param {LiveTable} table */
function nextGameLink({ connection, signal }) {
  const own = currentPlayer() && followOwnTables(signal);
  return (look = "") => {
    const others = waitingTurns(own?.document?.tables ?? []).filter(({ id }) => id !== connection.table);
    if (others.length === 0) return null;
    const props = { class: `button ${look}`, href: `/t/${others[0].id}`, "data-key": "next-table" };
    return h("a", props, t("over_days.next_game", { count: others.length }), glyph("next"));
  };
}

/** @param {Scene} scene */
function missedNote({ log, missed = [], nameOf }) {
  return [...missedTurnNumbers(log, missed)].map(([seat, turns]) => {
    const words = t("over_days.missed", { name: nameOf(seat), turns, count: turns.length });
    return h("p", { class: "missed-note", "data-part": "missed" }, glyph("bot"), " ", words);
  });
}
