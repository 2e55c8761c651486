/** Turns markup into SVG elements. Each drawing is parsed once and cloned after that. */
import { pictures, VNode } from "../shell/vdom.js";
import { ink } from "./palette.js";

/** @typedef {{kind: string, viewBox: string, outline: number, colour?: string}} Sheet */

/** @type {Map<string, SVGSVGElement>} */
const parsed = new Map();

/**
 * A whole SVG document's markup.
 * @param {Sheet} sheet
 * @param {string} body
 */
function svgMarkup({ kind, viewBox, outline, colour = ink }, body) {
  const root = `xmlns="http://www.w3.org/2000/svg" class="art art-${kind}" viewBox="${viewBox}"`;
  const pen = `fill="none" stroke="${colour}" stroke-width="${outline}"`;
  const joins = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<svg ${root} ${pen} ${joins} aria-hidden="true">${body}</svg>`;
}

/**
 * A fresh element for the drawing called `name` on this kind of sheet.
 * @param {Sheet} sheet
 * @param {string} name
 * @param {() => string} draw
 */
export function render(sheet, name, draw) {
  const key = `${sheet.kind} ${name}`;
  let original = parsed.get(key);
  if (!original) {
    const template = document.createElement("template");
    template.innerHTML = svgMarkup(sheet, draw());
    original = /** @type {SVGSVGElement} */ (template.content.firstElementChild);
    parsed.set(key, original);
  }
  const copy = document.importNode(original, true);
  pictures.set(copy, new VNode(original, { class: original.getAttribute("class") }, []));
  return copy;
}

/**
 * Looks a drawing up, and fails loudly on a name that has none.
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
