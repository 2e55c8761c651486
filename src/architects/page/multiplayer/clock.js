/** The turn clock. The server keeps the time; this only counts down from what it last said. */

import { h, setProps } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { announce, toast } from "../shell/notices.js";
import { sound } from "../shell/sound.js";

/** @import { State } from "../shell/protocol.js" */
/** @import { LiveTable } from "../table/extensions.js" */

const WARNING_SECONDS = 10;
const TICKING_SECONDS = 5;
const MOST_SECONDS_SHOWN = 99;
const TICK_MS = 200;
/** The state that the server's bot brings may come just before our own count reaches zero. */
const SLACK_SECONDS = 0.3;

/** @param {LiveTable} table */
export function showClock({ board, connection, signal }) {
  const figure = h("b");
  const dial = h("span", { class: "social-clock", role: "timer", hidden: true }, figure);
  /** @type {{seconds: number, endsAt: number, yours: boolean, step: number | undefined} | null} */
  let running = null;
  let timer = 0;
  let shown = -1;
  const secondsLeft = () => Math.max(0, ((running?.endsAt ?? 0) - performance.now()) / 1000);

  const tick = () => {
    clearTimeout(timer);
    dial.hidden = !running || !connection.online;
    if (!running || signal.aborted) return;
    timer = setTimeout(tick, TICK_MS);
    const left = Math.ceil(secondsLeft());
    dial.style.setProperty("--left", String(Math.min(1, secondsLeft() / running.seconds)));
    if (left === shown) return;
    shown = left;
    figure.textContent = left > MOST_SECONDS_SHOWN ? `${Math.ceil(left / 60)}′` : String(left);
    const words = t("social.clock.left", { count: left });
    setProps(dial, { "aria-label": words, "data-urgent": left <= WARNING_SECONDS });
    if (running.yours && left === WARNING_SECONDS) announce(words);
    if (running.yours && left <= TICKING_SECONDS) sound("tick");
  };
  /** @param {State} state */
  const set = ({ clock, you, game }) => {
    const movedOn = running?.yours && running.step !== game?.step && board.dataset.state !== "sending";
    if (movedOn && secondsLeft() <= SLACK_SECONDS) toast(t("social.clock.ran_out"));
    running = clock && {
      seconds: clock.seconds,
      endsAt: performance.now() + clock.left * 1000,
      yours: you.seats.includes(clock.seat),
      step: game?.step,
    };
    tick();
  };
  board.tools.prepend(dial);
  connection.on("state", set, signal);
  if (connection.state) set(connection.state);
}
