/** Turns SVG markup into virtual DOM nodes. A picture is parsed, cached, and cloned for each use. */
import { VNode } from "../kit/drawing/vdom.js";
import { ink } from "./palette.js";

/** @typedef {{kind: string, viewBox: string, outline: number, colour?: string}} Canvas */

/** A shape takes about 1 KB. A picture that has been dropped is parsed again when it is next used. */
const MOST_SHAPES_KEPT = 3000;

/** @type {Map<string, VNode>} They hold no elements, so they cost little, whoever else keeps them. */
const pictures = new Map();
/** @type {Map<string, {svg: SVGElement, shapes: number}>} The most recently used is last. */
const parsed = new Map();
let shapesKept = 0;

/**
 * @param {Canvas} canvas
 * @param {string} body
 */
function svgMarkup({ kind, viewBox, outline, colour = ink }, body) {
  const root = `xmlns="http://www.w3.org/2000/svg" class="art art-${kind}" viewBox="${viewBox}"`;
  const pen = `fill="none" stroke="${colour}" stroke-width="${outline}"`;
  const joins = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg ${root} ${pen} ${joins} aria-hidden="true">${body}</svg>`;
}

/**
 * Returns the picture cached under `canvas.kind` and `name`. `draw` is called only on a cache miss.
 * @param {Canvas} canvas
 * @param {string} name
 * @param {() => string} draw
 */
export function render(canvas, name, draw) {
  const key = `${canvas.kind} ${name}`;
  return cached(key, () => parse(key, () => svgMarkup(canvas, draw())));
}

/**
 * A picture whose parts are cached one by one, so that when one changes, the others stay on the page.
 * @param {Canvas} canvas
 * @param {string} name
 * @param {Record<string, () => string>} parts By name, from back to front. Each draws one `<g>`.
 */
export function renderParts(canvas, name, parts) {
  const groups = Object.entries(parts).map(([part, draw]) => {
    const key = `${canvas.kind} ${name} part ${part}`;
    const picture = () => parse(key, () => svgMarkup(canvas, draw()));
    return cached(key, () => /** @type {SVGElement} */ (picture().firstElementChild));
  });
  const { type, props } = render(canvas, name, () => "");
  return new VNode(type, props, groups);
}

/** @type {(key: string, original: () => SVGElement) => VNode} */
function cached(key, original) {
  const picture = pictures.get(key) ?? new VNode(original, { class: original().getAttribute("class") }, []);
  pictures.set(key, picture);
  return picture;
}

/**
 * @param {string} key
 * @param {() => string} markup
 */
function parse(key, markup) {
  let entry = parsed.get(key);
  if (!entry) {
    const template = Object.assign(document.createElement("template"), { innerHTML: markup() });
    const svg = /** @type {SVGElement} */ (template.content.firstElementChild);
    entry = { svg, shapes: template.content.querySelectorAll("*").length };
    shapesKept += entry.shapes;
  }
  parsed.delete(key);
  parsed.set(key, entry);
  for (const [oldest, { shapes }] of parsed) {
    if (shapesKept <= MOST_SHAPES_KEPT) break;
    parsed.delete(oldest);
    shapesKept -= shapes;
  }
  return entry.svg;
}

/**
 * Looks a drawing up by name, and throws if there is none.
 * @template T
 * @param {Record<string, T>} drawings
 * @param {string} name
 * @returns {T}
 */
export function named(drawings, name) {
  const drawing = drawings[name];
  if (drawing === undefined) {
    throw new RangeError(`No art for "${name}". There is: ${Object.keys(drawings).join(", ")}`);
  }
  return drawing;
}
