/** Steps through a stored game on the board. The replay and review screens both use this. */

import { Board } from "../../board/board.js";
import { newsOfLast } from "../../board/news.js";
import { joined } from "../../board/spoken.js";
import { redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { isShortcut } from "../../kit/keyboard.js";
import { sleep } from "../../kit/timing.js";
import { announce } from "../../ui/toast.js";
import { keepAddress } from "./address.js";
import { isUnranked } from "./stored-game.js";

const PAUSE_BETWEEN_MOVES_MS = 450;

export class Viewer {
  board = new Board();
  /** @type {object | null} Identifies the current autoplay loop, so that an older loop stops. */
  playing = null;
  #updateAddress;

  /**
   * @param {import("./stored-game.js").StoredGame} game
   * @param {object} options
   * @param {number[]} options.stops The positions to step through, as indexes into `game.positions`.
   * @param {number} options.at The position to start at. It must be a value in `stops`.
   * @param {number} options.anchor The seat drawn at the bottom of the screen.
   * @param {(viewer: Viewer) => string} options.address
   * @param {(at: number) => string} [options.comment] What a screen reader says of a position.
   * @param {AbortSignal} options.signal
   */
  constructor(game, { stops, at, anchor, address, comment, signal }) {
    this.game = game;
    this.stops = stops;
    this.stop = stops.indexOf(at);
    this.last = stops.length - 1;
    this.anchor = anchor;
    this.comment = comment;
    this.address = () => address(this);
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    this.#updateAddress = keepAddress(this.address, signal);
    signal.addEventListener("abort", () => (this.playing = null));
  }

  /** The current position's index in `game.positions`. */
  get at() {
    return this.stops[this.stop];
  }

  /** The current position in words: its number, and the comment or else the turn that led to it. */
  get words() {
    const { position } = this.board;
    const place = t("spoken.sentence", { words: t("replay.place", { at: this.stop, last: this.last }) });
    return joined([place, this.comment?.(this.at) ?? (position && newsOfLast(position, 1))]);
  }

  /** @param {number} stop */
  go(stop, animate = false) {
    this.playing = null;
    if (stop < 0 || stop > this.last) return;
    this.#show(stop, animate);
    // The slider says these words itself, and the board announces the moves that it animates.
    const isTold = document.activeElement?.matches("[type=range]") || (animate && !this.comment);
    if (!isTold) announce(this.words);
  }

  async togglePlaying() {
    if (this.playing) return this.go(this.stop);
    if (this.stop === this.last) this.go(0);
    const run = {};
    this.playing = run;
    while (this.playing === run && this.stop < this.last) {
      await this.#show(this.stop + 1, true);
      await sleep(PAUSE_BETWEEN_MOVES_MS);
    }
    if (this.playing === run) this.playing = null;
  }

  /** @type {(stop: number, animate: boolean) => Promise<unknown>} */
  #show(stop, animate) {
    this.stop = stop;
    const { game, board, anchor } = this;
    const { view, outlook, events } = game.positions[this.at];
    // `token_worth` values the tokens for the player to move, so hide it when viewing from another seat.
    const seen = view.seat === anchor ? outlook : { ...outlook, token_worth: {} };
    const log = game.log.slice(0, events);
    const { id, seats, missed } = game;
    const people = { seats, you: [], anchor, unranked: isUnranked(game) };
    board.show({ game: id, view, outlook: seen, log, missed, ...people, quiet: !animate }, { animate });
    this.#updateAddress();
    redraw();
    return board.settled();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isShortcut(event)) return;
    const { stop, last } = this;
    const wanted = { ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    this.go(wanted, event.key === "ArrowRight" && !event.repeat);
  }
}
