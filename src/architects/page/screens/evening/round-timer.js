/** A round's countdown, and the organiser's buttons that start, extend or cancel it. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { isOpen } from "../../shared/club/paired-tables.js";
import { buttonRow } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { glyph } from "../../ui/glyph.js";

/** @import { Evening } from "./evening.js" */

const URGENT_SECONDS = 120;
const EXTRA_SECONDS = 300;

/** @param {Evening} evening */
export function timeLeft({ secondsLeft: left, round, hasRounds }) {
  if (left === null || (hasRounds && !round?.tables.some(isOpen))) return null;
  const words =
    left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : t("evening.time_up");
  const props = { class: "pill round-timer", role: "timer", "data-urgent": left <= URGENT_SECONDS };
  return h("span", props, glyph("clock"), words);
}

/** @param {Evening} evening */
export function timerButtons(evening) {
  const set = (/** @type {number | null} */ seconds) => evening.command({ type: "timer", seconds });
  const running = evening.secondsLeft !== null;
  return buttonRow(
    button(running ? "console.more_time" : "console.last_minutes", "clock", () =>
      set((evening.secondsLeft ?? 0) + EXTRA_SECONDS),
    ),
    running && button("console.no_timer", null, () => set(null)),
  );
}
