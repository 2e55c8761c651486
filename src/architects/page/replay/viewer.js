/** A stored game on the board, with the controls that step through it. The replay and the review share it. */

import { Board } from "../board/board.js";
import { request } from "../shell/api.js";
import { css, fill } from "../shell/dom.js";
import { setAddress } from "../shell/router.js";
import { Transport } from "./controls.js";

/** @import { GameEvent, Outlook, View } from "../shell/protocol.js" */

/**
 * @typedef {object} Walk
 * @property {string} id
 * @property {{name: string | null, bot: string | null}[]} seats
 * @property {GameEvent[]} log
 * @property {{view: View, outlook: Outlook, events: number, move: string | null}[]} positions At each choice, and the end.
 */

await css(import.meta.url, "replay.css");

/** Safari refuses more than 100 changes of address in 30 s, which a dragged slider would make. */
const ADDRESS_DELAY_MS = 320;

/** @type {Walk | null} The latest, which the review's pages all need. */
let kept = null;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function fetchWalk(id, signal) {
  if (kept?.id !== id) kept = { id, ...(await request(`/api/v1/replays/${id}`, { signal })) };
  return /** @type {Walk} */ (kept);
}

/** @param {Walk} walk */
export function firstPerson({ seats }) {
  return Math.max(
    0,
    seats.findIndex(({ bot }) => !bot),
  );
}

/**
 * A number from the address, brought within range.
 * @param {string | null} typed
 * @param {number} most
 */
export function within(typed, most) {
  const number = Number.parseInt(typed?.normalize("NFKC") ?? "", 10);
  return Number.isNaN(number) ? null : Math.min(Math.max(number, 0), most);
}

export class Walker {
  board = new Board();
  #addressTimer = 0;

  /**
   * @param {Walk} walk
   * @param {object} way
   * @param {number[]} way.stops The positions to step through.
   * @param {number} way.at The position to start at; failing that, the next stop.
   * @param {number} way.anchor The seat at the bottom.
   * @param {(walker: Walker) => string} way.address
   * @param {AbortSignal} way.signal
   */
  constructor(walk, way) {
    this.walk = walk;
    this.way = way;
    this.anchor = way.anchor;
    const last = way.stops.length - 1;
    const at = way.stops.findIndex((stop, place) => stop >= way.at || place === last);
    this.transport = new Transport({ at, last, draw: (animate) => this.draw(animate), signal: way.signal });
    this.board.dock.append(this.transport.element);
  }

  /** The position on show. */
  get at() {
    return this.way.stops[this.transport.at];
  }

  /** @param {HTMLElement} root */
  show(root) {
    fill(root, this.board);
    this.draw(false);
  }

  /** @param {boolean} animate */
  draw(animate) {
    const { walk, way, board, anchor } = this;
    const { view, outlook, events } = walk.positions[this.at];
    // A token's worth is the mover's, who need not be the one at the bottom.
    const seen = view.seat === anchor ? outlook : { ...outlook, token_worth: {} };
    const log = walk.log.slice(0, events);
    board.show(
      { game: walk.id, view, outlook: seen, log, seats: walk.seats, you: [], anchor, quiet: !animate },
      { animate },
    );
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(
      () => way.signal.aborted || setAddress(way.address(this)),
      ADDRESS_DELAY_MS,
    );
    return board.settled();
  }
}
