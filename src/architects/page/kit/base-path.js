/**
 * Where the page is mounted: at `/`, or under a base path such as `/games/architects`.
 *
 * All other modules write paths without the base path, for example `/t/ID`. The pocket edition has them in
 * the hash, as `BASE_PATH/#/t/ID`, since a plain file server would find no file at a screen's address.
 */

import { IS_POCKET } from "./constants.js";

/** The URL of the page's entry script, which lies in `BASE_PATH/static/VERSION/`. */
const FIRST_SCRIPT = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]")).src;

/** Has no trailing slash, so it is "" when the page is mounted at `/`. */
export const BASE_PATH = new URL("../..", FIRST_SCRIPT).pathname.slice(0, -1);

/** @param {string} path Of a file or an API route. */
export const absoluteUrl = (path) => location.origin + BASE_PATH + path;

/** @param {string} path Of a screen. */
export const hrefOf = (path) => (IS_POCKET ? `#${path}` : BASE_PATH + path);

/** @param {string} path Of a screen. */
export const screenUrl = (path) => absoluteUrl(IS_POCKET ? `/#${path}` : path);

/**
 * The screen that a URL leads to. `path` has no base path, and is "" for a URL outside this site.
 * @param {{origin: string, pathname: string, search: string, hash: string}} url
 */
export function addressOf({ origin, pathname, search, hash }) {
  const isOurs = origin === location.origin && pathname.startsWith(`${BASE_PATH}/`);
  const path = isOurs ? pathname.slice(BASE_PATH.length) : "";
  if (!IS_POCKET || !["/", "/index.html"].includes(path)) return { path, search, hash };
  const inHash = new URL(`${origin}/${hash.startsWith("#/") ? hash.slice(2) : ""}`);
  return { path: inHash.pathname, search: inHash.search, hash: inHash.hash };
}

export const currentAddress = () => addressOf(location);

export const currentPath = () => currentAddress().path;

/**
 * The URL of a bundle of the `wanted` modules and their imports, omitting what came with the `loaded` ones.
 * @param {string} file `bundle.js`, `bundle.css` or `words.LANGUAGE.json`.
 * @param {string[]} wanted
 * @param {string[]} loaded
 */
export function bundleUrl(file, wanted, loaded) {
  const query = [...wanted.map((name) => `for=${name}`), ...loaded.map((name) => `have=${name}`)];
  return new URL(`${file}?${query.join("&")}`, FIRST_SCRIPT);
}
