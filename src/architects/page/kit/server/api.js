/** The API client: requests, files and sockets. Routes are written without `/api/v1`, as in `/tables`. */

import { absoluteUrl } from "../base-path.js";
import { withProgress } from "../progress.js";

/** @typedef {import("../i18n.js").Text} Text */

/** The error for a failed request. `text` is the reason, to show to the player. */
export class Refusal extends Error {
  /**
   * @param {Text} text
   * @param {number} status 0 when the server could not be reached.
   */
  constructor(text, status) {
    super(text.key);
    this.text = text;
    this.status = status;
  }

  static unreachable() {
    return new Refusal({ key: "shell.unreachable" }, 0);
  }
}

/** @typedef {{method?: string, body?: unknown, token?: string | null, signal?: AbortSignal}} Options */

/**
 * What the page uses of a WebSocket.
 * @typedef {object} Socket
 * @property {number} readyState
 * @property {(() => void) | null} onopen
 * @property {((event: {data: string}) => void) | null} onmessage
 * @property {((event: {code: number}) => void) | null} onclose
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** The way to the application. The pocket edition replaces it with a way to its worker. */
export const backend = {
  /** Whether a request can be lost on the way. If not, nothing times out. */
  isRemote: true,
  /** @type {(url: string | URL, options?: RequestInit) => Promise<Response>} */
  fetch: (url, options) => fetch(url, options),
  /** @type {(url: string) => Socket} */
  openSocket: (url) => /** @type {Socket} */ (new WebSocket(url.replace("http", "ws"))),
};

/** @type {() => Promise<void>} */
let untilWorthRetrying;

/**
 * On its first start the server refuses some requests until it has compiled the engine. A refused request
 * awaits `wait()` and is then retried.
 * @param {() => Promise<void>} wait
 */
export function setFirstStartWait(wait) {
  untilWorthRetrying = wait;
}

/**
 * Sends a request and returns the parsed JSON response, or throws a Refusal.
 * @param {string | URL} route An API route, or the full URL of a bundle or a download.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(route, options) {
  return withProgress((await send(route, options)).json()).catch(unreachable);
}

/**
 * Sends a request and returns the response, or throws a Refusal. With a body, the default method is POST.
 * If the server is still compiling the engine on its first start, the request waits and is retried.
 * @param {string | URL} route An API route, or the full URL of a bundle or a download.
 * @param {Options} [options]
 * @returns {Promise<Response>}
 */
export async function send(route, { body, method = body ? "POST" : "GET", token, signal } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body)
    headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const url = route instanceof URL ? route : routeUrl(route);
  const asking = backend.fetch(url, { method, headers, body: payload, signal });
  const response = await withProgress(asking).catch(unreachable);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  if (answer?.error?.key === "request.preparing") {
    await untilWorthRetrying();
    return send(route, { body, method, token, signal });
  }
  throw new Refusal(answer?.error ?? { key: "shell.failed" }, response.status);
}

/**
 * A route's absolute URL, as for a download link or an `img`.
 * @param {string} route
 */
export const routeUrl = (route) => absoluteUrl(`/api/v1${route}`);

/** @param {string} route */
export const openSocket = (route) => backend.openSocket(routeUrl(route));

/** @returns {never} */
function unreachable() {
  throw Refusal.unreachable();
}

/**
 * The message to show the player for an error. Any error but a Refusal is a bug, and is logged.
 * @param {unknown} error
 * @returns {Text}
 */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.text;
  console.error(error);
  return { key: "shell.failed" };
}
