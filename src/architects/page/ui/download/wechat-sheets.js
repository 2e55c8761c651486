/** Dialogs that replace a download: save a picture (any browser), or copy a file's link or text (WeChat). */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { withProgress } from "../../kit/progress.js";
import { backend, send } from "../../kit/server/api.js";
import { stack } from "../blocks.js";
import { copyText } from "../clipboard.js";
import { button } from "../controls.js";
import { glyph } from "../glyph.js";
import { showSheet } from "../sheet.js";
import { toastFailure } from "../toast.js";
import "./wechat-sheets.css";

const TEXT_OUTCOMES = { copied: "saving.copied", failed: "saving.not_copied" };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{title: string, description: string, mayDownload: boolean}} options
 */
export function showPicture(canvas, { title, description, mayDownload }) {
  const src = canvas.toDataURL(); // WeChat cannot save a `blob:` address.
  const download = { class: "button primary", href: src, download: `${title}.png`, "data-key": "download" };
  const content = () =>
    stack(
      h("p", null, t("saving.hold")),
      mayDownload && h("a", download, glyph("download"), t("saving.download")),
      h("img", { class: "picture-to-save", src, alt: description }),
    );
  showSheet({ name: "picture", title: () => title, content });
}

let fetching = false;

/** @param {string} link */
export async function showCopying(link) {
  if (fetching) return;
  fetching = true;
  try {
    // Fetch before showing the Copy button: browsers allow copying only immediately after a tap.
    const content = await withProgress((await send(new URL(link))).blob());
    const text = /^text\/|json/.test(content.type) ? await content.text() : null;
    showSheet({ name: "copying", title: () => t("saving.no_download"), content: () => ways(link, text) });
  } catch (error) {
    toastFailure(error);
  } finally {
    fetching = false;
  }
}

/**
 * @param {string} link
 * @param {string | null} text
 */
function ways(link, text) {
  return stack(
    backend.isRemote && h("p", null, t("saving.by_link")),
    backend.isRemote && button("saving.copy_link", "link", () => copyText(link), "primary"),
    text && h("p", null, t("saving.by_text")),
    text && button("saving.copy_text", "copy", () => copyText(text, TEXT_OUTCOMES)),
  );
}
