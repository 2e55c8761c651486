/**
 * How the page is rendered: `h` builds virtual DOM, `mount` attaches it to an element, `redraw` updates it.
 *
 * A screen is a function from its state to virtual DOM. It is called again automatically after each event
 * listener (and when the listener's promise settles), each socket message, and each change of language or
 * settings. After any other change of state, such as a timer's, call `redraw()`.
 */

import { hrefOf } from "../base-path.js";
import { onLanguage, wordingKey } from "../i18n.js";
import { onSettings } from "../settings.js";
import { patch, patching, VNode } from "./vdom.js";
import "./double-tap.js";

const MOST_CACHED = 256;

/** @type {Map<Element, () => Child>} */
const mounted = new Map();
/** @type {Promise<void> | null} */
let scheduled = null;

/**
 * @param {string} tag An HTML tag, or inside an `svg` an SVG tag.
 * @param {Props | null} [props] An `href` that starts with `/` is a screen's path: see `hrefOf`.
 * @param {Child[]} children
 */
export function h(tag, props, ...children) {
  if (props?.href?.startsWith("/")) props = { ...props, href: hrefOf(props.href) };
  return new VNode(tag, props ?? {}, children);
}

/**
 * A copy of a VNode with more props. `class` is appended to the existing classes.
 * @param {VNode} vnode
 * @param {Props} props
 */
export function withProps(vnode, props) {
  const classes = [vnode.props.class, props.class].filter(Boolean).join(" ") || null;
  return new VNode(vnode.type, { ...vnode.props, ...props, class: classes }, vnode.children);
}

/**
 * Draws into an element, now and at every redraw, until the signal aborts or the element is mounted again.
 * @param {Element} root
 * @param {() => Child} draw
 * @param {AbortSignal} signal
 */
export function mount(root, draw, signal) {
  if (signal.aborted) return;
  mounted.set(root, draw);
  signal.addEventListener("abort", () => mounted.get(root) === draw && mounted.delete(root));
  patch(root, draw());
}

/** Schedules a redraw of the page as a microtask, so that calls are batched. Resolves once it is done. */
export function redraw() {
  scheduled ??= Promise.resolve().then(() => {
    scheduled = null;
    for (const [root, draw] of mounted) patch(root, draw());
  });
  return scheduled;
}

/** Resolves after the next frame is painted. Use it for work that must not delay the feedback to a tap. */
export function afterPaint() {
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}

/**
 * Memoises a drawing function in an LRU cache, keyed by its arguments (as JSON) and the wording, such as
 * the language. A cache hit returns the same VNode, which `patch` then skips.
 * @template {any[]} Args
 * @template {Child} Drawn
 * @param {(...args: Args) => Drawn} draw
 * @returns {(...args: Args) => Drawn}
 */
export function pure(draw) {
  /** @type {Map<string, Drawn>} */
  const cache = new Map();
  return (...args) => {
    const key = wordingKey() + JSON.stringify(args);
    const drawn = cache.get(key) ?? draw(...args);
    cache.delete(key);
    cache.set(key, drawn);
    if (cache.size > MOST_CACHED) cache.delete([...cache.keys()][0]);
    return drawn;
  };
}

patching.dispatch = (listener, event) => {
  const work = listener(event);
  redraw();
  if (!(work instanceof Promise)) return;
  // While an async `change` handler is pending, stop redraws from resetting the input to its old value.
  const held = event.type === "change" ? 1 : 0;
  patching.holdChoices += held;
  work.finally(() => {
    patching.holdChoices -= held;
    redraw();
  });
};

const forever = new AbortController().signal;
onLanguage(redraw, forever);
onSettings(redraw, forever);
