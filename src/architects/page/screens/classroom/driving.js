/** How a teacher moves through the talk, on the TV or the remote: keys, a presenter's clicker, and buttons. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { isShortcut } from "../../kit/keyboard.js";
import { button } from "../../ui/controls.js";
import { toast, toastFailure } from "../../ui/toast.js";

/** @import { Classroom } from "./classroom.js" */

const DOUBLE_PRESS_MS = 300;
/** @type {Record<string, number>} A clicker sends the page keys, or else the arrows. */
const STEPS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
  r: 0,
  R: 0,
};

/** @type {(classroom: Classroom, signal: AbortSignal) => void} */
export function followKeys(classroom, signal) {
  let last = { key: "", at: 0 };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { key, timeStamp: at, target } = event;
    const isOnControl = target instanceof Element && target.matches("a, button");
    if (!isShortcut(event) || (isOnControl && [" ", "Enter"].includes(key))) return;
    const topic = /^\d$/.test(key) ? classroom.page.topics[Number(key) - 1] : null;
    if (!topic && !(key in STEPS)) return;
    event.preventDefault();
    if (event.repeat || (key === last.key && at - last.at < DOUBLE_PRESS_MS)) return;
    last = { key, at };
    if (!classroom.page.is_teacher) return toast({ key: "classroom.not_teacher" });
    (topic ? classroom.show(topic.slides[0]) : classroom.step(STEPS[key])).catch(toastFailure);
  };
  addEventListener("keydown", onKey, { signal });
}

/**
 * Back, Replay and Next. `data-question` makes a double tap move once.
 * @param {Classroom} classroom
 */
export function stepButtons(classroom) {
  /** @type {(key: string, icon: string, steps: number, look?: string) => Child} */
  const stepper = (key, icon, steps, look) => {
    const props = { "data-key": icon, title: t(key), disabled: !classroom.slideAt(steps) };
    return button(key, icon, () => classroom.step(steps), look, props);
  };
  return h(
    "div",
    { class: "step-buttons", "data-question": classroom.page.showing },
    stepper("classroom.back", "prev", -1),
    stepper("classroom.replay", "again", 0),
    stepper(classroom.isAsking ? "classroom.reveal" : "classroom.next", "next", 1, "primary"),
  );
}
