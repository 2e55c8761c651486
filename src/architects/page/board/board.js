/**
 * The table as an element. It is shown positions and reports the moves chosen on it; it knows no rule
 * and no server. A live game, a replay, the review and the guided game all use it.
 */

import { iconButton } from "../shell/controls.js";
import { css, fill, h, setProps } from "../shell/dom.js";
import { mount, redraw } from "../shell/draw.js";
import { onLanguage, t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { onSettings, settings } from "../shell/settings.js";
import { statusWords } from "./bars.js";
import { openFinale } from "./finale.js";
import { Hands } from "./input.js";
import { arrange, Keeper } from "./keeper.js";
import { fit } from "./layout.js";
import { openMenu } from "./menu.js";
import { seatName } from "./names.js";
import { Playback } from "./playback.js";
import { layTable, sideColumn } from "./tabletop.js";

/** @import { Layout, MenuItem, Position, Scene } from "./types.js" */

await css(
  import.meta.url,
  "layout.css",
  "pieces.css",
  "seat.css",
  "mat.css",
  "deck.css",
  "choice.css",
  "sheets.css",
  "effects.css",
);

export class Board extends HTMLElement {
  /** @type {(move: string) => unknown} Makes a move. To refuse it, throw a Refusal. */
  onMove = () => {};
  /** @type {(move: string) => boolean} Limits the moves on offer. */
  allows = () => true;

  // Hooks, asked at every draw. Call `redraw()` when an answer would change.
  /** @type {(() => MenuItem | null)[]} */
  menuItems = [];
  /** @type {((seat: number) => Node | null)[]} */
  seatBadges = [];
  /** @type {((move: string) => Node | null)[]} */
  moveNotes = [];
  /** @type {(() => Node | null)[]} */
  finaleActions = [];
  /** @type {(() => Node | null)[]} */
  finaleNotes = [];

  /** A place in the status bar for a screen's own buttons. */
  tools = h("div", { class: "board-tools" });
  /** A row under the table for a screen's own controls. */
  dock = h("div", { class: "board-dock" });

  /** @type {Position | null} The latest position given, which the animation may not have reached. */
  position = null;
  /** Changes whenever the player is asked something new. */
  question = "";
  hands = new Hands(this);
  /** Where cards fly. */
  sky = h("div", { class: "board-sky", "aria-hidden": true });

  #status = h("p", { class: "status-words" });
  #bar = h("div", { class: "status-bar", "data-part": "status" });
  #table = h("div", { class: "tabletop" });
  #keeper = new Keeper();
  #playback = new Playback(this, (position) => this.#present(position));
  #leaving = new AbortController();
  /** @type {Position | null} */
  #drawn = null;
  /** @type {{layout: Layout, sideColumn: boolean}} */
  #fit = { layout: "tall", sideColumn: false };

  /** @param {{embedded?: boolean}} [options] An embedded board fills its parent, with no menu, keys or side column. */
  constructor({ embedded = false } = {}) {
    super();
    this.embedded = embedded;
  }

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    this.toggleAttribute("data-embedded", this.embedded);
    const resizing = new ResizeObserver(() => this.#measure());
    resizing.observe(this);
    signal.addEventListener("abort", () => resizing.disconnect());
    onLanguage(() => this.#drawAfresh(), signal);
    onSettings(() => this.redraw(), signal);
    this.addEventListener(
      "pointerdown",
      (event) => Object.assign(this.hands, { pointer: event.pointerType }),
      { signal },
    );
    this.#table.addEventListener("click", (event) => this.#clicked(event), { signal, capture: true });
    if (!this.embedded) document.addEventListener("keydown", (event) => this.hands.press(event), { signal });
    this.#measure();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    this.hurry();
  }

  /**
   * Shows a position, after animating the events that its log has gained.
   * @param {Position} position
   * @param {{animate?: boolean}} [options]
   */
  show(position, { animate = true } = {}) {
    this.position = position;
    this.#playback.add(position, animate);
  }

  /** @param {import("./types.js").Extension} extension */
  extend({ tools, dock, menu, seatBadge, moveNote, finaleActions, finaleNotes }) {
    /** @type {(draw: () => import("../shell/draw.js").Child) => HTMLElement} */
    const part = (draw) => {
      const root = h("div", { style: { display: "contents" } });
      mount(root, () => this.#drawn && draw(), new AbortController().signal);
      return root;
    };
    if (tools) this.tools.append(part(() => tools(this.scene)));
    if (dock) this.dock.append(part(() => dock(this.scene)));
    for (let i = 0; menu && i < 8; i++) this.menuItems.push(() => menu(this.scene)[i] || null);
    if (seatBadge) this.seatBadges.push((seat) => part(() => seatBadge(seat, this.scene)));
    if (moveNote) this.moveNotes.push((move) => part(() => moveNote(move, this.scene)));
    if (finaleActions) this.finaleActions.push(() => part(() => finaleActions(this.scene)));
    if (finaleNotes) this.finaleNotes.push(() => part(() => finaleNotes(this.scene)));
  }

  /** Resolves once the table shows the latest position. */
  settled() {
    return this.#playback.settled();
  }

  /** Skips what is left of the animation. */
  hurry() {
    this.#playback.hurry();
  }

  /** @param {string | null} move */
  select(move) {
    this.hands.select(move);
  }

  /** @param {number} seat */
  nameOf(seat) {
    const position = this.#drawn ?? this.position;
    return position ? seatName(position, seat) : "";
  }

  /** @returns {Scene} What is on the table at this instant. */
  get scene() {
    const position = this.#drawn;
    if (!position) throw new Error("The board has no position yet");
    const { view, you, shared } = position;
    const mayMove = view.seat !== null && you.includes(view.seat) && !this.#playback.busy;
    return {
      ...position,
      board: this,
      anchor: position.anchor ?? view.seat ?? you[0] ?? 0,
      layout: this.#fit.layout,
      moves: mayMove ? view.moves.filter(this.allows) : [],
      covered: Boolean(shared) && view.decks.central.top !== null && !this.hands.uncovered,
      showScores: settings.scores || view.is_over,
      nameOf: (seat) => seatName(position, seat),
      keep: this.#keeper.keep,
    };
  }

  redraw() {
    if (!this.#drawn) return;
    const { scene } = this;
    const focused = this.contains(document.activeElement) ? document.activeElement : null;
    const hadSheet = this.hasAttribute("data-sheet-up");
    const sheetUp = this.hands.options.length > 0;
    const side = this.#fit.sideColumn && !this.embedded && sideColumn(scene);
    setProps(this, {
      "data-state": this.#state(scene),
      "data-seats": scene.view.players.length,
      "data-sheet-up": sheetUp,
      "data-watching": scene.you.length === 0,
    });

    const words = statusWords(scene);
    if (this.#status.textContent !== words) this.#status.textContent = words;
    const menu =
      !this.embedded &&
      scene.keep("menu", [], () => iconButton("menu", t("board.menu"), () => openMenu(this)));
    const heading =
      !this.embedded && scene.keep("heading", [], () => h("h1", { class: "unseen" }, t("app.game")));
    arrange(this.#bar, [heading, this.#status, this.tools, menu]);
    layTable(this.#table, scene);
    arrange(this, [this.#bar, this.#table, side, this.dock, this.sky]);
    this.#askHooks();

    if (focused && !focused.isConnected) this.#refocus(focused.getAttribute("data-key"));
    if (sheetUp && !hadSheet && !this.embedded && !document.querySelector("dialog[open]"))
      this.#refocus(null);
    this.dispatchEvent(new Event("drawn"));
    redraw();
  }

  /** The part of a redraw that is quick to paint: whether the player is asked, or has answered. */
  showState() {
    setProps(this, { "data-state": this.#state(this.scene) });
  }

  /** @param {string} move */
  focusMove(move) {
    const offer = this.querySelector(
      `.option[data-move="${move}"] input, .deck[data-move="${move}"]:not([inert])`,
    );
    if (offer instanceof HTMLElement) offer.focus({ preventScroll: true });
  }

  /** @param {Position} position */
  #present(position) {
    const before = this.#drawn;
    this.#drawn = position;
    const question = this.#playback.busy
      ? ""
      : JSON.stringify([position.game, position.log.length, position.view.moves]);
    const isNew = question !== this.question;
    this.question = question;
    if (isNew) this.hands.reset();
    const natural = position.previews?.natural;
    if (isNew && natural && !this.scene.covered && this.hands.options.includes(natural))
      this.hands.selected = natural;
    this.redraw();
    if (!isNew || this.#playback.busy) return;

    if (this.scene.moves.length > 0) announce(statusWords(this.scene));
    const opens = position.view.is_over && !position.quiet && !this.embedded && this.isConnected;
    if (opens) openFinale(this, { countUp: before?.game === position.game });
    this.dispatchEvent(new Event("settled"));
  }

  /** @param {Scene} scene */
  #state({ view, moves }) {
    if (this.#playback.busy) return "animating";
    if (this.hands.sending) return "sending";
    if (view.is_over) return "over";
    return moves.length > 0 ? "choosing" : "waiting";
  }

  #askHooks() {
    for (const slot of this.querySelectorAll("[data-badges]")) {
      arrange(
        slot,
        this.seatBadges.map((badge) => badge(Number(slot.getAttribute("data-badges")))),
      );
    }
    for (const slot of this.querySelectorAll("[data-notes]")) {
      fill(
        slot,
        this.moveNotes.map((note) => note(slot.getAttribute("data-notes") ?? "")),
      );
    }
  }

  /** @param {string | null} key The control that had the focus before it was redrawn. */
  #refocus(key) {
    const wanted = [`[data-key="${key}"]:not([inert])`, ".option :checked", ".deck[data-side=central]"];
    const successor = wanted.map((selector) => this.querySelector(selector)).find(Boolean);
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const target = /** @type {Element} */ (event.target);
    const inMotion = this.#playback.busy || this.hands.sending;
    // The deck under the finger is about to change, so the tap only brings the table up to date.
    if (inMotion && target.closest(".deck")) event.stopPropagation();
    if (!target.closest(".seat, .mat, .offer")) this.hurry();
    if (!target.closest("button, .choice") && this.hands.options.length === 0) this.select(null);
  }

  #measure() {
    if (this.clientWidth === 0) return;
    const { layout, fontSize, sideColumn } = fit(this.clientWidth, this.clientHeight);
    this.#fit = { layout, sideColumn };
    setProps(this, { "data-layout": layout, style: { "font-size": `${fontSize}px` } });
    this.redraw();
  }

  #drawAfresh() {
    this.#keeper.forget();
    this.redraw();
  }
}

customElements.define("architects-board", Board);
