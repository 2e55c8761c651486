/** Runs cancellable animations at the player's chosen pace, respecting `prefers-reduced-motion`. */

import { patch } from "../../kit/drawing/vdom.js";
import { settings } from "../../kit/settings.js";

/** @import { VNode } from "../../kit/drawing/vdom.js" */

/** Nothing is animated if more events than this arrive at once, such as after a phone wakes up. */
export const MOST_EVENTS_SHOWN = 40;

const PACE_FACTORS = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function paceFactor() {
  return PACE_FACTORS[settings.pace] ?? 1;
}

export function mayAnimate() {
  return !reduced.matches && paceFactor() > 0;
}

export class Motion {
  factor = paceFactor();
  stopped = false;
  /** @type {Set<() => void>} */
  #endings = new Set();

  /** @param {HTMLElement} [sky] The overlay on the board in which `show` and `fly` draw. */
  constructor(sky = document.createElement("div")) {
    this.sky = sky;
  }

  stop() {
    this.stopped = true;
    for (const end of this.#endings) end();
    this.sky.replaceChildren();
  }

  /**
   * @param {number} ms
   * @returns {Promise<void>}
   */
  pause(ms) {
    if (this.stopped) return Promise.resolve();
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        this.#endings.delete(end);
        resolve();
      };
      const timer = setTimeout(end, ms * this.factor);
      this.#endings.add(end);
    });
  }

  /**
   * @param {Element | null | undefined} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} ms
   * @param {KeyframeAnimationOptions} [options]
   */
  play(element, frames, ms, { delay = 0, ...options } = {}) {
    if (!mayAnimate() || this.stopped) return;
    const timing = { duration: ms * this.factor, delay: delay * this.factor, easing: "ease-out" };
    element?.animate(frames, { ...timing, fill: "backwards", ...options });
  }

  /** @param {Element | null | undefined} element */
  pop(element) {
    this.play(element, { scale: [1.5, 1] }, 320, { easing: "cubic-bezier(.3,1.5,.6,1)" });
  }

  /**
   * @param {Element | null | undefined} element
   * @param {number} [delay]
   */
  flip(element, delay = 0) {
    this.play(element, { transform: ["scaleX(0) scaleY(1.15)", "none"] }, 280, { delay });
  }

  /**
   * Shows `drawing` centred on `over` for `ms` milliseconds. With reduced motion the drawing still appears,
   * unanimated, because it tells the player what happened.
   * @param {VNode} drawing
   * @param {Element | null} over
   * @param {number} ms
   */
  async show(drawing, over, ms) {
    if (!over || this.stopped) return;
    const sign = this.#place(drawing, over);
    const frames = [
      { opacity: 0, scale: 0.6 },
      { opacity: 1, scale: 1, offset: 0.14 },
      { opacity: 1, offset: 0.88 },
      { opacity: 0, scale: 1 },
    ];
    this.play(sign, frames, ms, { fill: "both", easing: "linear" });
    await this.pause(ms);
    sign.remove();
  }

  /**
   * Animates `drawing` from one element to another. The drawing grows in flight, to be easier to see.
   * @param {VNode} drawing
   * @param {Element | null} from
   * @param {Element | null} to
   * @param {{ms?: number, delay?: number, lift?: number, land?: number}} [options] `lift` and `land` are the
   * scale in flight and at the end.
   */
  async fly(drawing, from, to, { ms = 520, delay = 0, lift = 1.15, land = 0.4 } = {}) {
    if (!from || !to || this.stopped) return;
    if (!mayAnimate()) return this.show(drawing, to, ms);
    const [start, end] = [this.boxOf(from), this.boxOf(to)];
    const piece = this.#place(drawing, from);
    /** @param {number} part */
    const along = (part) => `translate(${(end.x - start.x) * part}px, ${(end.y - start.y) * part}px)`;
    const frames = [
      { transform: `${along(0)} scale(1)`, easing: "ease-out" },
      { transform: `${along(0.1)} scale(${lift}) rotate(-4deg)`, offset: 0.35, easing: "ease-in-out" },
      { transform: `${along(1)} scale(${land})` },
    ];
    this.play(piece, frames, ms, { delay, fill: "both", easing: "linear" });
    await this.pause(delay + ms);
    piece.remove();
  }

  /**
   * Draws in the sky for `ms` milliseconds. The drawing places and animates itself.
   * @param {VNode} drawing
   * @param {number} ms
   */
  add(drawing, ms) {
    // Drawn in place, so that its `oncreate` listeners can measure it.
    const holder = this.sky.appendChild(document.createElement("div"));
    patch(holder, drawing);
    const piece = /** @type {HTMLElement} */ (holder.firstChild);
    holder.replaceWith(piece);
    this.pause(ms).then(() => piece.remove());
    return piece;
  }

  /** An element's centre in the sky, and its size. @param {Element} element */
  boxOf(element) {
    const [{ x, y, width, height }, sky] = [
      element.getBoundingClientRect(),
      this.sky.getBoundingClientRect(),
    ];
    return { x: x + width / 2 - sky.x, y: y + height / 2 - sky.y, width, height };
  }

  /**
   * @param {VNode} drawing
   * @param {Element} over
   */
  #place(drawing, over) {
    const { x, y } = this.boxOf(over);
    const holder = document.createElement("div");
    patch(holder, drawing);
    const piece = /** @type {HTMLElement} */ (holder.firstChild);
    Object.assign(piece.style, { left: `${x}px`, top: `${y}px` });
    return this.sky.appendChild(piece);
  }
}
