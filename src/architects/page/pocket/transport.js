/** Starts the worker that runs the Python application, and sends the page's requests and sockets to it. */

import { BASE_PATH } from "../kit/base-path.js";
import { backend, routeUrl } from "../kit/server/api.js";
import { fetchFrom, WorkerSocket } from "./asgi-client.js";
import { backUpPlayers, restorePlayers } from "./players-backup.js";

/** @import { Connect, Scope } from "./asgi-client.js" */
/** @import { Outcome } from "./worker/repair.js" */

/**
 * - "starting": requests wait.
 * - "storage-full", "storage-refused": changes are refused, until one can be stored again. Reading works.
 * - "no-storage": the same, but on an empty database, since the stored one cannot be opened.
 * - "other-tab", "newer-database", "cannot-run": the worker has stopped. Requests wait for `takeBack`.
 * - "damaged": the same, but they wait for `repair`.
 * @typedef {"starting" | "ready" | "storage-full" | "storage-refused" | "no-storage" | "other-tab" | "newer-database" | "cannot-run" | "damaged"} State
 */

/**
 * @typedef {object} Options
 * @property {string | URL} workerUrl
 * @property {Promise<Record<string, Blob>>} files The downloaded files by name.
 * @property {string} build Changes whenever one of the files does, or the worker.
 * @property {(state: State) => void} onState
 * @property {(request: {method?: string, path: string}) => void} [onWaiting] A request or socket has to wait.
 */

const RETRY_MS = 1000;
const STOPPED = ["other-tab", "newer-database", "cannot-run", "damaged"];

/** @param {Options} options */
export function startRuntime(options) {
  const runtime = new Runtime(options);
  /** @type {Connect} */
  const connect = (...opening) => runtime.connect(...opening);
  backend.isRemote = false;
  backend.openSocket = (url) => new WorkerSocket(connect, url);
  backend.fetch = async (url, init) => {
    if (!String(url).startsWith(routeUrl("/"))) return fetch(url, init);
    await backUpPlayers(); // Before anything is stored in a new player's name.
    return fetchFrom(connect, url, init);
  };
  restorePlayers();
  return runtime;
}

class Runtime {
  #options;
  /** @type {Worker | null} */
  #worker = null;
  #isServing = false;
  #lastId = 0;
  /** @type {((outcome: Outcome | null) => void) | null} Set while the database is being repaired. */
  #endRepair = null;
  /** @type {Map<number, Parameters<Connect>[2]>} */
  #listeners = new Map();
  /** @type {Map<number, object>} The first message of each connection that is waiting for the application. */
  #unsent = new Map();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.takeBack();
  }

  /** Starts a new worker, if there is none. It takes the database from any other tab. */
  async takeBack() {
    if (this.#worker) return;
    this.#enter("starting");
    // Not before, so that on a first visit the worker's scripts do not hold up the home page's.
    const files = await this.#options.files;
    if (!this.#worker) this.#start(files, false);
  }

  /**
   * Keeps what can be read of a damaged database, and carries on with that.
   * @returns {Promise<Outcome | null>} Null if the worker stopped first. The state then says why.
   */
  repair() {
    if (this.#endRepair) return Promise.resolve(null);
    return new Promise((resolve) => {
      this.#endRepair = (outcome) => {
        this.#endRepair = null;
        resolve(outcome);
      };
      this.takeBack();
    });
  }

  /**
   * @param {Record<string, Blob>} files
   * @param {boolean} isRestart
   */
  #start(files, isRestart) {
    this.stop();
    const { workerUrl, build } = this.#options;
    this.#worker = new Worker(workerUrl, { type: "module" });
    this.#worker.onerror = (event) => {
      if (event instanceof ErrorEvent) return this.#enter("cannot-run");
      // Any other event means that its scripts could not be fetched, which is the connection's fault.
      const failed = this.#worker;
      setTimeout(() => this.#worker === failed && this.#start(files, isRestart), RETRY_MS);
    };
    this.#worker.onmessage = ({ data }) => {
      if (data === "restart") return this.#start(files, true);
      if (data.outcome) {
        this.#endRepair?.(data.outcome);
        return data.outcome === "no_room" ? this.#enter("damaged") : this.#start(files, false);
      }
      if (data.state) return this.#enter(data.state);
      const event = JSON.parse(data.event);
      this.#listeners.get(event.id)?.(event, data.body);
    };
    this.#worker.postMessage({
      files,
      build,
      site: BASE_PATH,
      isRestart,
      isRepair: Boolean(this.#endRepair),
    });
    this.#flush();
  }

  /** Ends the worker. What it was answering fails, and later requests wait for `takeBack`. */
  stop() {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
    this.#isServing = false;
    for (const [id, listener] of [...this.#listeners]) if (!this.#unsent.has(id)) listener({ type: "end" });
  }

  /**
   * @param {Scope} scope
   * @param {Uint8Array | undefined} body
   * @param {Parameters<Connect>[2]} onEvent
   * @returns {ReturnType<Connect>}
   */
  connect(scope, body, onEvent) {
    const id = ++this.#lastId;
    /** @type {(event: object, body?: Uint8Array) => object} */
    const message = (event, body) => ({ event: JSON.stringify({ ...event, id }), body });
    this.#listeners.set(id, onEvent);
    this.#unsent.set(id, message(scope, body));
    if (!this.#isServing) this.#options.onWaiting?.(scope);
    this.#flush();
    return {
      send: (event) => this.#unsent.has(id) || this.#worker?.postMessage(message(event)),
      forget: () => {
        this.#listeners.delete(id);
        this.#unsent.delete(id);
      },
    };
  }

  /** Requests stay here until the application runs, so that one that is cancelled meanwhile is never made. */
  #flush() {
    if (!this.#worker || !this.#unsent.size) return;
    if (!this.#isServing) return this.#worker.postMessage("wanted");
    for (const message of this.#unsent.values()) this.#worker.postMessage(message);
    this.#unsent.clear();
  }

  /** @param {State} state */
  #enter(state) {
    if (state !== "starting") this.#endRepair?.(null);
    if (STOPPED.includes(state)) this.stop();
    else this.#isServing = state !== "starting";
    this.#flush();
    this.#options.onState(state);
  }
}
