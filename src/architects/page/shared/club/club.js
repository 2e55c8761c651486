/** The browser's copy of a club's data. Fetches the data, and sends the commands that change it. */

import { redraw } from "../../kit/drawing/draw.js";
import { Refusal } from "../../kit/server/api.js";
import { latestOnly } from "../../kit/timing.js";
import { clubRequest } from "./club-request.js";
import { keepClub, markDeleted } from "./known-clubs.js";

export class Club {
  /** @type {number | null} The season being viewed, or null for the current one. */
  season = null;
  #nextRefresh = latestOnly();

  /** @param {import("../../kit/server/club-protocol.js").ClubPage} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} id */
  static async open(id) {
    return new Club(await fetchPage(id, null));
  }

  async refresh() {
    const signal = this.#nextRefresh();
    const page = await fetchPage(this.page.id, this.season).catch((error) => {
      // The season being viewed is gone (its creation was undone), so show the current season.
      if (!isRefusal(error, "club.unknown_season")) throw error;
      this.season = null;
      return fetchPage(this.page.id, null);
    });
    // Drop a stale response: a slow poll must not overwrite the refresh that followed a command.
    if (!signal.aborted) this.page = page;
    redraw();
  }

  /** @param {{type: string} & Record<string, unknown>} command */
  async command(command) {
    await this.call("/commands", command);
    await this.refresh();
  }

  /** @type {(path: string, body?: object) => Promise<any>} */
  call(path, body) {
    return clubRequest(`/clubs/${this.page.id}${path}`, { body });
  }
}

/**
 * Fetches a club's page, and updates this device's list of known clubs.
 * @param {string} id
 * @param {number | null} season
 */
async function fetchPage(id, season) {
  try {
    const query = season === null ? "" : `?season=${season}`;
    /** @type {import("../../kit/server/club-protocol.js").ClubPage} */
    const page = await clubRequest(`/clubs/${id}${query}`);
    keepClub(page);
    if (page.erased_at) markDeleted(id);
    return page;
  } catch (error) {
    if (isGone(error)) markDeleted(id);
    throw error;
  }
}

/** @param {unknown} error */
export const isGone = (error) => isRefusal(error, "club.unknown", "club.deleted");

/** @type {(error: unknown, ...keys: string[]) => boolean} */
const isRefusal = (error, ...keys) => error instanceof Refusal && keys.includes(error.text.key);
