/** The turn clock. The server enforces the time limit; the page counts down from the server's last state. */

import { h, redraw } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { sound } from "../../../kit/sound.js";
import { announce, toast } from "../../../ui/toast.js";
import "./on-board.css";

/** @import { TableState } from "../../../kit/server/protocol.js" */

const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;
const MOST_SECONDS_SHOWN = 99;
/** A move with this little time left counts as a time-out, as the countdown may lag behind the server. */
const SLACK_SECONDS = 0.3;

/** @param {import("../../../shared/live-table.js").LiveTable} table */
export function showClock({ board, connection, signal }) {
  board.extend({ tools: turnClock(connection, signal, () => board.dataset.state === "sending") });
}

/**
 * Starts the countdown, keeps it in step with the server, and returns the function that draws it.
 * @param {import("../../../kit/server/connection.js").Connection} connection
 * @param {AbortSignal} signal
 * @param {() => boolean} [isSending] Whether this device is sending a move to the server.
 */
export function turnClock(connection, signal, isSending = () => false) {
  /** @type {{seconds: number, endsAt: number, yours: boolean, step: number | undefined} | null} */
  let running = null;
  let timer = 0;
  let left = -1;
  const exactlyLeft = () => Math.max(0, ((running?.endsAt ?? 0) - performance.now()) / 1000);

  const tick = () => {
    clearTimeout(timer);
    if (!running || signal.aborted) return;
    const exact = exactlyLeft();
    if (exact > 0) timer = setTimeout(tick, (exact % 1) * 1000);
    if (Math.ceil(exact) === left) return;
    left = Math.ceil(exact);
    if (running.yours && left === WARNING_SECONDS) announce(t("clock.left", { count: left }));
    if (running.yours && left <= TICKING_SECONDS) sound("tick");
    redraw();
  };
  /** @param {TableState} state */
  const set = ({ clock: anyClock, table, you, game }) => {
    const clock = table.settings.days ? null : anyClock; // A slow game has a bar of its own.
    const movedOn = running?.yours && running.step !== game?.step && !isSending();
    if (movedOn && exactlyLeft() <= SLACK_SECONDS) toast(t("clock.ran_out"));
    running = clock && {
      seconds: clock.seconds,
      endsAt: performance.now() + clock.left * 1000,
      yours: you.seats.includes(clock.seat),
      step: game?.step,
    };
    tick();
  };
  connection.on("state", set, signal);
  if (connection.state) set(connection.state);
  return () => running && connection.online && dial(left, running.seconds);
}

/** @type {(left: number, seconds: number) => Child} */
function dial(left, seconds) {
  const props = {
    class: "disc turn-clock",
    role: "timer",
    "aria-label": t("clock.left", { count: left }),
    "data-urgent": left <= WARNING_SECONDS,
    style: { "--left": Math.min(1, left / seconds) },
  };
  return h("span", props, h("b", null, left > MOST_SECONDS_SHOWN ? `${Math.ceil(left / 60)}′` : left));
}
