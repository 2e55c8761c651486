/** `Poster`, a canvas with drawing methods for result pictures: an illustration above a parchment panel. */

import { catArt } from "../art/index.js";
import { gold, ink, parchment } from "../art/palette.js";
import { patch } from "../kit/drawing/vdom.js";
import { languageTag, t } from "../kit/i18n.js";
import { withProgress } from "../kit/progress.js";

/** @import { VNode } from "../kit/drawing/vdom.js" */
/** @typedef {{size: number, colour?: string, align?: CanvasTextAlign, serif?: boolean, bold?: boolean, room?: number}} Lettering */

export const WIDTH = 1080;
export const MARGIN = 84;
export const SOFT_INK = "#6b4a35";
export const HIGHLIGHT = "#ffe39a";
export const STRIPE = "#f1e1bd";
export const FOOT = 190;
const CLOTH = "#16424d";
const BORDER = 40;

export class Poster {
  canvas = document.createElement("canvas");

  /** @param {number} height */
  constructor(height) {
    Object.assign(this.canvas, { width: WIDTH, height, lang: languageTag() });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.pen.fillStyle = CLOTH;
    this.pen.fillRect(0, 0, WIDTH, height);
  }

  /**
   * Draws the parchment panel from `top` down, and the footer with the game's name and the date.
   * @param {number} top
   * @param {Date} date
   */
  async frame(top, date) {
    const { height } = this.canvas;
    const bottom = height - FOOT + BORDER;
    this.box(BORDER, top, WIDTH - 2 * BORDER, bottom - top, gold.shade, 32);
    this.box(BORDER + 5, top + 5, WIDTH - 2 * BORDER - 10, bottom - top - 10, parchment, 27);
    await this.art(catArt("pawn"), BORDER + 10, height - 128, 104);
    this.text(t("app.game"), BORDER + 130, height - 74, {
      size: 42,
      serif: true,
      colour: gold.light,
      room: 540,
    });
    const day = date.toLocaleDateString(languageTag(), { dateStyle: "long" });
    this.text(day, WIDTH - BORDER - 16, height - 74, { size: 32, colour: parchment, align: "right" });
  }

  /** Text centred across the poster. @type {(words: string, y: number, lettering: Lettering) => void} */
  centred(words, y, lettering) {
    this.text(words, WIDTH / 2, y, { align: "center", room: WIDTH - 2 * MARGIN, ...lettering });
  }

  /** @type {(x: number, y: number, width: number, height: number, colour: string, radius?: number) => void} */
  box(x, y, width, height, colour, radius = 16) {
    const { pen } = this;
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fillStyle = colour;
    pen.fill();
  }

  /**
   * Draws one line of text, centred on `y`. Text wider than `room` shrinks by up to a third, then is cut.
   * @type {(words: string | number, x: number, y: number, lettering: Lettering) => void}
   */
  text(words, x, y, { size, colour = ink, align = "left", serif = false, bold = serif, room = WIDTH }) {
    const { pen } = this;
    const family = getComputedStyle(document.body).getPropertyValue(serif ? "--serif" : "--sans");
    const font = (/** @type {number} */ px) => `${bold ? 700 : 400} ${px}px ${family}`;
    const letters = [...String(words)];
    let line = letters.join("");
    pen.font = font(size);
    pen.font = font(Math.floor(size * Math.max(2 / 3, Math.min(1, room / pen.measureText(line).width))));
    while (pen.measureText(line).width > room && letters.pop()) line = `${letters.join("")}…`;
    Object.assign(pen, { fillStyle: colour, textAlign: align, textBaseline: "middle" });
    pen.fillText(line, x, y);
  }

  /** @type {(picture: VNode, x: number, y: number, width: number, height?: number) => Promise<void>} */
  async art(picture, x, y, width, height = width) {
    const holder = document.createElement("div");
    patch(holder, picture);
    const [svg] = holder.children;
    for (const [name, value] of Object.entries({ width, height, preserveAspectRatio: "xMidYMax meet" }))
      svg.setAttribute(name, String(value));
    const image = new Image();
    const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
    await withProgress(new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src })));
    this.pen.drawImage(image, x, y, width, height);
  }
}
