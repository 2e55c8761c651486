/** The few browser globals that the page's modules touch as they load. Nothing can be drawn with them. */

import { readFileSync } from "node:fs";
import { register } from "node:module";
import { join } from "node:path";

register("./import-hooks.js", import.meta.url);

const fromPython = (file) => readFileSync(join(process.env.FROM_PYTHON, file), "utf8");

/** One of samples.py's. */
export const sample = (name) => JSON.parse(fromPython(`${name}.json`));

/** What `localStorage` holds. */
export const stored = new Map();

/** The page's first script. To mount the page elsewhere, change it before importing any module. */
export const script = { src: "https://example.org/static/v-1/bundle.js" };

/** A test sets `answer` to a function of a request's path and JSON body. It gives JSON, or a Response. */
export const server = { answer: null };

async function fetch(url, { body }) {
  const { pathname } = new URL(url);
  const words = /words\.[\w-]+\.json$/.exec(pathname);
  if (words) return new Response(fromPython(words[0]));
  const answer = await server.answer(pathname, body && JSON.parse(body));
  return answer instanceof Response ? answer : Response.json(answer);
}

const ignore = () => {};
const element = () => ({
  dataset: {},
  getAttribute: ignore,
  addEventListener: ignore,
  append: ignore,
  children: [],
});

const globals = {
  fetch,
  addEventListener: ignore,
  getComputedStyle: () => ({ fontSize: "16px" }),
  location: new URL("https://example.org/"),
  navigator: { languages: ["en-GB"], userAgent: "" },
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  },
  document: {
    ...element(),
    body: element(),
    documentElement: element(),
    getElementById: element,
    querySelector: () => script,
    createElement: () => ({ content: { firstElementChild: element(), querySelectorAll: () => [] } }),
  },
  MutationObserver: class {
    observe = ignore;
  },
};
// Defined, not assigned: later versions of Node have a read-only `navigator` of their own.
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
