/** A JSON document that the server updates with patches: a club evening, or the home page's tables. */

import { sleep } from "../timing.js";
import { ServerSocket } from "./connection.js";
import { patched } from "./patches.js";

const REFRESH_TIMEOUT_MS = 5000;

/** @import { Text } from "../i18n.js" */

/**
 * @template Document
 * @typedef {{online: boolean, gone: Text, change: Document}} FeedEvents
 */

/**
 * @template Document
 * @extends {ServerSocket<FeedEvents<Document>>}
 */
export class Feed extends ServerSocket {
  /** @type {Document | null} */
  document = null;

  /**
   * @param {string} path
   * @param {AbortSignal} signal Ends the connection.
   * @param {import("./connection.js").SocketOptions} [options]
   */
  constructor(path, signal, options) {
    super(path, signal, options);
    this.reconnect();
  }

  /** Waits until `document` has caught up with the server, or until a timeout. */
  async refresh() {
    this.followPlayer();
    await Promise.race([this.command({ type: "sync" }).catch(() => {}), sleep(REFRESH_TIMEOUT_MS)]);
  }

  /** @param {any} message */
  receive({ type, document, patch }) {
    if (type !== "state" && type !== "patch") return;
    this.document = type === "state" ? document : patched(this.document, patch);
    if (!this.online) this.goOnline();
    this.emit("change", /** @type {Document} */ (this.document));
  }
}
