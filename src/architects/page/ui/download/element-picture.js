/** Draws a part of the page onto a canvas, laid out as on a sheet of paper. */

import { withProgress } from "../../kit/progress.js";

const WIDTH_PX = 1100;
const SCALE = 1.5;

/**
 * Renders the element in an SVG `foreignObject`. An SVG image cannot load stylesheets, so they are inlined.
 * @param {Element} element
 */
export async function pictureOf(element) {
  const paper = document.createElement("div");
  paper.lang = document.documentElement.lang;
  paper.style.cssText =
    `width: ${WIDTH_PX}px; padding: 32px; font: 16px / 1.45 var(--sans); color: var(--ink);` +
    "background: #fff; -webkit-text-size-adjust: none; text-size-adjust: none";
  paper.append(element.cloneNode(true));
  document.body.append(paper);
  const height = paper.offsetHeight;
  paper.remove();

  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText));
  const styles = Object.assign(document.createElement("style"), { textContent: rules.join("") });
  const content = [styles, paper].map((part) => new XMLSerializer().serializeToString(part)).join("");
  const size = `width="${WIDTH_PX}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${content}</foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await withProgress(image.decode());

  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH_PX * SCALE, height: height * SCALE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
