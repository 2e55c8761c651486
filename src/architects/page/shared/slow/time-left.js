/** The pill that says how long a slow game's turn may still take. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { glyph } from "../../ui/glyph.js";
import { isRunningOut, roughly } from "./durations.js";
import "./time-left.css";

/** @type {(seconds: number, isOwnTurn: boolean) => Child} */
export function timeLeftPill(seconds, isOwnTurn) {
  const isUrgent = isOwnTurn && isRunningOut(seconds);
  const props = { class: "pill time-left", "data-part": "time-left", "data-urgent": isUrgent };
  return h("span", props, glyph("clock"), t("time_left.left", { time: roughly(seconds) }));
}
