/**
 * The service worker, which serves the page with no network.
 *
 * A new version installs only once all its files are here, Python's too. It then waits until every tab has
 * closed, or until the player asks for it (`../updates.js`), so it never arrives in the middle of a game.
 */

import { VERSION } from "../constants.js";
import { Download } from "../download/download.js";
import { PAGE_FILES } from "./constants.js";

/** TypeScript cannot have a service worker's types and a page's in one project. */
const worker = /** @type {any} */ (self);
const ROOT = new URL(worker.registration.scope);
const INDEX = new URL("index.html", ROOT).href;
const CACHE_PREFIX = `architects${ROOT.pathname}#`;
const CACHE = CACHE_PREFIX + VERSION;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(takeOver(event.ports[0]));
worker.onfetch = (/** @type {any} */ event) => {
  const key = cacheKeyOf(event.request);
  if (key) event.respondWith(fromCache(key, event.request));
};

async function install() {
  const cache = await caches.open(CACHE);
  const store = async (/** @type {[string, string]} */ [path, integrity]) => {
    const url = new URL(path, ROOT);
    if (!(await cache.match(url))) await cache.put(url, await fetchPageFile(url, integrity));
  };
  await Promise.all([...Object.entries(PAGE_FILES).map(store), cache.put(INDEX, await fetchIndex())]);
  // On a first visit the page is downloading Python itself, and shows the progress.
  if (!worker.registration.active) return;
  const download = new Download(ROOT);
  await download.readStored();
  await download.fetchRest();
  if (!download.isKept) throw new Error("There is no room for the update.");
}

/** @type {(url: URL, integrity: string) => Promise<Response>} */
async function fetchPageFile(url, integrity) {
  const get = (/** @type {RequestCache} */ cache) => fetch(url, { integrity, cache });
  // The browser's cache has what the page has just loaded, but may also have an older file of the same name.
  return withoutRedirect(await get("default").catch(() => get("reload")));
}

/** It has no hash, since some hosts add a line of their own to every HTML page. */
async function fetchIndex() {
  const index = await fetch(INDEX, { cache: "no-cache" });
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("The host has another version.");
  return withoutRedirect(index);
}

/** Some hosts redirect `NAME.html`, and a browser opens no page from a redirected response in a cache. */
const withoutRedirect = (/** @type {Response} */ response) => new Response(response.body, response);

async function activate() {
  await worker.clients.claim();
  if (worker.registration.installing) return; // A still newer version is storing its files.
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  await new Download(ROOT).removeOthers();
}

/**
 * Replaces the running version at a tab's request, unless another tab is open. Answers whether it did.
 * @param {MessagePort} port
 */
async function takeOver(port) {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => isIndex(new URL(url))).length <= 1;
  port.postMessage(isAlone);
  if (isAlone) await worker.skipWaiting();
}

/** @param {URL} url */
const isIndex = ({ origin, pathname }) => [ROOT.href, INDEX].includes(origin + pathname);

/**
 * Null for a request that is not for the page. Other sites may lie in folders below this one.
 * @param {Request} request
 */
function cacheKeyOf(request) {
  const url = new URL(request.url);
  if (request.mode === "navigate" && isIndex(url)) return INDEX;
  const key = url.origin + url.pathname;
  return key.startsWith(ROOT.href) && Object.hasOwn(PAGE_FILES, key.slice(ROOT.href.length)) ? key : null;
}

/** @type {(key: string, request: Request) => Promise<Response>} */
async function fromCache(key, request) {
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}
