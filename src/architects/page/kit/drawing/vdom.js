/**
 * A small virtual DOM: `patch` updates real elements to match a tree of VNodes.
 *
 * Elements are reused, so they keep their focus, typed text and scroll position. Strings always become text
 * nodes, so user input can never be parsed as HTML.
 */

/** @typedef {VNode | Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * Attributes by name. `true` sets an empty attribute, and `false`, null or undefined removes it. But
 * `aria-*` booleans become "true" or "false". These props are special:
 * - `key`, or else `data-key`, identifies an element among its siblings. The default is its position.
 * - `on*` props are event listeners. `oncreate` is called with a new element once it is on the page.
 * - `style` is an object, because the content security policy forbids the attribute.
 * - `value` is written into a text field only when it changes, so a redraw never undoes typing.
 * @typedef {Record<string, any>} Props
 */

/** A virtual DOM element. It is immutable, so it may be cached and used in several places. */
export class VNode {
  /**
   * @param {string | (() => SVGElement)} type A tag, or a function that gives an SVG element to clone.
   * @param {Props} props
   * @param {Children} children
   */
  constructor(type, props, children) {
    this.type = type;
    this.props = props;
    this.children = children;
  }
}

/** @typedef {{node: Node, drawn: VNode | Node | string}} Slot */
/** @typedef {(listener: (event: Event) => unknown, event: Event) => void} Dispatch */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Map<unknown, Slot>>} The children that `patch` made in each parent, by key. */
const slotsOf = new WeakMap();
/** @type {WeakMap<EventTarget, Props>} */
const propsOf = new WeakMap();
/** @type {(() => void)[]} */
const created = [];
/** @type {EventTarget | null} The field with an IME composition (such as pinyin) in progress. */
let composing = null;
addEventListener("compositionstart", (event) => (composing = event.target), true);
addEventListener("compositionend", () => (composing = null), true);

/**
 * Hooks for draw.js. Every event listener is called through `dispatch`. While `holdChoices` is above 0,
 * `patch` leaves checkboxes, radio buttons and selects as the user set them.
 */
export const patching = {
  dispatch: /** @type {Dispatch} */ (listener, event) => void listener(event),
  holdChoices: 0,
};

/**
 * Updates a parent's children to match the VNodes. Nodes that other code has added are not removed.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  const focused = document.activeElement;
  patchChildren(parent, [children]);
  // Moving an element among its siblings takes its focus away.
  if (focused instanceof HTMLElement && focused !== document.activeElement && focused.isConnected)
    focused.focus({ preventScroll: true });
  for (const callOncreate of created.splice(0)) callOncreate();
}

/**
 * @param {Element} parent
 * @param {Children} children
 */
function patchChildren(parent, children) {
  const before = slotsOf.get(parent);
  if (!before && children.length === 0) return;
  /** @type {Map<unknown, Slot>} */
  const slots = new Map();
  forEachChild(children, "", (child, place) => {
    let key = child instanceof Node ? child : place;
    if (child instanceof VNode) {
      const name = child.props.key ?? child.props["data-key"];
      if (name !== undefined && !slots.has(`#${name}`)) key = `#${name}`;
    }
    slots.set(key, patchSlot(parent, before?.get(key), child));
  });
  slotsOf.set(parent, slots);

  for (const [key, { node }] of before ?? []) {
    if (slots.get(key)?.node !== node && node.parentNode === parent) parent.removeChild(node);
  }
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const { node } of slots.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Visits nested children, each with its index path. An empty child (null, a boolean or "") is skipped but
 * still uses up its index, so that showing or hiding it does not change its siblings' keys.
 * @param {Children} children
 * @param {string} path
 * @param {(child: VNode | Node | string, place: string) => void} visit
 */
function forEachChild(children, path, visit) {
  children.forEach((child, index) => {
    if (typeof child === "boolean" || child === null || child === undefined || child === "") return;
    if (Array.isArray(child)) forEachChild(child, `${path}${index}.`, visit);
    else visit(typeof child === "number" ? String(child) : child, path + index);
  });
}

/**
 * @param {Element} parent
 * @param {Slot | undefined} slot
 * @param {VNode | Node | string} child
 * @returns {Slot}
 */
function patchSlot(parent, slot, child) {
  if (slot?.drawn === child) return slot;
  if (child instanceof Node) return { node: child, drawn: child };
  if (typeof child === "string") {
    if (typeof slot?.drawn !== "string") return { node: new Text(child), drawn: child };
    slot.node.nodeValue = child;
    return { node: slot.node, drawn: child };
  }
  const kept = slot?.drawn instanceof VNode && slot.drawn.type === child.type;
  const element = /** @type {HTMLElement} */ (kept ? slot.node : create(parent, child));
  patchChildren(element, child.children);
  patchProps(element, child.props);
  return { node: element, drawn: child };
}

/**
 * @param {Element} parent
 * @param {VNode} vnode
 */
function create(parent, { type, props }) {
  let element;
  if (typeof type !== "string") element = document.importNode(type(), true);
  else if (type === "svg" || parent.namespaceURI === SVG) element = document.createElementNS(SVG, type);
  else element = document.createElement(type);
  if (props.oncreate) created.push(() => props.oncreate(element));
  return element;
}

/**
 * Replaces an element's previous props with these.
 * @param {HTMLElement} element
 * @param {Props} props
 */
export function patchProps(element, props) {
  const before = propsOf.get(element) ?? {};
  propsOf.set(element, props);
  for (const name in before) if (!(name in props)) setProp(element, name, undefined, before[name]);
  for (const name in props)
    if (props[name] !== before[name]) setProp(element, name, props[name], before[name]);

  const field = /** @type {HTMLInputElement} */ (element);
  if ("checked" in props && !patching.holdChoices) field.checked = Boolean(props.checked);
  if (!("value" in props) || field === composing) return;
  const follows = props.value !== before.value || (field.localName === "select" && !patching.holdChoices);
  if (follows && field.value !== String(props.value ?? "")) field.value = props.value ?? "";
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function setProp(element, name, value, before) {
  if (name === "key" || name === "oncreate" || name === "checked") return;
  if (name === "style") {
    for (const property in { ...before, ...value }) {
      if (value?.[property] !== before?.[property])
        element.style.setProperty(property, value?.[property] ?? "");
    }
  } else if (name.startsWith("on")) {
    if (!before) element.addEventListener(name.slice(2), listen);
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === false || value === null || value === undefined) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

/** @param {Event} event */
function listen(event) {
  const listener = propsOf.get(/** @type {EventTarget} */ (event.currentTarget))?.[`on${event.type}`];
  if (listener) patching.dispatch(listener, event);
}
