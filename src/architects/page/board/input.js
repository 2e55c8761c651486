/** The board's input, by touch, mouse and keyboard: hovering over a move, selecting it and sending it. */

import { afterPaint, redraw } from "../kit/drawing/draw.js";
import { isShortcut } from "../kit/keyboard.js";
import { settings } from "../kit/settings.js";
import { sound } from "../kit/sound.js";
import { announce, toastFailure } from "../ui/toast.js";
import { previewWords } from "./deck.js";
import { isOnDeck, mayLose, moveOnSide, SIDES, sheetMoves } from "./move-words.js";

/** If the server has not acknowledged a move after this long, the status bar says so. */
const OVERDUE_MS = 700;

export class Input {
  /** @type {string | null} */
  selected = null;
  /** @type {string | null} Which deck the mouse is over: "left", "central" or "right". */
  hovered = null;
  /** @type {string | null} A move that may lose the game, and that the player is being asked to confirm. */
  warned = null;
  /** @type {string | null} The move that the server has yet to answer. */
  sending = null;
  overdue = false;
  sheetLowered = false;
  /** On a shared device: whether the cat's holder has tapped to see the central deck's top card. */
  peeking = false;
  /** The last `pointerdown`'s `pointerType`. Some phones wrongly give every click the type "mouse". */
  pointer = "mouse";
  #timer = 0;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Clears the selection and all other input state, for a new decision. */
  reset() {
    clearTimeout(this.#timer);
    Object.assign(this, { sending: null, overdue: false, sheetLowered: false, peeking: false });
    this.selected = this.warned = null;
  }

  /** @param {string | null} move */
  select(move) {
    if (this.sending) return;
    const { scene } = this.board;
    this.selected = move;
    this.warned = null;
    redraw();
    if (!move) return;
    this.sheetLowered = !sheetMoves(scene).includes(move);
    afterPaint().then(() => {
      sound("tap");
      if (isOnDeck(move)) announce(previewWords(scene, move));
    });
  }

  /**
   * Handles a press on a deck. A mouse click makes the move. A first tap or key press only previews it.
   * @param {string} move
   * @param {MouseEvent | KeyboardEvent} event
   */
  tap(move, event) {
    const byMouse = event instanceof MouseEvent && event.detail > 0 && this.pointer === "mouse";
    if (byMouse || settings.oneTap || move === this.selected) this.commit(move);
    else this.select(move);
  }

  /**
   * Makes a move. If it may lose the game, the first call only warns, and a second call sends the move.
   * @param {string} move
   */
  commit(move) {
    const { scene } = this.board;
    if (this.sending || !scene.moves.includes(move)) return;
    if (move !== this.warned && mayLose(scene, move)) {
      this.warned = move;
      return void redraw();
    }
    this.sending = move;
    // Hide the peeked central card now: a shared device may be passed on before the server has answered.
    this.peeking = false;
    this.#timer = setTimeout(() => {
      this.overdue = true;
      redraw();
    }, OVERDUE_MS);
    redraw();
    this.#send(move);
  }

  /** @param {string} move */
  async #send(move) {
    const { board } = this;
    const asked = board.question;
    // Paint the tap's feedback first, so that handling the server's reply cannot delay it.
    await afterPaint();
    if (board.question !== asked) return;
    try {
      await board.onMove(move);
    } catch (error) {
      toastFailure(error);
    }
    await board.settled();
    if (board.question !== asked || this.sending !== move) return;
    this.reset();
    redraw();
  }

  /** Cancels the warning about a losing move, and goes back to the choice. */
  reconsider() {
    if (this.sending) return;
    this.warned = null;
    if (!sheetMoves(this.board.scene).includes(this.selected ?? "")) this.selected = null;
    redraw();
  }

  /** @param {boolean} lowered */
  lowerSheet(lowered) {
    this.sheetLowered = lowered;
    this.select(null);
  }

  /**
   * Keyboard shortcuts: a digit chooses a deck or an option, and Escape cancels. Both skip an animation.
   * @param {KeyboardEvent} event
   */
  async press(event) {
    const { board } = this;
    if (!board.position || event.repeat || !isShortcut(event)) return;
    const options = this.sheetLowered ? [] : sheetMoves(board.scene);
    if (event.key === "Escape") board.hurry();
    if (event.key === "Escape" && this.warned) return this.reconsider();
    if (event.key === "Escape") return options.length > 0 ? this.lowerSheet(true) : this.select(null);
    // `event.code` covers layouts such as AZERTY, whose top row gives digits only with Shift.
    const digit = /^[1-9]$/.test(event.key) ? event.key : /^Digit([1-9])$/.exec(event.code)?.[1];
    if (!digit) return;
    const wasAnimating = board.dataset.state === "animating";
    board.hurry();
    if (wasAnimating) return;

    const place = Number(digit) - 1;
    if (this.warned) return focus(board.querySelectorAll(".warning button")[place]);
    const move = options.length > 0 ? options[place] : SIDES[place] && moveOnSide(board.scene, SIDES[place]);
    if (!move) return;
    event.preventDefault();
    if (options.length > 0) this.select(move);
    else this.tap(move, event);
    await redraw();
    focus(board.querySelector(".option :checked, .deck[data-selected]:not([inert])"));
  }
}

/** @param {Element | null} [control] */
export function focus(control) {
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
}
