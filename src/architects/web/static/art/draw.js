/**
 * The drawing kit. Every helper returns SVG markup; outlines are inherited from the root element.
 * There are no ids, gradients or filters, so a drawing can be copied freely and is cheap to paint.
 */
import { ink } from "./palette.js";

/** An outlined shape. @type {(d: string, fill: string) => string} */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** Colour with no outline. @type {(d: string, fill: string, opacity?: number) => string} */
export const tint = (d, fill, opacity = 1) =>
  `<path d="${d}" fill="${fill}" stroke="none"${opacity < 1 ? ` fill-opacity="${opacity}"` : ""}/>`;

/** A cast shadow, on any colour. @type {(d: string, opacity?: number) => string} */
export const shadow = (d, opacity = 0.2) => tint(d, ink, opacity);

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = ink, width = 0) =>
  `<path d="${d}" stroke="${colour}"${width ? ` stroke-width="${width}"` : ""}/>`;

/**
 * A shape with light and shade laid between its colour and its outline.
 * @type {(d: string, fill: string, ...shading: string[]) => string}
 */
export const solid = (d, fill, ...shading) => tint(d, fill) + shading.join("") + line(d);

/**
 * A thick line with an outline of its own: a pole, a rope, a tail.
 * @type {(d: string, colour: string, width: number, edge?: number) => string}
 */
export const rod = (d, colour, width, edge = 2.2) => line(d, ink, width + 2 * edge) + line(d, colour, width);

/** Path data. @type {(x: number, y: number, width: number, height: number) => string} */
export const rect = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** Path data. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/**
 * Path data for a round-topped opening that stands on (x, y).
 * @type {(x: number, y: number, width: number, height: number) => string}
 */
export const arch = (x, y, width, height) =>
  `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}z`;

/** Path data. @type {(x: number, y: number, width: number, height: number, r: number) => string} */
export function rounded(x, y, width, height, r) {
  const [across, down, corner] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  const top = `M${x + r} ${y}h${across}${corner} ${r} ${r}v${down}${corner} ${-r} ${r}`;
  return `${top}h${-across}${corner} ${-r} ${-r}v${-down}${corner} ${r} ${-r}z`;
}

/**
 * Path data for a star or a sunburst.
 * @type {(x: number, y: number, outer: number, inner: number, points: number) => string}
 */
export function star(x, y, outer, inner, points) {
  const corners = times(2 * points, (i) => {
    const [r, angle] = [i % 2 ? inner : outer, (i * Math.PI) / points];
    return `${(x + r * Math.sin(angle)).toFixed(1)} ${(y - r * Math.cos(angle)).toFixed(1)} `;
  });
  return `M${corners}z`;
}

/** @type {(...parts: string[]) => string} */
export const group = (...parts) => parts.join("");

/** @type {(count: number, draw: (index: number) => string) => string} */
export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/** @type {(values: number[], draw: (value: number) => string) => string} */
export const each = (values, draw) => values.map(draw).join("");

/** @type {(transform: string, ...parts: string[]) => string} */
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** @type {(x: number, y: number, scale: number, ...parts: string[]) => string} */
export const at = (x, y, scale, ...parts) => moved(`translate(${x} ${y})scale(${scale})`, ...parts);

/** @type {(degrees: number, ...parts: string[]) => string} */
export const turned = (degrees, ...parts) => moved(`rotate(${degrees})`, ...parts);

/** @type {(...parts: string[]) => string} */
export const flipped = (...parts) => moved("scale(-1 1)", ...parts);

/** The parts and their mirror image about x = 0. @type {(...parts: string[]) => string} */
export const paired = (...parts) => group(...parts) + flipped(...parts);

/** Sets the outline's width. @type {(width: number, ...parts: string[]) => string} */
export const pen = (width, ...parts) => `<g stroke-width="${width}">${parts.join("")}</g>`;

/** @type {(opacity: number, ...parts: string[]) => string} */
export const faded = (opacity, ...parts) => `<g opacity="${opacity}">${parts.join("")}</g>`;
