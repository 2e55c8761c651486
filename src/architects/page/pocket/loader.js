/**
 * Takes the place of `kit/loader.js`, since a file server cannot make a bundle for each request.
 *
 * The lazily loaded modules and stylesheets come in two packs (`scripts/pocket_edition/packs.py`), which only
 * list them in `architectsPacked`. `load` runs those that a screen imports, in a bundle's order.
 */

import { bundleUrl } from "../kit/base-path.js";
import { loadWords } from "../kit/i18n.js";
import { withProgress } from "../kit/progress.js";

/** @type {Promise<unknown> | null} */
let secondPack = null;
/** @type {Promise<void> | null} */
let words = null;
let failures = 0;
/** Resolves when the stylesheets that have been added so far apply. */
let styled = Promise.resolve();

/** @param {string} name The module's path from the page's folder. */
export async function load(name) {
  const isHere = name in architects || name in architectsPacked;
  await withProgress(Promise.all([isHere || loadSecondPack(), loadAllWords()]));
  const css = unpack(name);
  if (css) styled = link(css);
  await styled;
  return architects[name];
}

/** A language has one file of words, whichever module it is asked for. */
export function loadAllWords() {
  words ??= loadWords("main.js").finally(() => (words = null));
  return words;
}

/** Fetches every screen but the home page and the rules, which come with the first script. */
export function loadSecondPack() {
  // Browsers cache a failed import, so a retry needs a different URL.
  secondPack ??= import(`${bundleUrl("screens.js", [], [])}#${failures}`).catch((error) => {
    failures++;
    secondPack = null;
    throw error;
  });
  return secondPack;
}

/**
 * Runs a module after those that it imports, each only once. Returns the new stylesheets among them.
 * @param {string} name
 * @returns {string}
 */
function unpack(name) {
  const packed = architectsPacked[name];
  if (!packed) return "";
  delete architectsPacked[name];
  if (typeof packed === "string") return packed;
  const css = packed.imports.map(unpack).join("");
  packed.run();
  return css;
}

/** @type {(css: string) => Promise<void>} */
function link(css) {
  const href = URL.createObjectURL(new Blob([css], { type: "text/css" }));
  return new Promise((resolve, onerror) => {
    const element = document.createElement("link");
    document.head.append(
      Object.assign(element, { rel: "stylesheet", href, onload: () => resolve(), onerror }),
    );
  });
}
