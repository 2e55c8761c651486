/** A result as a plain image, which a long press saves even in WeChat. */

import { h } from "../shell/draw.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { showSheet } from "../shell/sheet.js";
import "./picture.css";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} description What it shows, for those who cannot see it.
 */
export function showPicture(canvas, description) {
  // WeChat cannot save a `blob:` address.
  const src = canvas.toDataURL("image/png");
  const download = { class: "button", href: src, download: `${t("picture.title")}.png` };
  const content = () =>
    h(
      "div",
      { class: "stack result-picture" },
      h("p", null, t("picture.long_press")),
      h("a", download, glyph("download"), t("picture.save")),
      h("img", { src, alt: description, width: canvas.width, height: canvas.height }),
    );
  showSheet({ name: "picture", title: () => t("picture.title"), content });
}
