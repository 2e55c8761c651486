/** Gives Python's event loop its turns: after each message, when a timer is due, and while jobs wait. */

export class Turns {
  #takeTurn;
  #timer = 0;
  #isQueued = false;
  #wasInterrupted = false;
  /** A message to oneself runs after those that have arrived. A timer would wait 4 ms, or in a hidden tab 1 s. */
  #toSelf = new MessageChannel();

  /** @param {(isIdle: boolean) => number | undefined} takeTurn Returns the seconds until the next turn. */
  constructor(takeTurn) {
    this.#takeTurn = takeTurn;
    this.#toSelf.port1.onmessage = () => {
      // Browsers take turns among their queues. After one message from the page, another may be waiting.
      const isIdle = !this.#wasInterrupted;
      this.#isQueued = this.#wasInterrupted = false;
      this.#take(isIdle);
    };
  }

  /** Call this after giving Python something to do. */
  now() {
    this.#wasInterrupted = this.#isQueued;
    this.#take(false);
  }

  /** @param {boolean} isIdle */
  #take(isIdle) {
    clearTimeout(this.#timer);
    const seconds = this.#takeTurn(isIdle);
    if (seconds) this.#timer = setTimeout(() => this.now(), Math.ceil(seconds * 1000));
    if (seconds !== 0 || this.#isQueued) return;
    this.#isQueued = true;
    this.#toSelf.port2.postMessage(null);
  }
}
