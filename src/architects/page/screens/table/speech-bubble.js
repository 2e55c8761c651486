/** A speech bubble on a seat, for a person's reaction or a bot's remark. */

import { h, mount, withProps } from "../../kit/drawing/draw.js";
import "./speech-bubble.css";

/** @import { VNode } from "../../kit/drawing/vdom.js" */

const MARGIN_PX = 4;
/** What a player taps to make a move. */
const CONTROLS = ".deck[data-side], .choice, .warning, [data-part=confirm], .board-tools, .board-dock > *";

/** @type {(face: Child, speaker: string, words: string, ...more: Child[]) => VNode} */
export function speechBubble(face, speaker, words, ...more) {
  const speech = h("span", null, h("small", { dir: "auto" }, speaker), h("b", null, words));
  return h("div", { class: "line speech-bubble" }, face, speech, more);
}

/**
 * Shows a bubble at a seat until `signal` aborts. It moves aside when the board's controls come up under it.
 * @param {{board: HTMLElement, seat: number, parent: Element, signal: AbortSignal}} where
 * @param {() => VNode} draw
 */
export function showAtSeat({ board, seat, parent, signal }, draw) {
  const root = parent.appendChild(document.createElement("div"));
  signal.addEventListener("abort", () => root.remove());
  const style = { "font-size": getComputedStyle(board.firstElementChild ?? board).fontSize };
  mount(root, () => withProps(draw(), { style }), signal);
  const keepPlaced = () => place(/** @type {HTMLElement} */ (root.firstElementChild), board, seat);
  board.addEventListener("drawn", keepPlaced, { signal });
  keepPlaced();
}

/**
 * Puts the bubble on the seat, or else just above or below it. It is hidden if each would cover a control.
 * @param {HTMLElement} bubble
 * @param {HTMLElement} board
 * @param {number} seat
 */
function place(bubble, board, seat) {
  const box = (board.querySelector(`[data-seat="${seat}"]`) ?? board).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const x = Math.max(MARGIN_PX, Math.min(box.left + (box.width - width) / 2, innerWidth - width - MARGIN_PX));
  const controls = [...board.querySelectorAll(CONTROLS)].map((control) => control.getBoundingClientRect());
  /** @param {number} y */
  const isFree = (y) =>
    y >= 0 &&
    y + height <= innerHeight &&
    !controls.some(
      ({ left, right, top, bottom }) => left < x + width && x < right && top < y + height && y < bottom,
    );
  const y = [box.top + Math.max(0, box.height - height) / 2, box.top, box.top - height, box.bottom].find(
    isFree,
  );
  Object.assign(bubble.style, {
    left: `${x}px`,
    top: `${y ?? 0}px`,
    visibility: y === undefined ? "hidden" : "",
  });
}
