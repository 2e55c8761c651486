/** The replay's controls: steps, a slider, play and pause, and the arrow keys. */

import { iconButton } from "../shell/controls.js";
import { fill, h, isTyping } from "../shell/dom.js";
import { onLanguage, t } from "../shell/i18n.js";

const PAUSE_BETWEEN_MOVES_MS = 450;

export class Transport {
  element = h("div", { class: "transport" });
  #slider = h("input", { type: "range", min: 0, "data-key": "slider" });
  #counter = h("span", { class: "transport-counter", "aria-hidden": true });
  #before = h("div");
  #after = h("div");
  /** @type {object | null} Stands for the run in progress, so that an older one knows to stop. */
  #run = null;

  /**
   * @param {{at: number, last: number, draw: (animate: boolean) => Promise<void>, signal: AbortSignal}} options
   */
  constructor({ at, last, draw, signal }) {
    this.at = at;
    this.last = last;
    this.draw = draw;
    this.#slider.max = String(last);
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    this.element.append(
      this.#before,
      h("div", { class: "transport-track" }, this.#slider, this.#counter),
      this.#after,
    );
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    signal.addEventListener("abort", () => this.#pause());
    onLanguage(() => this.#drawButtons(), signal);
    this.#drawButtons();
  }

  /**
   * @param {number} wanted
   * @param {boolean} [animate]
   */
  go(wanted, animate = false) {
    if (this.#run) this.#pause();
    return this.#move(wanted, animate);
  }

  /**
   * @param {number} wanted
   * @param {boolean} animate
   */
  async #move(wanted, animate) {
    const at = Math.min(Math.max(wanted, 0), this.last);
    if (at === this.at) return;
    this.at = at;
    this.#drawPlace();
    await this.draw(animate);
  }

  async #play() {
    if (this.at === this.last) this.go(0);
    const run = {};
    this.#run = run;
    this.#drawButtons();
    while (this.#run === run && this.at < this.last) {
      await this.#move(this.at + 1, true);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_MOVES_MS));
    }
    if (this.#run === run) this.#pause();
  }

  #pause() {
    this.#run = null;
    this.#drawButtons();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || isTyping(event) || document.querySelector("dialog[open]")) return;
    const wanted = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    this.go(wanted, event.key === "ArrowRight" && !event.repeat);
  }

  #drawButtons() {
    const playing = this.#run !== null;
    const toggle = () => (playing ? this.#pause() : this.#play());
    fill(
      this.#before,
      iconButton(playing ? "pause" : "play", t(playing ? "replay.pause" : "replay.play"), toggle, {
        "data-key": "play",
      }),
      iconButton("first", t("replay.first"), () => this.go(0)),
      iconButton("prev", t("replay.previous"), () => this.go(this.at - 1)),
    );
    fill(
      this.#after,
      iconButton("next", t("replay.next"), () => this.go(this.at + 1, true)),
      iconButton("last", t("replay.last"), () => this.go(this.last)),
    );
    this.#slider.setAttribute("aria-label", t("replay.slider"));
    this.#drawPlace();
  }

  #drawPlace() {
    this.#slider.value = String(this.at);
    this.#slider.setAttribute("aria-valuetext", t("replay.place", { at: this.at, last: this.last }));
    this.#counter.textContent = `${this.at} / ${this.last}`;
  }
}
