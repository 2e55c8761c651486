/** A club as the server last showed it, and the commands that change it. */

import { request } from "../shell/api.js";
import { redraw } from "../shell/draw.js";
import { clubAccessToken, keepClub } from "./known-clubs.js";

export class Club {
  /** @type {number | null} The season on show, if it is not the present one. */
  season = null;

  /** @param {import("../shell/club-protocol.js").ClubPage} page */
  constructor(page) {
    this.page = page;
    keepClub(page);
  }

  /** @param {string} id */
  static async open(id) {
    return new Club(await request(`/api/v1/clubs/${id}`, { token: clubAccessToken(id) }));
  }

  async refresh() {
    this.page = await this.call(this.season === null ? "" : `?season=${this.season}`);
    redraw();
  }

  /** @param {{type: string} & Record<string, unknown>} command */
  async command(command) {
    await this.call("/commands", command);
    await this.refresh();
  }

  /** @type {(path: string, body?: object) => Promise<any>} */
  call(path, body) {
    return request(`/api/v1/clubs/${this.page.id}${path}`, { body, token: clubAccessToken(this.page.id) });
  }
}
