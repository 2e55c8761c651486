/** Translation: `t` gives a key's text in the player's language, from the catalogues in `locales/`. */

import { bundleUrl } from "./base-path.js";
import { LANGUAGES } from "./constants.js";
import { request } from "./server/api.js";
import { changeSettings, settings } from "./settings.js";

/** @typedef {{key: string, params?: Params}} Text An untranslated message, as the server sends them. */
/** @typedef {string | number | Text | ParamList} Param */
/** @typedef {Param[]} ParamList */
/** @typedef {{[name: string]: Param}} Params */

/** For each language, the strings fetched so far, and the modules that they were fetched for. */
const catalogues = LANGUAGES.map(({ code, tag, aliases }) => ({
  code,
  tag,
  aliases,
  plurals: new Intl.PluralRules(tag),
  words: /** @type {Record<string, string | Record<string, string>>} */ ({}),
  modules: /** @type {string[]} */ ([]),
}));
const modules = new Set(["main.js"]);
const changes = new EventTarget();
let current =
  [settings.language ?? "", ...navigator.languages].map(catalogueFor).find(Boolean) ?? catalogues[0];
document.documentElement.lang = current.tag;
let simplePrefix = "";
/** @type {Map<string, string>} By key. */
let tokenNames = new Map();

/**
 * Turns on the child's simple view, in which `t(key)` prefers the string at `prefix + key`. "" turns it off.
 * @param {string} prefix
 */
export function useSimpleWords(prefix) {
  simplePrefix = prefix;
}

/** Whether the child's simple view is on, which shows no odds and no signs such as ≠. */
export function isSimple() {
  return simplePrefix !== "";
}

/**
 * Has `t` call the progress tokens by a club's own names, in every language, until the signal aborts.
 * @param {Record<string, string>} names By token. The others keep their usual names.
 * @param {AbortSignal} signal
 */
export function renameTokens(names, signal) {
  if (signal.aborted) return;
  tokenNames = new Map(Object.entries(names).map(([token, name]) => [`token.${token}`, isolated(name)]));
  signal.addEventListener("abort", resetTokenNames);
}

function resetTokenNames() {
  tokenNames = new Map();
}

/** All that decides what `t` gives, as a key for caches of drawn text. */
export function wordingKey() {
  return [current.code, simplePrefix, ...tokenNames].join("\n");
}

export function language() {
  return current.code;
}

/** The language's BCP 47 tag, for `Intl` and `toLocaleString`. */
export function languageTag() {
  return current.tag;
}

/**
 * @param {string} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const renamed = tokenNames.get(key);
  if (renamed) return renamed;
  const template = current.words[simplePrefix + key] ?? current.words[key];
  if (template === undefined) {
    console.error(`No words for ${key}`);
    return key;
  }
  const sentence =
    typeof template === "string"
      ? template
      : (template[current.plurals.select(Number(params.count))] ?? template.other);
  // The server does not know the reader's time zone, so it gives a {date} in Unix seconds.
  return sentence.replace(/\{(\w+)\}/g, (_, name) =>
    name === "date" ? formatDay(Number(params.date)) : say(params[name] ?? ""),
  );
}

/** @param {number} seconds */
function formatDay(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(languageTag(), { dateStyle: "medium" });
}

/**
 * Translates what the server sent: a Text, a list of them, or a plain value.
 * @param {Param} value
 * @returns {string}
 */
export function say(value) {
  if (Array.isArray(value)) return value.map(say).join(t("list.separator"));
  return typeof value === "object" ? t(value.key, value.params) : String(value);
}

/**
 * Translates sentences and joins them with the language's separator.
 * @param {Param[]} all
 */
export function paragraph(all) {
  return all.map(say).join(t("sentence.separator"));
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Wraps a right-to-left name in Unicode bidi isolates, so that the numbers next to it are not reordered.
 * @param {string | null} name
 */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name ?? "") ? `\u2068${name}\u2069` : (name ?? ""));

/**
 * Calls back after every change of language, until the signal aborts.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onLanguage(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {string} chosen A language's code or tag. */
export async function switchLanguage(chosen) {
  const catalogue = catalogueFor(chosen) ?? current;
  while (catalogue.modules.length < modules.size) await fetchWords(catalogue);
  current = catalogue;
  document.documentElement.lang = current.tag;
  changeSettings({ language: current.code });
  changes.dispatchEvent(new Event("change"));
}

/**
 * Fetches the translations that a module uses. The server adds those of its own messages.
 * @param {string} module
 */
export async function loadWords(module) {
  modules.add(module);
  while (!current.modules.includes(module)) await fetchWords(current);
}

/** @param {(typeof catalogues)[number]} catalogue */
async function fetchWords(catalogue) {
  const wanted = [...modules].filter((module) => !catalogue.modules.includes(module));
  const words = await request(bundleUrl(`words.${catalogue.code}.json`, wanted, catalogue.modules));
  Object.assign(catalogue.words, words);
  catalogue.modules = [...new Set([...catalogue.modules, ...wanted])];
}

/**
 * The catalogue that knows the longest start of a tag: `zh-hk` of `zh-HK`, but only `zh` of `zh-Hans-HK`.
 * @param {string} tag
 * @returns {(typeof catalogues)[number] | undefined}
 */
function catalogueFor(tag) {
  const parts = tag.toLowerCase().split(/[-_]/);
  const found = catalogues.find(({ aliases }) => aliases.includes(parts.join("-")));
  return found ?? (parts.length > 1 ? catalogueFor(parts.slice(0, -1).join("-")) : undefined);
}
