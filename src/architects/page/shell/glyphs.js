/** Line icons for controls, by the art's names or by what the control does. */

import { glyph as drawGlyph } from "../art/index.js";
import { withProps } from "./draw.js";
import { pictures } from "./vdom.js";

/** @typedef {string} Glyph */

/** @type {Record<string, string>} */
const ALIASES = {
  back: "prev",
  list: "log",
  sliders: "settings",
  globe: "language",
  bulb: "hint",
  screen: "tv",
};

/** @param {Glyph} name */
export function glyph(name) {
  const icon = drawGlyph(ALIASES[name] ?? name);
  icon.classList.add("glyph");
  pictures.set(icon, withProps(icon, { class: "glyph" }));
  return icon;
}
