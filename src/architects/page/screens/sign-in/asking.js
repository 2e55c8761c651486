/** This device's request to be let in as a player. It is stored, so that it outlives a reload. */

import { h, redraw } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { reasonOf, request } from "../../kit/server/api.js";
import { Feed } from "../../kit/server/feed.js";
import { recall, remember } from "../../kit/storage.js";
import { signInAs } from "../../shared/player/switching.js";
import { IS_PRIVATE } from "../../shared/private-site.js";
import { waitingCard } from "../../shared/requests/cards.js";

/** @typedef {{token: string, number: string, name: string}} Asked */

export class Asking {
  /** @type {import("../../kit/i18n.js").Text | null} */
  problem = null;
  /** @type {Asked | null} */
  #asked = null;
  /** @type {Feed<{outcome: string}> | null} */
  #feed = null;

  /**
   * @param {string} next The screen to show after a yes.
   * @param {AbortSignal} signal
   */
  constructor(next, signal) {
    this.next = next;
    this.signal = signal;
    this.#follow(recall("signInRequest", null));
  }

  get isWaiting() {
    return this.#asked !== null;
  }

  /** @param {string} name */
  async start(name) {
    if (!name.trim()) document.querySelector(/** @type {"input"} */ ("input[name=name]"))?.focus();
    this.#follow({ ...(await request("/players/requests", { body: { name } })), name: name.trim() });
    scrollTo(0, 0);
  }

  draw() {
    if (!this.#asked) return null;
    const { token, number, name } = this.#asked;
    const withdraw = async () => {
      await request("/players/requests/withdraw", { body: { token } });
      this.#follow(null);
      this.problem = null;
    };
    const where = IS_PRIVATE ? "sign_in.waiting.owner" : "sign_in.waiting.where";
    const more = h("p", { class: "muted" }, t(where, { screen: t("who.account") }));
    return waitingCard({ about: t("sign_in.waiting", { name: isolated(name) }), number, more, withdraw });
  }

  /** @param {Asked | null} asked */
  #follow(asked) {
    this.#feed?.stop();
    this.#asked = asked;
    remember("signInRequest", asked);
    if (!asked) return;
    this.#feed = new Feed("/players/requests/socket", this.signal, { token: asked.token });
    this.#feed.on("change", async ({ outcome }) => {
      if (outcome === "waiting") return;
      this.#feed?.stop();
      remember("signInRequest", null);
      this.problem = { key: "sign_in.declined" };
      if (outcome === "allowed")
        await signInAs(asked, this.next).catch((error) => (this.problem = reasonOf(error)));
      this.#asked = null;
      redraw();
    });
  }
}
