/** What the player is in the middle of: pointing at a move, selecting it, making it. */

import { reasonOf } from "../shell/api.js";
import { isTyping } from "../shell/dom.js";
import { announce, toast } from "../shell/notices.js";
import { settings } from "../shell/settings.js";
import { sound } from "../shell/sound.js";
import { previewWords } from "./deck.js";
import { deckNamed, factsOf, isOnDeck, moveOnDeck, SIDES, sheetMoves } from "./moves.js";

/** @import { Board } from "./board.js" */

export class Hands {
  /** @type {string | null} */
  selected = null;
  /** @type {string | null} The side of the deck under the mouse. */
  hovered = null;
  /** @type {string | null} The move that the server has yet to answer. */
  sending = null;
  sheetLowered = false;
  uncovered = false;
  /** How the last press began. Some phones report every click as a mouse's. */
  pointer = "mouse";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** Starts afresh on a new question. */
  reset() {
    this.selected = null;
    this.sending = null;
    this.sheetLowered = false;
    this.uncovered = false;
  }

  /** The options in the sheet, while it is up. */
  get options() {
    return this.sheetLowered || this.sending ? [] : sheetMoves(this.board.scene);
  }

  /** @param {string | null} side */
  hover(side) {
    if (side === this.hovered) return;
    this.hovered = side;
    this.board.redraw();
  }

  /** @param {string | null} move */
  select(move) {
    this.selected = move;
    if (move) this.sheetLowered = !sheetMoves(this.board.scene).includes(move);
    this.board.redraw();
    if (!move) return;
    sound("tap");
    if (isOnDeck(move)) announce(previewWords(this.board.scene, move));
  }

  /**
   * A press on a deck. A finger cannot hover, so its first tap previews; and a move that the engine
   * warns of always waits for a second.
   * @param {string} move
   * @param {MouseEvent | KeyboardEvent} event
   */
  tap(move, event) {
    const byMouse = event instanceof MouseEvent && event.detail > 0 && this.pointer === "mouse";
    const grave = factsOf(this.board.scene, move).some(
      (fact) => fact.tone === "warning" && fact.chance === 1,
    );
    if (move === this.selected || ((byMouse || settings.oneTap) && !grave)) this.commit(move);
    else this.select(move);
  }

  /** @param {string} move */
  async commit(move) {
    const { board } = this;
    if (this.sending || !board.scene.moves.includes(move)) return;
    const asked = board.question;
    this.selected = null;
    this.sending = move;
    // The tap's own answer is painted first: laying the table anew, or the server's answer, would hold it up.
    board.showState();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    if (board.question !== asked) return;
    board.redraw();
    try {
      await board.onMove(move);
    } catch (error) {
      toast(reasonOf(error));
    }
    await board.settled();
    if (board.question !== asked || this.sending !== move) return;
    this.sending = null;
    board.redraw();
  }

  /** @param {boolean} lowered */
  lowerSheet(lowered) {
    this.sheetLowered = lowered;
    this.selected = null;
    this.board.redraw();
  }

  /** @param {boolean} uncovered */
  uncover(uncovered) {
    this.uncovered = uncovered;
    this.board.redraw();
  }

  /**
   * Digits choose a deck or an option, and Escape takes a selection back.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || event.repeat || isTyping(event) || document.querySelector("dialog[open]")) return;
    const { board, options } = this;
    if (event.key === "Escape") return options.length > 0 ? this.lowerSheet(true) : this.select(null);
    // By position too, for keyboards whose top row needs Shift to give digits.
    const digit = /^[1-9]$/.test(event.key) ? event.key : /^Digit([1-9])$/.exec(event.code)?.[1];
    if (!digit) return;
    if (board.dataset.state === "animating") return board.hurry();

    const place = Number(digit) - 1;
    const onDeck = () => SIDES[place] && moveOnDeck(board.scene, deckNamed(board.scene, SIDES[place]));
    const move = options.length > 0 ? options[place] : onDeck();
    if (!move) return;
    event.preventDefault();
    if (options.length > 0) this.select(move);
    else this.tap(move, event);
    if (this.selected === move) board.focusMove(move);
  }
}
