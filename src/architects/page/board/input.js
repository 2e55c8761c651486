/** The board's input, by touch, mouse and keyboard: hovering over a move, selecting it and sending it. */

import { afterPaint, redraw } from "../kit/drawing/draw.js";
import { paragraph, t } from "../kit/i18n.js";
import { isShortcut, shortcutCharacter } from "../kit/keyboard.js";
import { settings } from "../kit/settings.js";
import { sound } from "../kit/sound.js";
import { announce, toastFailure } from "../ui/toast.js";
import { previewWords } from "./deck.js";
import { isOnDeck, mayLose, moveOnSide, SIDES, sheetMoves } from "./move-words.js";
import { READ_OUT_KEYS, TOPICS } from "./read-out-keys.js";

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
  /** @type {((scene: import("./types.js").Scene) => Child) | null} Draws the read-out that is showing. */
  readOut = null;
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
    this.warned = this.readOut = null;
    redraw();
    if (!move) return;
    this.sheetLowered = !sheetMoves(scene).includes(move);
    afterPaint().then(() => {
      sound("tap");
      // The scene is read again, since a shared device's card may have been covered meanwhile.
      if (!isOnDeck(move) || move !== this.selected || this.sending) return;
      announce(paragraph([previewWords(this.board.scene, move), t("spoken.again")]));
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
    this.readOut = null;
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
   * Keyboard shortcuts: a digit chooses a deck or an option, a letter reads out, and Escape cancels. All skip
   * an animation.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (!this.board.position || event.repeat) return;
    if (event.key === "Escape") return isShortcut(event) && this.#cancel();
    const character = shortcutCharacter(event) ?? "";
    if (/[1-9]/.test(character)) return this.#choose(Number(character) - 1, event);
    const topic = TOPICS.find((each) => READ_OUT_KEYS[each] === character);
    if (!topic) return;
    event.preventDefault();
    return this.board.readOut(topic);
  }

  get #options() {
    return this.sheetLowered ? [] : sheetMoves(this.board.scene);
  }

  #cancel() {
    const options = this.#options;
    this.board.hurry();
    if (this.readOut) this.readOut = null;
    else if (this.warned) this.reconsider();
    else if (options.length > 0) this.lowerSheet(true);
    else this.select(null);
    redraw();
  }

  /**
   * @param {number} place Among the decks, the options or the warning's buttons.
   * @param {KeyboardEvent} event
   */
  async #choose(place, event) {
    const [{ board }, options] = [this, this.#options];
    const wasAnimating = board.dataset.state === "animating";
    board.hurry();
    if (wasAnimating) return;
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
