/** How a player asks for a read-out: by a key, or by a button that only a screen reader finds. */

import { h, pure } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";

/** @import { Board } from "./board.js" */

/** Each topic's letter. Chrome and Edge need Alt+Shift with A, B, I and T to reach their own toolbars. */
export const READ_OUT_KEYS = {
  offer: "D",
  needs: "N",
  neighbours: "W",
  scores: "S",
  moves: "J",
  tokens: "P",
  keys: "K",
};

/** @typedef {keyof typeof READ_OUT_KEYS} Topic */

export const TOPICS = /** @type {Topic[]} */ (Object.keys(READ_OUT_KEYS));

/**
 * A phone's screen reader has no keys, but reaches these by swiping. Tab skips them, since they are unseen.
 * @param {Board} board
 */
export function readOutButtons(board) {
  /** @param {Event} event */
  const onclick = ({ target }) => {
    const topic = TOPICS.find((each) => each === /** @type {HTMLButtonElement} */ (target).value);
    return topic && board.readOut(topic);
  };
  return h("section", { class: "unseen", "aria-label": t("spoken.read_out"), onclick }, buttons());
}

const buttons = pure(() => [
  h("h2", null, t("spoken.read_out")),
  TOPICS.filter((topic) => topic !== "keys").map((topic) => {
    const props = { value: topic, tabindex: -1, "aria-keyshortcuts": `Alt+Shift+${READ_OUT_KEYS[topic]}` };
    return h("button", { class: "read-out-button", ...props }, t(`spoken.topic.${topic}`));
  }),
]);
