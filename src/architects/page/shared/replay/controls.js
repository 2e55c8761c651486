/** The replay's controls (play, pause, step buttons and a slider), and the link back to the game's table. */

import { menuItem } from "../../board/menu.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { iconButton, linkButton } from "../../ui/controls.js";
import { go } from "../../ui/router.js";
import "./replay.css";

/** @param {import("./viewer.js").Viewer} viewer */
export function replayControls(viewer) {
  const { stop, last } = viewer;
  const toggle = viewer.playing ? "pause" : "play";
  const slider = h("input", {
    type: "range",
    max: last,
    value: stop,
    "data-key": "slider",
    "aria-label": t("replay.slider"),
    "aria-valuetext": viewer.words,
    oninput: (/** @type {any} */ event) => viewer.go(event.target.valueAsNumber),
  });
  return h(
    "div",
    { class: "dock-bar replay-controls" },
    iconButton(toggle, t(`replay.${toggle}`), () => viewer.togglePlaying(), { "data-key": "play" }),
    iconButton("first", t("replay.first"), () => viewer.go(0)),
    iconButton("prev", t("replay.previous"), () => viewer.go(stop - 1)),
    slider,
    h("span", { "aria-hidden": true }, `${stop} / ${last}`),
    iconButton("next", t("replay.next"), () => viewer.go(stop + 1, true)),
    iconButton("last", t("replay.last"), () => viewer.go(last)),
  );
}

/** @param {import("./stored-game.js").StoredGame} game */
export const tableLink = ({ table }) =>
  table && linkButton("replay.to_table", "people", `/t/${table}`, "", { "data-key": "table" });

/** @param {import("./stored-game.js").StoredGame} game */
export const tableMenuItem = ({ table }) =>
  table !== null && menuItem("table", "prev", "replay.to_table", () => go(`/t/${table}`));
