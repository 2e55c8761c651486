/** Sheets: modal dialogs that rise from the bottom on a phone, and are centred elsewhere. Back closes them. */

import { h, mount, redraw } from "../kit/drawing/draw.js";
import { patchProps } from "../kit/drawing/vdom.js";
import { t } from "../kit/i18n.js";
import { iconButton } from "./controls.js";
import { syncHistory } from "./sheet-back-button.js";
import { moveToastToTopSheet } from "./toast.js";

/**
 * @typedef {object} OpenSheet
 * @property {() => void} close
 * @property {AbortSignal} signal Aborts when the sheet closes.
 * @property {Promise<unknown>} closed Resolves once it has also left the page.
 */

/**
 * Opens a modal dialog, which is redrawn with the rest of the page. It closes when `content` returns null.
 * @param {object} options
 * @param {string} options.name The dialog's `data-sheet` attribute, for styles and tests.
 * @param {() => string} options.title
 * @param {(sheet: OpenSheet) => Child} options.content
 * @param {boolean} [options.wide]
 * @returns {OpenSheet}
 */
export function showSheet({ name, title, content, wide = false }) {
  const closing = new AbortController();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const close = () => {
    closing.abort();
    dialog.close();
  };
  const closed = new Promise((done) => dialog.addEventListener("close", () => setTimeout(done)));
  const sheet = { close, signal: closing.signal, closed };
  const draw = () => {
    const body = content(sheet);
    if (body === null) return void close();
    patchProps(dialog, { class: wide ? "sheet wide" : "sheet", "data-sheet": name, "aria-label": title() });
    if (dialog.open) syncHistory();
    return [
      h("div", { class: "sheet-head" }, h("h2", null, title()), iconButton("close", t("shell.close"), close)),
      h("div", { class: "sheet-body", tabindex: 0 }, body),
    ];
  };
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    closing.abort();
    moveToastToTopSheet();
    dialog.remove();
    syncHistory();
    redraw();
  });
  mount(dialog, draw, closing.signal);
  dialog.showModal();
  if (closing.signal.aborted) close();
  moveToastToTopSheet();
  syncHistory();
  return sheet;
}
