/** The score pad's state: what was entered (saved in localStorage), and the scores the server computed. */

import { GAME_DATA } from "../../kit/constants.js";
import { redraw } from "../../kit/drawing/draw.js";
import { MOST_SEATS, TABLE_SIZES, WONDERS } from "../../kit/game-data.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { withRetries } from "../../kit/server/retry.js";
import { recall, remember } from "../../kit/storage.js";
import { latestOnly } from "../../kit/timing.js";
import { times } from "../../rulebook/pieces.js";
import { announce } from "../../ui/toast.js";

/** @import { Text } from "../../kit/i18n.js" */
/** @import { Score } from "../../kit/server/protocol.js" */

/** @typedef {ReturnType<typeof readColumn>} PadColumn One player's column. */

/**
 * @typedef {object} Result
 * @property {(Score | null)[]} scores
 * @property {number[]} winners
 * @property {number[]} places
 * @property {"stages" | "shared" | null} tie
 * @property {{seats: number[], part: string, text: Text}[]} faults
 * @property {Text[]} reminders
 */

export const MOST_COUNTED = 99;
export const LONGEST_NAME = 20;
/** How long the old result stays on screen while a new result is fetched. This avoids flicker at each tap. */
const STALE_MS = 400;
const SLOW_MS = 2000;

/** Browser tabs share the players' entries through localStorage. Each tab has its own `step` and `seat`. */
export class Pad {
  size = 0;
  /** Counts the games that the pad has been cleared for. */
  round = 0;
  /**
   * @type {PadColumn[]} One column for every possible seat, so that lowering `size` by mistake loses nothing.
   */
  columns = [];
  /** @type {Result | null} */
  result = null;
  /** @type {Text | null} Why there is no result. */
  failure = null;
  #nextRequest;

  /**
   * @param {AbortSignal} signal
   * @param {string} [key] The localStorage key. Each table of a club's evening has its own.
   */
  constructor(signal, key = "pad") {
    this.key = key;
    this.#nextRequest = latestOnly(signal);
    const { step, seat } = recall(key, /** @type {any} */ ({}));
    /** @type {"setup" | "score"} */
    this.step = step === "score" ? "score" : "setup";
    /** @type {number} The player whose column is open. */
    this.seat = Number.isInteger(seat) && seat > 0 ? seat : 0;
    this.#load();
    this.#score();
    // A tab that was frozen in the background misses `storage` events, so also check when it is shown.
    for (const type of ["storage", "visibilitychange"])
      addEventListener(type, () => this.#reloadSaved(), { signal });
  }

  /** The columns in the form that the `/score` route takes. */
  get players() {
    return this.columns
      .slice(0, this.size)
      .map(({ done, ...column }) => ({ ...column, name: column.name.trim() }));
  }

  /** The seats that have nothing entered yet and have not been marked as `done`. */
  get unentered() {
    return times(this.size, (seat) => seat).filter((seat) => {
      const { done, built, blue_3, blue_cat, victories, tokens, cat } = this.columns[seat];
      return !(done || built.length || blue_3 || blue_cat || victories || tokens.length || cat);
    });
  }

  get isEmpty() {
    return this.unentered.length === this.size;
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.columns[seat].name.trim() || t("pad.player", { number: seat + 1 });
  }

  /** @param {{step?: "setup" | "score", seat?: number, size?: number}} changes */
  set(changes) {
    this.#change(() => Object.assign(this, changes));
  }

  /**
   * @param {number} seat
   * @param {(column: PadColumn) => Partial<PadColumn>} changes Called with the latest saved column.
   */
  enter(seat, changes) {
    this.#change(() => Object.assign(this.columns[seat], changes(this.columns[seat])));
  }

  /** Clears the scores but keeps the names. Keeps the wonders too, unless `deal` asks for random new ones. */
  clear({ deal = false } = {}) {
    const box = [...WONDERS];
    const draw = () => box.splice(Math.floor(Math.random() * box.length), 1)[0];
    this.#change(() => {
      const columns = this.columns.map(({ name, wonder }) =>
        readColumn({ name, wonder: deal ? draw() : wonder }),
      );
      Object.assign(this, { columns, seat: 0, step: "setup", result: null, round: this.round + 1 });
    });
  }

  /** Puts a finished game on the pad. @param {object[]} players As `players` gives them. */
  fill(players) {
    const columns = times(MOST_SEATS, (seat) =>
      readColumn({ ...players[seat], done: seat < players.length }),
    );
    this.#change(() => Object.assign(this, { columns, size: players.length, seat: 0, step: "score" }));
  }

  #load() {
    const stored = recall(this.key, /** @type {any} */ ({}));
    this.size = TABLE_SIZES.includes(stored.size) ? stored.size : 4;
    this.round = Number(stored.round) || 0;
    this.columns = times(MOST_SEATS, (seat) => readColumn(stored.entries?.[seat]));
    this.seat = Math.min(this.seat, this.size - 1);
  }

  /** @param {() => unknown} apply */
  #change(apply) {
    const before = JSON.stringify(this.players);
    this.#load();
    apply();
    const { size, step, seat, round, columns } = this;
    remember(this.key, { size, step, seat, round, entries: columns });
    this.#reloadSaved(before);
  }

  #reloadSaved(before = JSON.stringify(this.players)) {
    this.#load();
    if (this.result?.scores.length !== this.size) this.result = null;
    if (JSON.stringify(this.players) !== before || !this.result) this.#score();
    redraw();
  }

  async #score() {
    const signal = this.#nextRequest();
    /** @type {(ms: number, action: () => unknown) => number} */
    const after = (ms, action) => setTimeout(() => signal.aborted || action(), ms);
    /** @type {(result: Result | null, failure: Text | null) => void} */
    const show = (result, failure) => {
      Object.assign(this, { result, failure });
      redraw();
    };
    const timers = [
      after(STALE_MS, () => show(null, this.failure)),
      after(SLOW_MS, () => show(null, this.failure ?? { key: "pad.slow" })),
    ];
    /** @type {(signal: AbortSignal) => Promise<Result>} */
    const ask = (signal) => request("/score", { body: { players: this.players }, signal });
    const result = await withRetries(ask, signal, (reason) =>
      show(null, { key: "pad.unreachable", params: { reason } }),
    );
    for (const timer of timers) clearTimeout(timer);
    if (!result) return;
    show(result, null);
    const total = t("book.points", { count: result.scores[this.seat]?.total ?? 0 });
    const fault = result.faults.find(({ seats }) => seats.includes(this.seat));
    if (this.step === "score") announce(fault?.text ?? `${this.nameOf(this.seat)} ${total}`);
  }
}

/**
 * A stored column, with defaults in place of invalid fields.
 * @param {any} stored
 */
function readColumn(stored) {
  /** @type {(list: unknown, known: string[]) => string[]} */
  const names = (list, known) => (Array.isArray(list) ? list.filter((name) => known.includes(name)) : []);
  /** @type {(value: any) => number} */
  const count = (value) => (Number.isInteger(value) && value >= 0 && value <= MOST_COUNTED ? value : 0);
  return {
    name: typeof stored?.name === "string" ? [...stored.name].slice(0, LONGEST_NAME).join("") : "",
    wonder: WONDERS.find((wonder) => wonder === stored?.wonder) ?? null,
    built: names(stored?.built, GAME_DATA.stages),
    blue_3: count(stored?.blue_3),
    blue_cat: count(stored?.blue_cat),
    victories: count(stored?.victories),
    tokens: names(stored?.tokens, Object.keys(GAME_DATA.progress_tokens)),
    cat: stored?.cat === true,
    /** The user has finished entering this player. This tells a score of 0 apart from a missing entry. */
    done: stored?.done === true,
  };
}
