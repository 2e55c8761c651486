/** The players whom the server's own computer may sign in as, by picking a face. Elsewhere there are none. */

import { IS_POCKET } from "../../kit/constants.js";
import { request } from "../../kit/server/api.js";
import { AT_OWN_COMPUTER, serverInfo } from "../server-info.js";
import { knownPlayers, playAs, signInAs } from "./switching.js";

export class ComputersPlayers {
  /** @type {import("./types.js").ListedPlayer[]} */
  all = [];

  /** If the server cannot be reached, the list stays empty. */
  async load() {
    try {
      if ((AT_OWN_COMPUTER || IS_POCKET) && (await serverInfo()).offers_faces)
        this.all = (await request("/computer/players")).players;
    } catch {}
  }

  /**
   * Plays as one of them, or as one of this device's own players.
   * @param {import("./types.js").Person} person
   * @param {string} [path] The screen to show.
   */
  async pick({ player }, path) {
    const held = knownPlayers().find((each) => each.player === player);
    if (held) return playAs(held, path);
    return signInAs(await request(`/computer/players/${player}/sign-in`, { body: {} }), path);
  }
}
