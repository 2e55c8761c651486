/**
 * Loads a module with its imports, stylesheets and translations, in one round trip.
 * The server's bundler (`hosting/page/bundles.py`) rewrites every dynamic import into a call of `load`.
 */

import { bundleUrl } from "./base-path.js";
import { loadWords } from "./i18n.js";
import { withProgress } from "./progress.js";

const loaded = ["main.js"];
/** @type {Map<string, Promise<void>>} */
const loads = new Map();
let failures = 0;

/** @param {string} name The module's path from the page's folder. */
export async function load(name) {
  const loading = loads.get(name) ?? fetchBundles(name);
  loads.set(name, loading);
  await withProgress(loading);
  return architects[name];
}

/** @param {string} name */
async function fetchBundles(name) {
  // Browsers cache a failed import, so a retry needs a different URL.
  const script = `${bundleUrl("bundle.js", [name], loaded)}#${failures}`;
  try {
    await Promise.all([import(script), link(bundleUrl("bundle.css", [name], loaded)), loadWords(name)]);
    loaded.push(name);
  } catch (error) {
    failures++;
    loads.delete(name);
    throw error;
  }
}

/** @param {URL} href */
function link(href) {
  return new Promise((onload, onerror) => {
    const element = document.createElement("link");
    document.head.append(Object.assign(element, { rel: "stylesheet", href, onload, onerror }));
  });
}
