/** What waits for the player. The last answer is stored, so that the home page draws before the next comes. */

import { isoDay, utcOffset } from "../../kit/dates.js";
import { redraw } from "../../kit/drawing/draw.js";
import { reasonOf } from "../../kit/server/api.js";
import { currentPlayer, requestAsPlayer } from "../../kit/server/players.js";
import { recall, remember } from "../../kit/storage.js";
import { every, latestOnly } from "../../kit/timing.js";
import { noteOf, refreshNotes } from "../../shared/notes.js";
import { TICK_MS } from "../../shared/slow/durations.js";
import { sendUnsent } from "../../shared/unsent.js";

/** @import { Home } from "../../kit/server/my-protocol.js" */
/** @import { OpenTables } from "../../kit/server/protocol.js" */

/**
 * A part is missing until the server has told it. `player` and `day` say for whom and when it did, and `skew`
 * by how many seconds its clock was ahead of this device's.
 * @typedef {Partial<Home & OpenTables> & Pick<OpenTables, "tables" | "damaged"> &
 *   {player?: string, day?: string, skew?: number}} Known
 */

/** @type {Known} */
const NOTHING = { tables: [], damaged: [] };

/** As time passes, puzzles come due and the day changes. */
const REFRESH_MS = 5 * 60_000;

export class News {
  /** @type {Known} */
  known = lastKnown();
  /** @type {import("../../kit/i18n.js").Text | null} Why the latest request failed. */
  problem = null;
  #signal;
  #nextRequest;
  /** @type {import("../../kit/server/feed.js").Feed<OpenTables> | undefined} */
  #feed;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.#nextRequest = latestOnly(signal);
    const refreshIfSeen = () => document.hidden || this.refresh();
    for (const type of ["visibilitychange", "online"]) addEventListener(type, refreshIfSeen, { signal });
    every(REFRESH_MS, refreshIfSeen, signal);
    every(TICK_MS, redraw, signal);
    // Another tab may have made a player.
    addEventListener("storage", ({ key }) => key?.endsWith(".players") && this.refresh(), { signal });
  }

  /** The server's time, by which deadlines are given. */
  get now() {
    return Date.now() / 1000 + (this.known.skew ?? 0);
  }

  async refresh() {
    const signal = this.#nextRequest();
    try {
      await sendUnsent(); // A puzzle that was answered a moment ago must count.
      const answer = await requestAsPlayer(`/me/home?utc_offset=${utcOffset()}`, { signal });
      if (signal.aborted) return;
      this.problem = null;
      const live = this.#feed?.online && this.#feed.document; // It may be newer than the answer.
      const when = { day: isoDay(), skew: answer?.now - Date.now() / 1000 };
      this.#learn(answer ? { ...answer, ...live, ...when, player: currentPlayer()?.player } : NOTHING);
      if (answer && answer.plan !== JSON.stringify(noteOf("plan") ?? null)) refreshNotes("plan");
    } catch (error) {
      if (signal.aborted) return;
      this.problem = reasonOf(error);
    }
    if (currentPlayer()) this.#followTables().catch(() => {}); // Live updates are optional.
    await redraw();
  }

  /** @param {Known} known */
  #learn(known) {
    this.known = known;
    if (known.player) remember("home", known);
  }

  async #followTables() {
    const { followOwnTables } = await import("../../shared/own-tables.js");
    if (this.#feed || this.#signal.aborted) return;
    this.#feed = followOwnTables(this.#signal);
    let wasAway = false;
    this.#feed.on("online", (online) => (wasAway ||= !online), this.#signal);
    /** @param {OpenTables} tables */
    const follow = (tables) => {
      // The rest changes when a game ends, and while the server is away a backup may be restored.
      const isStale = wasAway || this.problem || statuses(tables) !== statuses(this.known);
      wasAway = false;
      this.#learn({ ...this.known, ...tables });
      if (isStale) this.refresh();
    };
    this.#feed.on("change", follow, this.#signal);
    if (this.#feed.online && this.#feed.document) follow(this.#feed.document);
    await redraw();
  }
}

/** @param {Pick<OpenTables, "tables">} listed */
const statuses = ({ tables }) => String(tables.map(({ id, status }) => id + status).sort());

/** @returns {Known} Without what it said of a day that has ended. */
function lastKnown() {
  const known = recall("home", NOTHING);
  if (known.player !== currentPlayer()?.player) return NOTHING;
  return {
    ...known,
    deal: Date.now() / 1000 < (known.deal_ends ?? 0) ? known.deal : undefined,
    puzzles: known.day === isoDay() ? known.puzzles : undefined,
    evening: known.day === isoDay() ? known.evening : undefined,
  };
}
