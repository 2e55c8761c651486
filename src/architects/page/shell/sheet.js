/** A sheet over the screen: from the bottom on a phone, in the middle elsewhere. */

import { iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { mount, redraw, h as v } from "./draw.js";
import { onLanguage, t } from "./i18n.js";
import { keepAnnouncerHeard } from "./notices.js";
import { syncHistory } from "./sheet-history.js";
import { patchProps } from "./vdom.js";
import { iconButton as closeButton } from "./widgets.js";

/**
 * @typedef {object} Sheet
 * @property {HTMLDialogElement} element
 * @property {() => void} close
 * @property {() => void} redraw
 * @property {AbortSignal} signal Aborts when the sheet closes.
 */

/**
 * Opens a modal sheet. The title and content are functions, so that it can follow the language.
 * @param {object} options
 * @param {string} options.name Its `data-sheet`, for styles and tests.
 * @param {() => string} options.title
 * @param {(sheet: Sheet) => import("./dom.js").Child} options.content
 * @param {boolean} [options.wide]
 * @returns {Sheet}
 */
export function openSheet({ name, title, content, wide = false }) {
  const closing = new AbortController();
  const element = h("dialog", { class: wide ? "sheet wide" : "sheet", "data-sheet": name });
  const head = h("div", { class: "sheet-head" });
  const body = h("div", { class: "sheet-body", tabindex: 0 });
  const close = () => element.close();
  const redraw = () => {
    element.setAttribute("aria-label", title());
    fill(head, h("h2", null, title()), iconButton("close", t("shell.close"), close));
    fill(body, content(sheet));
  };
  const sheet = { element, close, redraw, signal: closing.signal };

  element.addEventListener("click", (event) => {
    if (event.target === element) close();
  });
  element.addEventListener("close", () => {
    closing.abort();
    keepAnnouncerHeard();
    element.remove();
  });
  onLanguage(redraw, closing.signal);
  element.append(head, body);
  redraw();
  document.body.append(element);
  element.showModal();
  keepAnnouncerHeard();
  return sheet;
}

/** @typedef {{close: () => void, signal: AbortSignal}} OpenSheet The signal aborts when it closes. */

/**
 * Opens a modal sheet, which is redrawn with the rest of the page. It closes when its content is null.
 * @param {object} options
 * @param {string} options.name Its `data-sheet`, for styles and tests.
 * @param {() => string} options.title
 * @param {(sheet: OpenSheet) => import("./draw.js").Child} options.content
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
  const sheet = { close, signal: closing.signal };
  const draw = () => {
    const body = content(sheet);
    if (body === null) return void close();
    patchProps(dialog, { class: wide ? "sheet wide" : "sheet", "data-sheet": name, "aria-label": title() });
    if (dialog.open) syncHistory();
    return [
      v(
        "div",
        { class: "sheet-head" },
        v("h2", null, title()),
        closeButton("close", t("shell.close"), close),
      ),
      v("div", { class: "sheet-body", tabindex: 0 }, body),
    ];
  };
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    closing.abort();
    keepAnnouncerHeard();
    dialog.remove();
    syncHistory();
    redraw();
  });
  mount(dialog, draw, closing.signal);
  dialog.showModal();
  if (closing.signal.aborted) close();
  keepAnnouncerHeard();
  syncHistory();
  return sheet;
}
