/** The talk on a TV: the step's title, a big picture, a caption, and perhaps the teacher's line. */

import { mayAnimate } from "../../../board/animation/motion.js";
import { h, redraw } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { isShortcut } from "../../../kit/keyboard.js";
import { changeSettings, settings } from "../../../kit/settings.js";
import { recall, remember } from "../../../kit/storage.js";
import { stayAwake, tvTools } from "../../../shared/tv.js";
import { toggle } from "../../../ui/controls.js";
import { mountTitled } from "../../../ui/router.js";
import { toastFailure } from "../../../ui/toast.js";
import { backToEvening } from "../at-evening.js";
import { Classroom } from "../classroom.js";
import { followKeys, stepButtons } from "../driving.js";
import { menuButton, progressBar } from "../menu.js";
import { Playback } from "./playback.js";
import { entering } from "./scenes/entering.js";
import { drawScene } from "./scenes/index.js";
import "./frame.css";

/** A tap on this much of the picture's left side goes back. */
const BACK_SHARE = 0.25;

/** @type {import("../../../ui/router.js").Screen} */
export async function show(root, { params, signal }) {
  const classroom = await Classroom.enter(params.id, signal, "tv");
  if (signal.aborted) return;
  const playback = new Playback(root, signal);
  const follow = () => {
    const { is_over: isOver, evening, slide, showing } = classroom.page;
    if (isOver && evening) backToEvening(classroom.page, "tv");
    else playback.follow(slide, showing);
  };
  classroom.feed.on("change", follow);
  follow();
  mountTitled(root, "classroom.title", () => frame(classroom, playback), signal);
  followKeys(classroom, signal);
  /** @param {KeyboardEvent} event */
  const onKey = (event) =>
    event.key.toLowerCase() === "n" && isShortcut(event) && showLines(!showsLines(classroom));
  addEventListener("keydown", onKey, { signal });
  stayAwake(signal);
}

/** By default, the TV shows the lines until a phone is paired. @param {Classroom} classroom */
const showsLines = ({ page }) => recall("teachersLines", page.is_teacher && !page.is_paired);

/** @param {boolean} shown */
function showLines(shown) {
  remember("teachersLines", shown);
  redraw();
}

/** @type {(classroom: Classroom, playback: Playback) => Child} */
function frame(classroom, playback) {
  const { page, place, topic, feed } = classroom;
  const head = [
    h("h1", null, h("b", { class: "disc" }, place + 1), topic),
    progressBar(classroom),
    page.is_teacher && stepButtons(classroom),
    menuButton(classroom, "tv", () => options(classroom)),
    tvTools(feed.online),
  ];
  /** @param {MouseEvent} event */
  const onclick = ({ target, clientX }) => {
    if (!page.is_teacher || /** @type {Element} */ (target).closest("a, button, .invite")) return;
    classroom.step(clientX < innerWidth * BACK_SHARE ? -1 : 1).catch(toastFailure);
  };
  const { scene, name } = page.slide;
  const canvas = { class: "talk-canvas", key: page.showing, "data-scene": scene };
  const words = [
    h("h2", { ...entering(0, "talk-caption"), key: page.showing }, h("span", null, classroom.caption)),
    h("p", { class: showsLines(classroom) ? "talk-line" : "unseen" }, classroom.line),
  ];
  const isTallied = page.tally !== null && page.answered > 0;
  const marks = { "data-slide": name, "data-playing": playback.isPlaying, "data-tallied": isTallied };
  return h(
    "div",
    { class: "tv-room talk", ...marks, style: { "--motion": Number(mayAnimate()) } },
    h("header", { class: "line tv-head" }, head),
    h(
      "div",
      { class: "talk-stage", "data-question": page.showing, onclick },
      h("div", canvas, drawScene(classroom, playback.moment)),
      h("p", { class: "talk-turn-hint" }, t("classroom.sideways")),
      playback.sky,
    ),
    h("div", { class: "talk-words", "aria-live": "polite" }, words),
  );
}

/** @param {Classroom} classroom */
const options = (classroom) => [
  toggle({
    name: "lines",
    label: t("classroom.show_lines"),
    value: showsLines(classroom),
    onchange: showLines,
  }),
  toggle({
    name: "sound",
    label: t("classroom.sound"),
    value: settings.sound,
    onchange: (sound) => changeSettings({ sound }),
  }),
  h("small", { class: "muted" }, t("classroom.keys")),
];
