/** A queue of positions, animated event by event. It speeds up or skips ahead when it falls behind. */

import { announce } from "../../ui/toast.js";
import { news } from "../news.js";
import { advance } from "./between-positions.js";
import { prepareCelebration } from "./building/finished-wonder.js";
import { afterEvent, beforeEvent } from "./events.js";
import { MOST_EVENTS_SHOWN, Motion, paceFactor } from "./motion.js";
import { soundOf } from "./sounds.js";

/** @import { Board } from "../board.js" */
/** @import { Position } from "../types.js" */

export class Playback {
  busy = false;
  /** The game's last moves in words. The final scores announce them, since opening would cut them off. */
  closingNews = "";
  /** @type {Position[]} */
  #queue = [];
  /** @type {Position | null} The last position whose animation has finished. */
  #shown = null;
  /** @type {Motion | null} */
  #motion = null;
  #running = Promise.resolve();

  /**
   * @param {Board} board
   * @param {(position: Position) => Promise<void>} present Draws a position, and resolves when done.
   */
  constructor(board, present) {
    this.board = board;
    this.present = present;
  }

  /**
   * @param {Position} position
   * @param {boolean} animate
   */
  add(position, animate) {
    const latest = this.#queue.at(-1) ?? this.#shown;
    const gained = latest?.game === position.game ? position.log.length - latest.log.length : -1;
    const follows = animate && gained >= 0 && gained <= MOST_EVENTS_SHOWN;
    if (gained < 0) this.closingNews = "";
    if (animate && gained > 0) this.#announce(position, Math.min(gained, MOST_EVENTS_SHOWN));

    prepareCelebration(position.view);
    this.#queue.push(position);
    if (!follows || document.hidden || paceFactor() === 0 || (gained === 0 && !this.busy)) {
      const last = follows && gained > 0 && !document.hidden && position.log.slice(-gained).findLast(soundOf);
      if (last) soundOf(last)?.();
      this.#skipToLatest();
    } else if (!this.busy) {
      this.#running = this.#play();
    }
  }

  settled() {
    return this.busy ? this.#running : Promise.resolve();
  }

  hurry() {
    if (this.busy) this.#skipToLatest();
    else this.#motion?.stop(); // A close-up may outlast its move.
  }

  #skipToLatest() {
    this.#motion?.stop();
    this.#finish(this.#queue[this.#queue.length - 1]);
  }

  /** @param {Position} position */
  #finish(position) {
    this.#queue = [];
    this.#shown = position;
    this.busy = false;
    this.present(position);
  }

  async #play() {
    const motion = new Motion(this.board.sky);
    this.#motion = motion;
    this.busy = true;
    try {
      while (this.#shown) {
        const [target] = this.#queue;
        await this.#walk(this.#shown, target, motion);
        if (motion.stopped) return;
        if (this.#queue.length === 1) return this.#finish(target);
        this.#shown = this.#queue.shift() ?? target;
        this.present(target);
      }
    } catch (error) {
      // A bug in an animation must not leave the board stuck, so skip to the latest position.
      console.error(error);
      this.hurry();
    }
  }

  /**
   * @param {Position} start
   * @param {Position} target
   * @param {Motion} motion
   */
  async #walk(start, target, motion) {
    let position = start;
    await this.present({ ...start, view: { ...start.view, moves: [] } });
    for (const event of target.log.slice(start.log.length)) {
      if (motion.stopped) return;
      motion.factor = paceFactor() / Math.max(1, this.#queue.length / 2);
      await beforeEvent(event, this.board.scene, motion);
      if (motion.stopped) return;
      const before = this.board.scene;
      position = advance(position, event);
      await this.present(position);
      await afterEvent(event, before, motion);
    }
  }

  /**
   * Reads the new events out to a screen reader, without waiting for the animation.
   * @param {Position} position
   * @param {number} count
   */
  #announce(position, count) {
    const words = news(position, -count);
    if (position.view.is_over) this.closingNews = words;
    else if (words) announce(words);
  }
}
