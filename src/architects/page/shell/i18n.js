/** Words in the player's language, from the catalogues that the terminal uses too. */

import { changeSettings, settings } from "./settings.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {{key: string, params?: Params}} Text A sentence whose language is not chosen yet. */
/** @typedef {string | number | Text | ParamList} Param */
/** @typedef {Param[]} ParamList */
/** @typedef {{[name: string]: Param}} Params */

/** @type {Record<string, string | {one: string, other: string}>} */
let catalogue = {};
/** @type {Language} */
let current = "en";
const changes = new EventTarget();

export function language() {
  return current;
}

/**
 * @param {string} key
 * @param {Params} [params]
 * @returns {string}
 */
export function t(key, params = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`No words for ${key}`);
    return key;
  }
  const sentence = typeof entry === "string" ? entry : entry[params.count === 1 ? "one" : "other"];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => say(params[name] ?? ""));
}

/**
 * Renders what the server sent: a Text, a list of them, or a plain value.
 * @param {Param} value
 * @returns {string}
 */
export function say(value) {
  if (Array.isArray(value)) return value.map(say).join(t("list.separator"));
  return typeof value === "object" ? t(value.key, value.params) : String(value);
}

/**
 * Sentences, one after another. Chinese puts no space after a full stop.
 * @param {Param[]} all
 */
export function paragraph(all) {
  return all.map(say).join(current === "zh" ? "" : " ");
}

/**
 * Calls back after every change of language, until the signal aborts.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onLanguage(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/** @param {Language} chosen */
export async function switchLanguage(chosen) {
  await load(chosen);
  changeSettings({ language: chosen });
  changes.dispatchEvent(new Event("change"));
}

export function startLanguage() {
  const wanted = [settings.language ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return load(wanted?.toLowerCase().startsWith("zh") ? "zh" : "en");
}

/** @param {Language} chosen */
async function load(chosen) {
  const response = await fetch(new URL(`../catalogue/${chosen}.json`, import.meta.url));
  if (!response.ok) throw new Error(`No catalogue for ${chosen}`);
  catalogue = await response.json();
  current = chosen;
  document.documentElement.lang = chosen === "zh" ? "zh-Hans" : "en";
}
