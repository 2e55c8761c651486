/** The current player's name, devices and news, kept up to date over a WebSocket. */

import { request } from "../../kit/server/api.js";
import { Feed } from "../../kit/server/feed.js";
import { devicePlayers, setAside, updatePlayer } from "../../kit/server/players.js";

/** @import { DevicePlayer } from "../../kit/server/players.js" */

/** @extends {Feed<import("./types.js").AccountDocument>} */
export class Account extends Feed {
  #isLeaving = false;

  /**
   * @param {DevicePlayer} player
   * @param {AbortSignal} signal
   */
  constructor({ token }, signal) {
    super("/me/account/socket", signal, { token });
    this.token = token;
    this.on("change", ({ name, face }) => updatePlayer(token, { name, face }));
  }

  /** The key, if this device was given it and no other has drawn a new one since. */
  get key() {
    const own = this.document?.devices.find(({ id }) => id === this.document?.device);
    return (own?.knows_key && devicePlayers().find(({ token }) => token === this.token)?.key) || null;
  }

  /**
   * Changes something, and waits until `document` shows it.
   * @param {string} route Under `/me`.
   * @param {object} [body]
   */
  async post(route, body = {}) {
    const answer = await request(`/me${route}`, { body, token: this.token });
    await this.refresh();
    return answer;
  }

  /** Forgets a key that does not work, as after a restore from before it was drawn. Nobody must note that one. */
  async checkKey() {
    const { key, token } = this;
    if (key && !(await request("/me/key/check", { body: { key }, token })).is_right)
      updatePlayer(token, { key: undefined });
  }

  async drawKey() {
    const { key } = await request("/me/key", { body: {}, token: this.token });
    updatePlayer(this.token, { key });
    await this.refresh();
  }

  /**
   * Like `post`, for a request that ends this device's sign-in.
   * @type {(route: string, body: object) => Promise<void>}
   */
  async leave(route, body) {
    this.#isLeaving = true;
    try {
      await request(`/me${route}`, { body, token: this.token });
    } catch (error) {
      this.#isLeaving = false;
      this.reconnect();
      throw error;
    }
  }

  /** @type {(code: number, reason: import("../../kit/i18n.js").Text) => void} */
  closed(code, reason) {
    if (this.#isLeaving) return;
    if (reason.key !== "player.bad_token") return super.closed(code, reason);
    this.stop();
    this.document = null;
    setAside(this.token);
    this.emit("gone", reason);
  }
}
