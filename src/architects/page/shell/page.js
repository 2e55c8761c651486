/** The frame of every screen but the table: a way home, a heading and the language. */

import { reasonOf } from "./api.js";
import { h } from "./dom.js";
import { glyph } from "./glyphs.js";
import { language, languages, switchLanguage, t } from "./i18n.js";
import { toast } from "./notices.js";

/**
 * @param {string} title
 * @param {import("./dom.js").Children} content
 */
export function page(title, ...content) {
  const home = h("a", { class: "icon-button", href: "/", "aria-label": t("shell.home") }, glyph("back"));
  const bar = h("header", { class: "page-bar" }, home, h("h1", null, title), languageButton());
  return h("div", { class: "page" }, bar, content);
}

/** Offers the next language, in that language. */
export function languageButton() {
  const other = languages[(languages.findIndex(({ code }) => code === language()) + 1) % languages.length];
  const onclick = () => switchLanguage(other.code).catch(() => toast({ key: "shell.unreachable" }));
  const props = { class: "button quiet", lang: other.tag, "data-key": "language", onclick };
  return h("button", props, glyph("globe"), other.name);
}

/**
 * Runs what a button asks for, once at a time, and shows the reason if it is refused.
 * @param {() => Promise<unknown>} action
 * @returns {(event: Event) => Promise<void>}
 */
export function busyWhile(action) {
  return async (event) => {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    event.preventDefault();
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    try {
      await action();
    } catch (error) {
      toast(reasonOf(error));
    } finally {
      button.removeAttribute("aria-busy");
    }
  };
}
