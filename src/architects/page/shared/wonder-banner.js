/** A wonder in its landscape across the top of a panel. */

import { wonderArt } from "../art/index.js";
import { h } from "../kit/drawing/draw.js";
import "./wonder-banner.css";

/** @type {(wonder: string, options: {caption?: Child, built?: string[]}) => Child} */
export function wonderBanner(wonder, { caption, built }) {
  const label = caption && h("figcaption", { class: "pill" }, caption);
  return h("figure", { class: "wonder-banner", "data-wonder": wonder }, wonderArt(wonder, { built }), label);
}
