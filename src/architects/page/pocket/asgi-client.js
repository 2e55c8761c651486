/** Stand-ins for `fetch` and `WebSocket` that reach the Python application by ASGI's own events. */

import { BASE_PATH } from "../kit/base-path.js";

/** @import { Socket } from "../kit/server/api.js" */

/**
 * One request or socket.
 * @typedef {object} Connection
 * @property {(event: object, body?: Uint8Array) => void} send
 * @property {() => void} forget No more events are wanted.
 */
/**
 * Opens a connection. `onEvent` is last called with the type "end", also if the worker stops.
 * @typedef {(scope: Scope, body: Uint8Array | undefined, onEvent: (event: any, body?: Uint8Array) => void) => Connection} Connect
 */
/** @typedef {{type: string, method?: string, path: string, query_string: string, headers: string[][]}} Scope */

const WITHOUT_BODY = [204, 205, 304];

/** @param {string | URL} url */
function target(url) {
  const { pathname, search } = new URL(url);
  return { path: pathname.slice(BASE_PATH.length), query_string: search.slice(1) };
}

/**
 * @param {Connect} connect
 * @param {string | URL} url
 * @param {RequestInit} [options] The body is a string or a Blob.
 * @returns {Promise<Response>} Its body is streamed.
 */
export async function fetchFrom(connect, url, { method = "GET", headers, body, signal } = {}) {
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : await bytesOf(body);
  signal?.throwIfAborted();
  const scope = { type: "http", method, ...target(url), headers: [...new Headers(headers)] };
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController<Uint8Array>} */
    let chunks;
    const abort = () => fail(signal?.reason);
    const finish = () => {
      signal?.removeEventListener("abort", abort);
      connection.forget();
    };
    const leave = () => {
      connection.send({ type: "http.disconnect" });
      finish();
    };
    const fail = (/** @type {unknown} */ error) => {
      leave();
      reject(error);
      chunks?.error(error);
    };
    const connection = connect(scope, bytes, (event, chunk) => {
      if (event.type === "http.response.start") {
        const stream = new ReadableStream({
          start(controller) {
            chunks = controller;
          },
          cancel: leave,
        });
        resolve(new Response(WITHOUT_BODY.includes(event.status) ? null : stream, event));
      } else if (event.type === "http.response.body") {
        if (chunk?.length) chunks.enqueue(chunk);
        if (event.more_body) return;
        chunks.close();
        finish();
      } else fail(new TypeError("The response was cut off"));
    });
    signal?.addEventListener("abort", abort);
  });
}

/** @param {unknown} body */
async function bytesOf(body) {
  return body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : undefined;
}

/** @implements {Socket} */
export class WorkerSocket {
  /** @type {number} */
  readyState = WebSocket.CONNECTING;
  /** @type {Socket["onopen"]} */
  onopen = null;
  /** @type {Socket["onmessage"]} */
  onmessage = null;
  /** @type {Socket["onclose"]} */
  onclose = null;
  #connection;

  /**
   * @param {Connect} connect
   * @param {string} url
   */
  constructor(connect, url) {
    this.#connection = connect({ type: "websocket", ...target(url), headers: [] }, undefined, (event) => {
      if (event.type === "websocket.send") return this.onmessage?.({ data: event.text });
      if (event.type !== "websocket.accept") return this.close(event.code ?? 1006);
      this.readyState = WebSocket.OPEN;
      this.onopen?.();
    });
  }

  /** @param {string} text */
  send(text) {
    this.#connection.send({ type: "websocket.receive", text });
  }

  close(code = 1000) {
    if (this.readyState === WebSocket.CLOSED) return;
    this.readyState = WebSocket.CLOSED;
    this.#connection.send({ type: "websocket.disconnect", code });
    this.#connection.forget();
    this.onclose?.({ code });
  }
}
