/** What the owner's page shows, kept fresh while it is in sight, and the requests that change it. */

import { redraw } from "../../kit/drawing/draw.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { every, latestOnly } from "../../kit/timing.js";

/**
 * @typedef {import("../../shared/player/types.js").Person &
 *   {role: import("./role.js").Role, note: string | null, games: number, seen_at: number}} Listed
 * @typedef {{id: string, role: string, note: string, expires_at: number}} Invitation
 * @typedef {{id: string, name: string}} Club
 * @typedef {{people: Listed[], invitations: Invitation[], clubs: Club[], deleted_clubs: Club[],
 *   deleted_club_seconds: number}} Overview
 */

const REFRESH_MS = 5000;

export class OwnedSite {
  /** @type {Overview} */
  known = { people: [], invitations: [], clubs: [], deleted_clubs: [], deleted_club_seconds: 0 };
  #nextRequest;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#nextRequest = latestOnly(signal);
  }

  /** @param {AbortSignal} signal */
  follow(signal) {
    every(REFRESH_MS, () => document.hidden || this.refresh().catch(() => {}), signal);
  }

  async refresh() {
    const signal = this.#nextRequest();
    const known = await requestAsPlayer("/owner");
    if (known && !signal.aborted) this.known = known;
    await redraw();
  }

  /**
   * @param {string} route Under `/owner`.
   * @param {object} [body]
   */
  async post(route, body = {}) {
    const answer = await requestAsPlayer(`/owner${route}`, { body });
    await this.refresh().catch(() => {}); // The change itself is made.
    return answer;
  }
}
