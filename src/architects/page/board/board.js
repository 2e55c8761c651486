/**
 * The board, as the custom element `<architects-board>`.
 *
 * The board shows the positions given to `show`, and reports the chosen move to `onMove`. It depends on no
 * rules and no server, so live games, replays, reviews and the tutorial all use it. It dispatches the
 * event "drawn" after every redraw, and "settled" when its animation has caught up with a new position.
 */

import { h, mount, redraw } from "../kit/drawing/draw.js";
import { patchProps } from "../kit/drawing/vdom.js";
import { wordingKey } from "../kit/i18n.js";
import { settings } from "../kit/settings.js";
import { showSheet } from "../ui/sheet.js";
import { announce, toast } from "../ui/toast.js";
import { Playback } from "./animation/playback.js";
import { choiceSheet } from "./choice-sheet.js";
import { openFinale } from "./finale.js";
import { focus, Input } from "./input.js";
import { fit } from "./layout.js";
import { warningSheet } from "./losing-move-warning.js";
import { readOutButtons } from "./read-out-keys.js";
import { seatName } from "./seat-names.js";
import { statusBar, statusWords } from "./status-bars.js";
import { sideColumn, tabletop } from "./tabletop.js";
import "./layout.css";
import "./own-seat.css";
import "./deck.css";
import "./choice-sheet.css";
import "./animation.css";
import "./forced-colours.css";

/** @import { Extension, Position, Scene } from "./types.js" */

const readOuts = () => import("./read-outs.js").catch(() => toast({ key: "shell.unreachable" }));

export class Board extends HTMLElement {
  /** @type {(move: string) => unknown} Called with the player's move. Throw a Refusal to reject the move. */
  onMove = () => {};
  /** @type {(move: string) => boolean} Filters the legal moves that the player is offered. */
  allows = () => true;
  /** @type {Extension[]} */
  extensions = [];
  /** @type {Position | null} The last position passed to `show`. The animation may still be behind it. */
  position = null;
  /** A key for the decision on screen. It changes with each new decision, and is "" during an animation. */
  question = "";
  input = new Input(this);
  /** The overlay in which animations draw flying cards and banners. */
  sky = Object.assign(document.createElement("div"), { className: "board-sky", ariaHidden: "true" });

  #playback = new Playback(this, (position) => this.#present(position));
  #leaving = new AbortController();
  /** @type {Position | null} */
  #shown = null;
  /** @type {ReturnType<typeof fit>} */
  #fit = { layout: "tall", fontSize: 14, sideColumn: false };
  /** @type {Map<string, any>} What `cached` has worked out for the position that is shown. */
  #cache = new Map();
  /** @type {Element | null} The control that last had the focus. */
  #focused = null;

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const resizing = new ResizeObserver(() => this.#measure());
    resizing.observe(this);
    signal.addEventListener("abort", () => resizing.disconnect());
    this.addEventListener("pointerdown", (event) => (this.input.pointer = event.pointerType), { signal });
    this.addEventListener("click", (event) => this.#clicked(event), { signal, capture: true });
    this.addEventListener("focusin", () => (this.#focused = document.activeElement), { signal });
    document.addEventListener("keydown", (event) => this.input.press(event), { signal });
    this.#measure();
    mount(this, () => this.#draw(), signal);
  }

  disconnectedCallback() {
    this.#leaving.abort();
    this.hurry();
  }

  /**
   * Animates the events added to the log since the last position, then shows this position.
   * @param {Position} position
   * @param {{animate?: boolean}} [options]
   */
  show(position, { animate = true } = {}) {
    const { covered, ...given } = this.extensions.reduce(
      (last, each) => each.adapt?.(last) ?? last,
      position,
    );
    const { view, previews } = given;
    // `covered` is the view with the central card hidden. The real view is set aside until the player peeks.
    this.position = covered ? { ...given, ...covered, uncovered: { view, previews } } : given;
    this.#playback.add(this.position, animate);
  }

  /** @param {Extension} extension */
  extend(extension) {
    this.extensions.push(extension);
  }

  /** Resolves once the board shows the latest position. */
  async settled() {
    await this.#playback.settled();
    await redraw();
  }

  /** Skips what is left of the animation. */
  hurry() {
    this.#playback.hurry();
  }

  get selected() {
    return this.input.selected;
  }

  /** @param {string | null} move */
  select(move) {
    this.input.select(move);
  }

  /** @returns {Scene} What is on the board at this instant. */
  get scene() {
    if (!this.#shown) throw new Error("The board has no position yet");
    const { uncovered, ...known } = this.#shown;
    const position = this.input.peeking ? { ...known, ...uncovered } : known;
    const { view, you } = position;
    const mayMove =
      view.seat !== null && you.includes(view.seat) && !this.#playback.busy && !this.#withheld();
    return {
      ...position,
      board: this,
      anchor: position.anchor ?? view.seat ?? you[0] ?? 0,
      layout: this.#fit.layout,
      moves: mayMove && !this.input.overdue ? view.moves.filter(this.allows) : [],
      coverable: Boolean(uncovered),
      showScores: settings.scores || view.is_over,
      nameOf: (seat) => seatName(position, seat),
    };
  }

  /**
   * Opens a sheet (a modal dialog) that is redrawn as the game goes on, and closes when another game starts.
   * @param {string} name
   * @param {(scene: Scene) => string} title
   * @param {(scene: Scene) => Child} content
   */
  openSheet(name, title, content) {
    const { game } = this.scene;
    return showSheet({
      name,
      title: () => title(this.scene),
      content: () => (this.scene.game === game ? content(this.scene) : null),
    });
  }

  /** Announces a few sentences on a topic, and shows them. @param {import("./read-out-keys.js").Topic} topic */
  async readOut(topic) {
    (await readOuts())?.readOut(this, topic);
  }

  async openReadOuts() {
    (await readOuts())?.openReadOuts(this);
  }

  /**
   * Works out a part of the board once for each position, so that a tap redraws only what it changes.
   * Whatever else it depends on, such as the layout or the moves on offer, must be in its name.
   * @template Part
   * @param {string} name
   * @param {() => Part} compute
   * @returns {Part}
   */
  cached(name, compute) {
    const key = `${name} ${wordingKey()} ${settings.scores} ${this.input.peeking}`;
    if (!this.#cache.has(key)) this.#cache.set(key, compute());
    return this.#cache.get(key);
  }

  #withheld() {
    const shown = this.#shown;
    return shown !== null && this.extensions.some((each) => each.withholds?.(shown));
  }

  #draw() {
    if (!this.#shown) return null;
    const { scene } = this;
    for (const each of this.extensions) each.prepare?.(scene);
    const sheet = warningSheet(scene) ?? choiceSheet(scene);
    const sheetRises = sheet !== null && !this.hasAttribute("data-sheet-up");
    const isFirst = !this.hasAttribute("data-state");
    patchProps(this, {
      "data-state": this.#state(scene),
      "data-layout": scene.layout,
      "data-seats": scene.view.players.length,
      "data-sheet-up": sheet !== null,
      "data-watching": scene.you.length === 0,
      style: { "font-size": `${this.#fit.fontSize}px` },
    });
    queueMicrotask(() => {
      if (sheetRises || this.#lostFocus()) this.#focusQuestion();
      else if (isFirst && document.activeElement === document.body) focus(this.querySelector("h1"));
      this.dispatchEvent(new Event("drawn"));
    });
    const dock = this.extensions.map((each) => each.dock?.(scene));
    return [
      statusBar(scene),
      tabletop(scene, sheet),
      h("div", { class: "board-dock" }, dock),
      this.cached("read-outs", () => readOutButtons(this)),
      this.#fit.sideColumn && this.cached("side", () => sideColumn(scene)),
      this.sky,
    ];
  }

  /** @param {Position} position */
  #present(position) {
    const [before, { busy }] = [this.#shown, this.#playback];
    const question = busy ? "" : JSON.stringify([position.game, position.log.length, position.view.moves]);
    const isNew = question !== this.question;
    this.#shown = position;
    this.#cache.clear();
    this.question = question;
    if (isNew) this.input.reset();
    const drawn = redraw();
    if (!isNew || busy) return drawn;

    if (this.scene.moves.length > 0) announce(statusWords(this.scene));
    return drawn.then(() => {
      const opens = this.#shown?.view.is_over && !position.quiet && this.isConnected;
      const [countUp, news] = [before?.game === position.game, this.#playback.closingNews];
      if (opens) openFinale(this, { countUp, news });
      this.dispatchEvent(new Event("settled"));
      redraw();
    });
  }

  /** @param {Scene} scene */
  #state({ view, moves }) {
    if (this.#playback.busy) return "animating";
    if (this.input.sending) return "sending";
    if (view.is_over) return "over";
    if (this.#withheld()) return "withheld";
    return moves.length > 0 ? "choosing" : "waiting";
  }

  /** Whether the control that had the focus has gone, which may have happened behind a dialog. */
  #lostFocus() {
    const isGone = this.#focused && (!this.#focused.isConnected || this.#focused.closest("[inert]"));
    return Boolean(isGone) && document.activeElement === document.body;
  }

  #focusQuestion() {
    if (document.querySelector("dialog[open]")) return;
    const offers = ["[data-key=reconsider]", ".option :checked", ".option input", ".deck[data-side=central]"];
    focus(offers.map((offer) => this.querySelector(offer)).find(Boolean));
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const target = /** @type {Element} */ (event.target);
    if (this.sky.contains(target)) this.hurry();
    if (!target.closest(".tabletop")) return;
    // The tapped deck is about to change, so the tap must not take a card. It only skips the animation.
    if ((this.#playback.busy || this.input.sending) && target.closest(".deck")) event.stopPropagation();
    if (!target.closest(".seat, .mat, .offer")) this.hurry();
    if (!target.closest("button, .choice") && !this.hasAttribute("data-sheet-up")) this.select(null);
  }

  #measure() {
    if (this.clientWidth > 0) this.#fit = fit(this.clientWidth, this.clientHeight);
    redraw();
  }
}

customElements.define("architects-board", Board);
