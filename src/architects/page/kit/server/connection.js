/** The page's WebSockets, which reconnect and resync after a network drop, a restart or a phone's sleep. */

import { redraw } from "../drawing/draw.js";
import { startWait } from "../progress.js";
import { backend, openSocket, Refusal } from "./api.js";
import { currentPlayer, setAside } from "./players.js";

/** @import { Text } from "../i18n.js" */
/** @import { GameEvent, TableState } from "./protocol.js" */

/** @typedef {{message: {type: string}, sentAt: number, resolve: () => void, reject: (why: Refusal) => void}} Pending */

/** @typedef {{watch?: boolean, token?: string}} SocketOptions To speak for nobody, or with another token. */

const SILENCE_MS = 8000;
const WAKING_SILENCE_MS = 2000;
const RESEND_MS = 2500;
const RETRY_MS = [250, 500, 1000, 2000];
const SLOW_RETRY_MS = 5000;
const CONNECTING = 0;
const CLOSED = { badToken: 4401, missing: 4404, limited: 4429 };
/** Only these commands are safe to send twice, so only they are resent after a reconnect. */
const IDEMPOTENT = ["move", "sync"];

/**
 * A socket that reconnects. It speaks for the current player. A subclass overrides `receive`.
 * @template {{online: boolean, gone: Text}} Events What `on` can listen for. "gone" means that the
 *   table or evening no longer exists.
 */
export class ServerSocket {
  online = false;
  /** How many connections have dropped or been refused since the socket was last online. */
  failures = 0;

  /** @type {import("./api.js").Socket | null} */
  #socket = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #events = new EventTarget();
  /** @type {Map<number, () => void>} What ends the progress bar's wait for each command, or for `CONNECTING`. */
  #waits = new Map();
  #lastId = 0;
  #timer = 0;
  #stopped = false;
  #options;
  /** @type {string | undefined} The token that the latest "hello" had. */
  #token;

  /**
   * @param {string} path
   * @param {AbortSignal} signal Ends the connection.
   * @param {SocketOptions} [options]
   */
  constructor(path, signal, options = {}) {
    this.path = path;
    this.#options = options;
    this.signal = signal;
    signal.addEventListener("abort", () => this.stop());
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("storage", () => this.followPlayer(), { signal });
  }

  /**
   * @template {keyof Events & string} Kind
   * @param {Kind} kind
   * @param {(detail: Events[Kind]) => void} listener
   * @param {AbortSignal} [signal]
   */
  on(kind, listener, signal = this.signal) {
    this.#events.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
  }

  /**
   * Sends a command. Resolves once the server has acknowledged it, or rejects with a Refusal.
   * @param {{type: string} & Record<string, unknown>} command
   * @returns {Promise<void>}
   */
  command(command) {
    if (!this.online && !IDEMPOTENT.includes(command.type)) return Promise.reject(Refusal.unreachable());
    const message = { ...command, id: ++this.#lastId };
    if (this.online) this.#waits.set(message.id, startWait());
    return new Promise((resolve, reject) => {
      this.#pending.set(message.id, { message, sentAt: Date.now(), resolve, reject });
      if (this.online) this.send(message);
    });
  }

  reconnect() {
    if (this.#stopped || this.signal.aborted) return;
    this.#hangUp();
    this.#waits.set(CONNECTING, startWait());
    const socket = openSocket(this.path);
    this.#token = this.#playersToken();
    /** @type {Text} */
    let farewell = { key: "shell.failed" };
    this.#socket = socket;
    socket.onopen = () => this.send({ type: "hello", token: this.#token, hidden: document.hidden });
    socket.onclose = (event) => this.closed(event.code, farewell);
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.#expectWithin(SILENCE_MS);
      if (message.type === "bye") farewell = message.error;
      else if (["ack", "synced", "refused"].includes(message.type)) this.#answer(message);
      else this.receive(message);
      if (message.type === "beat") this.#resend(RESEND_MS);
    };
    this.#expectWithin(SILENCE_MS);
  }

  /** Reconnects if a player has been made since the last "hello", here or in another tab. Returns whether. */
  followPlayer() {
    const isNew = this.#playersToken() !== this.#token;
    if (isNew) this.reconnect();
    return isNew;
  }

  /** @param {any} _message */
  receive(_message) {}

  /** A subclass calls this when the first state arrives on a new connection. */
  goOnline() {
    this.#endWait(CONNECTING);
    this.online = true;
    this.failures = 0;
    this.#resend(0);
    this.emit("online", true);
  }

  /**
   * @param {number} code
   * @param {Text} reason
   */
  closed(code, reason) {
    this.#hangUp();
    if (reason.key === "player.bad_token" && this.#token) setAside(this.#token);
    const pause = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    const isRefused = code === CLOSED.limited || code === CLOSED.missing;
    // The jitter keeps a room of phones from all reconnecting at once after a restart.
    this.#reconnectIn((isRefused ? SLOW_RETRY_MS : pause) * (0.75 + Math.random() / 2));
    if (code === CLOSED.missing) this.emit("gone", reason);
  }

  stop() {
    this.#stopped = true;
    this.#pending.clear();
    clearTimeout(this.#timer);
    this.#hangUp();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @template {keyof Events & string} Kind
   * @param {Kind} kind
   * @param {Events[Kind]} detail
   */
  emit(kind, detail) {
    this.#events.dispatchEvent(new CustomEvent(kind, { detail }));
    redraw();
  }

  #playersToken() {
    return this.#options.watch ? undefined : (this.#options.token ?? currentPlayer()?.token);
  }

  /** @param {{type: string, id: number, error: Text, retry?: boolean}} answer */
  #answer({ type, id, error, retry }) {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    this.#endWait(id);
    if (type === "refused") pending?.reject(new Refusal(error, retry ? 503 : 409));
    else pending?.resolve();
  }

  /** @param {number} age Resends the idempotent commands that have had no answer for this many ms. */
  #resend(age) {
    for (const pending of this.#pending.values()) {
      if (!IDEMPOTENT.includes(pending.message.type) || Date.now() - pending.sentAt < age) continue;
      pending.sentAt = Date.now();
      this.send(pending.message);
    }
  }

  /** After a phone wakes, a socket can look open but be dead. Reconnect unless it answers soon. */
  #wake() {
    if (document.hidden) return;
    if (!this.online) return this.reconnect();
    this.send({ type: "sync" });
    this.#expectWithin(WAKING_SILENCE_MS);
  }

  /** @param {number} delay Reconnects unless a message comes within this many ms. */
  #expectWithin(delay) {
    if (backend.isRemote) this.#reconnectIn(delay);
    else clearTimeout(this.#timer);
  }

  /** @param {number} delay */
  #reconnectIn(delay) {
    clearTimeout(this.#timer);
    if (this.#stopped) return;
    this.#timer = setTimeout(() => {
      this.failures ||= 1;
      this.reconnect();
    }, delay);
  }

  /** @param {number} id */
  #endWait(id) {
    this.#waits.get(id)?.();
    this.#waits.delete(id);
  }

  #hangUp() {
    // From here on, the screen says that it is offline.
    for (const id of this.#waits.keys()) this.#endWait(id);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
      this.#socket = null;
    }
    for (const [id, pending] of this.#pending) {
      if (IDEMPOTENT.includes(pending.message.type)) continue;
      this.#pending.delete(id);
      pending.reject(Refusal.unreachable());
    }
    if (!this.online) return;
    this.online = false;
    this.emit("online", false);
  }
}

/**
 * @typedef {object} TableEvents
 * @property {TableState} state
 * @property {boolean} online
 * @property {{seat: number, reaction: string}} reaction
 * @property {Text} unseated The player has lost their place here. The socket reconnects as a spectator.
 * @property {Text} gone
 */

/**
 * One table's socket.
 * @extends {ServerSocket<TableEvents>}
 */
export class Connection extends ServerSocket {
  /** @type {TableState | null} */
  state = null;
  /** @type {GameEvent[]} The current game's whole log. Each change replaces the array. */
  log = [];

  /** @type {Text | null} Why the player lost their place, until the socket is back as a spectator. */
  #unseated = null;

  /**
   * @param {string} table
   * @param {AbortSignal} signal Ends the connection.
   * @param {{watch?: boolean}} [options] With `watch`, the player's seats are not used.
   */
  constructor(table, signal, { watch = false } = {}) {
    super(`/tables/${table}/socket`, signal, { watch });
    this.table = table;
    // The server notifies a player of their turn only while their page is hidden or closed.
    const tellVisibility = () => this.send({ type: "visibility", hidden: document.hidden });
    if (backend.isRemote) document.addEventListener("visibilitychange", tellVisibility, { signal });
    this.reconnect();
  }

  /** @param {any} message */
  receive(message) {
    if (message.type === "state") this.#follow(message);
    else if (message.type === "reaction") this.emit("reaction", message);
    else if (message.type === "beat" && message.version > (this.state?.version ?? -1))
      this.send({ type: "sync" });
  }

  /**
   * @param {number} code
   * @param {Text} reason
   */
  closed(code, reason) {
    if (code === CLOSED.missing) this.stop();
    if (code === CLOSED.badToken) this.#unseated = reason;
    super.closed(code, reason);
  }

  /** @param {TableState} state */
  #follow(state) {
    const from = state.game?.events_from ?? 0;
    if (from !== 0 && from !== this.log.length) return this.send({ type: "sync" });
    this.log = [...this.log.slice(0, from), ...(state.game?.events ?? [])];
    this.state = state;
    if (!this.online) {
      if (this.#unseated) this.emit("unseated", this.#unseated);
      this.#unseated = null;
      this.goOnline();
    }
    this.emit("state", state);
  }
}
