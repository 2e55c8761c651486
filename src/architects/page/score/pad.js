/** What has been entered on the score pad, kept in this browser, and the engine's verdict on it. */

import { TABLE_SIZES, times, WONDERS } from "../rulebook/pieces.js";
import { reasonOf, request } from "../shell/api.js";
import { figures } from "../shell/figures.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Text } from "../shell/i18n.js" */
/** @import { Score } from "../shell/protocol.js" */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {string | null} wonder
 * @property {string[]} built
 * @property {number} blue_3
 * @property {number} blue_cat
 * @property {number} victories
 * @property {string[]} tokens
 * @property {boolean} cat
 */

/**
 * @typedef {object} Result
 * @property {(Score | null)[]} scores
 * @property {number[]} winners
 * @property {"stages" | "shared" | null} tie
 * @property {{seats: number[], part: string, text: Text}[]} faults
 * @property {Text[]} reminders
 */

export const MOST_COUNTED = 99;
export const LONGEST_NAME = 20;
const RETRY_MS = 3000;
const noPoints = () => ({ built: [], blue_3: 0, blue_cat: 0, victories: 0, tokens: [], cat: false });

/** Dispatches "change" when an entry or the result changes. */
export class Pad extends EventTarget {
  /** @type {Result | null} */
  result = null;
  /** @type {Text | null} Why there is no result. */
  failure = null;
  #asking = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    const kept = recall("pad", /** @type {any} */ ({}));
    /** @type {number} */
    this.size = TABLE_SIZES.includes(kept.size) ? kept.size : 4;
    /** @type {"setup" | "score"} */
    this.step = kept.step === "score" ? "score" : "setup";
    /** @type {number} The player whose entries are open. */
    this.seat = times(this.size, (seat) => seat).includes(kept.seat) ? kept.seat : 0;
    // Every seat is kept, so that a slip on the number of players loses nothing.
    this.entries = times(Math.max(...TABLE_SIZES), (seat) => readEntry(kept.entries?.[seat]));
    signal.addEventListener("abort", () => this.#asking.abort());
    this.#score();
  }

  get players() {
    return this.entries.slice(0, this.size);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.entries[seat].name.trim() || t("pad.player", { number: seat + 1 });
  }

  /** @param {number} seat */
  isBlank(seat) {
    const { built, blue_3, blue_cat, victories, tokens, cat } = this.entries[seat];
    return !(built.length || blue_3 || blue_cat || victories || tokens.length || cat);
  }

  get isEmpty() {
    return this.players.every((_, seat) => this.isBlank(seat));
  }

  /** @param {{step?: "setup" | "score", seat?: number}} place */
  open(place) {
    Object.assign(this, place);
    this.#changed();
  }

  /** @param {number} size */
  resize(size) {
    Object.assign(this, { size, seat: Math.min(this.seat, size - 1), result: null });
    this.#entered();
  }

  /**
   * @param {number} seat
   * @param {Partial<Entry>} changes
   */
  enter(seat, changes) {
    Object.assign(this.entries[seat], changes);
    this.#entered();
  }

  clear() {
    for (const entry of this.entries) Object.assign(entry, noPoints());
    Object.assign(this, { seat: 0, step: "setup", result: null });
    this.#entered();
  }

  deal() {
    const box = [...WONDERS];
    for (const entry of this.entries) [entry.wonder] = box.splice(Math.floor(Math.random() * box.length), 1);
    this.clear();
  }

  #entered() {
    this.#changed();
    this.#score();
  }

  #changed() {
    const { size, step, seat, entries } = this;
    remember("pad", { size, step, seat, entries });
    this.dispatchEvent(new Event("change"));
  }

  async #score() {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    const players = this.players.map((entry) => ({ ...entry, name: entry.name.trim() }));
    const answer = await request("/api/v1/score", { body: { players }, signal }).then(
      (result) => ({ result, failure: null }),
      (error) => ({ result: null, failure: reasonOf(error) }),
    );
    if (signal.aborted) return;
    Object.assign(this, answer);
    if (this.failure) setTimeout(() => signal.aborted || this.#score(), RETRY_MS);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Whatever is sound in a stored entry.
 * @param {any} kept
 * @returns {Entry}
 */
function readEntry(kept) {
  /** @type {(list: unknown, known: string[]) => string[]} */
  const names = (list, known) => (Array.isArray(list) ? list.filter((name) => known.includes(name)) : []);
  /** @type {(value: any) => number} */
  const count = (value) => (Number.isInteger(value) && value >= 0 && value <= MOST_COUNTED ? value : 0);
  return {
    name: typeof kept?.name === "string" ? kept.name.slice(0, LONGEST_NAME) : "",
    wonder: WONDERS.includes(kept?.wonder) ? kept.wonder : null,
    built: names(kept?.built, figures.stages),
    blue_3: count(kept?.blue_3),
    blue_cat: count(kept?.blue_cat),
    victories: count(kept?.victories),
    tokens: names(kept?.tokens, Object.keys(figures.progress_tokens)),
    cat: kept?.cat === true,
  };
}
