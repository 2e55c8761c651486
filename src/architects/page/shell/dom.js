/** Building elements. Strings always become text nodes, so what users type can never become markup. */

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * Attributes by name; `true` sets an empty one, and `false` or nothing leaves it out (ARIA states are
 * spelled out). `onclick` and its kin are listeners. `style` is an object, set through the CSSOM
 * because the content security policy forbids the attribute.
 * @typedef {Record<string, any>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, props, ...children) {
  const element = document.createElement(tag);
  setProps(element, props ?? {});
  element.append(...nodes(children));
  return element;
}

/**
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {Children} children
 */
export function svg(tag, props, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setProps(element, props ?? {});
  element.append(...nodes(children));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props} props
 */
export function setProps(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (name === "style") {
      for (const [property, setting] of Object.entries(value ?? {})) {
        element.style.setProperty(property, String(setting));
      }
    } else if (name.startsWith("on")) {
      if (value) element.addEventListener(name.slice(2), value);
    } else if (name.startsWith("aria-") && typeof value === "boolean") {
      element.setAttribute(name, String(value));
    } else if (value === false || value === null || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
}

/**
 * Replaces an element's children. If the focus was on one with a `data-key`, its successor gets it.
 * @param {Element} parent
 * @param {Children} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) ? focused?.getAttribute("data-key") : null;
  parent.replaceChildren(...nodes(children));
  const successor = key ? parent.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * @param {Children} children
 * @returns {(Node | string)[]}
 */
function nodes(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    if (child === false || child === null || child === undefined) return [];
    return child instanceof Node ? child : String(child);
  });
}

/**
 * Whether a key press belongs to a text field or an input method, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isTyping(event) {
  const field = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return isComposing(event) || (event.target instanceof Element && event.target.matches(field));
}

/**
 * Whether a key press confirms pinyin. Safari ends the composition first, and tells only by the code.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Loads stylesheets once. At the top of a module: `await css(import.meta.url, "lobby.css")`.
 * @param {string} base
 * @param {string[]} files
 */
export function css(base, ...files) {
  const loads = files.map((file) => {
    const { href } = new URL(file, base);
    const load =
      stylesheets.get(href) ??
      new Promise((onload, onerror) => {
        document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
      });
    stylesheets.set(href, load);
    return load;
  });
  return Promise.all(loads);
}
