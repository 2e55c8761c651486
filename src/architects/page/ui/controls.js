/** Buttons, form controls and the page's frame, which look and behave alike on every screen. */

import { LANGUAGES } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { language, switchLanguage, t } from "../kit/i18n.js";
import { glyph } from "./glyph.js";
import { toast, toastFailure } from "./toast.js";

/**
 * Wraps an action as a listener that ignores clicks while the action runs, and shows any error in a toast.
 * @param {() => unknown} action
 * @returns {(event: Event) => Promise<void>}
 */
export function busyWhile(action) {
  return async (event) => {
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    event.preventDefault();
    if (control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await action();
    } catch (error) {
      toastFailure(error);
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}

/**
 * @param {string | import("../kit/i18n.js").Text} words The label. Its key is also the `data-key`.
 * @param {string | null} icon
 * @param {() => unknown} action Wrapped in `busyWhile`.
 * @param {string} [look] Extra CSS classes.
 * @param {Props} [props]
 */
export function button(words, icon, action, look = "", props = {}) {
  const { key, params } = typeof words === "string" ? { key: words, params: {} } : words;
  const own = { type: "button", class: `button ${look}`, "data-key": key, onclick: busyWhile(action) };
  return h("button", { ...own, ...props }, icon && glyph(icon), t(key, params));
}

/**
 * A link that looks like a button.
 * @param {string} key The label's translation key, and the default `data-key`.
 * @param {string | null} icon
 * @param {string} href
 * @param {string} [look] Extra CSS classes.
 * @param {Props} [props]
 */
export function linkButton(key, icon, href, look = "", props = {}) {
  return h("a", { class: `button ${look}`, href, "data-key": key, ...props }, icon && glyph(icon), t(key));
}

export const homeLink = () => linkButton("shell.home", "home", "/", "", { "data-key": "home" });

/**
 * A link that shows only an icon.
 * @param {string} icon
 * @param {string} label
 * @param {string} href
 * @param {Props} [props]
 */
export function iconLink(icon, label, href, props = {}) {
  return h("a", { class: "icon-button", href, "aria-label": label, title: label, ...props }, glyph(icon));
}

/**
 * A button that shows only an icon.
 * @param {string} icon
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(icon, label, onclick, props = {}) {
  const naming = { "aria-label": label, title: label, "data-key": icon };
  return h("button", { type: "button", class: "icon-button", ...naming, onclick, ...props }, glyph(icon));
}

/**
 * A segmented control: a few radio buttons side by side.
 * @template {string | number} Value
 * @param {{name: string, label: string, options: [Value, Child][], value: Value | null,
 *   onchange: (value: Value) => unknown}} choice
 */
export function segmented({ name, label, options, value, onchange }) {
  const radios = options.map(([option, words]) => {
    const props = { type: "radio", name, value: option, checked: option === value };
    const input = h("input", { ...props, "data-key": `${name}-${option}`, onchange: () => onchange(option) });
    return h("label", { class: "covered", key: option }, input, h("span", null, words));
  });
  return h("fieldset", { class: "segmented", key: name }, h("legend", null, label), h("div", null, radios));
}

/**
 * An on/off switch, with an optional note under its label.
 * @param {{name: string, label: string, note?: string, value: boolean,
 *   onchange: (value: boolean) => unknown}} choice
 */
export function toggle({ name, label, note, value, onchange }) {
  const props = { type: "checkbox", role: "switch", name, checked: value, "data-key": name };
  const input = h("input", {
    ...props,
    onchange: (/** @type {any} */ event) => onchange(event.target.checked),
  });
  const words = h("span", null, label, note && h("small", null, note));
  return h("label", { class: "line toggle", key: name }, words, input);
}

/**
 * A native `select`, for a choice among many options.
 * @param {{name: string, label: string, options: [string, string][], value: string,
 *   onchange: (value: string) => unknown}} choice
 */
export function picker({ name, label, options, value, onchange }) {
  const props = { name, value, "aria-label": label, "data-key": name };
  return h(
    "select",
    { ...props, onchange: (/** @type {any} */ event) => onchange(event.target.value) },
    options.map(([option, words]) => h("option", { key: option, value: option }, words)),
  );
}

/**
 * The standard frame of a screen: a link to the home page, a heading and the language button.
 * @param {string} title
 * @param {Child[]} content
 */
export function page(title, ...content) {
  return pageUnder({ href: "/", name: t("shell.home") }, title, ...content);
}

/**
 * Like `page`, but the back link leads to `parent` instead of the home page.
 * @param {{href: string, name: string}} parent
 * @param {string} title
 * @param {Child[]} content
 */
export function pageUnder({ href, name }, title, ...content) {
  const back = iconLink("prev", name, href);
  const bar = h("header", { class: "page-bar" }, back, h("h1", null, title), languageButton());
  return h("div", { class: "page" }, bar, content);
}

/** @param {string} code */
export const chooseLanguage = (code) => switchLanguage(code).catch(() => toast({ key: "shell.unreachable" }));

/** Switches to any other language in one tap. Each is labelled in its own words. */
export function languageButton() {
  const buttons = LANGUAGES.filter(({ code }) => code !== language()).map((other, place) => {
    const props = {
      class: "button quiet",
      lang: other.tag,
      "aria-label": `${other.shortName} (${other.name})`,
      "data-key": place ? `language-${place + 1}` : "language",
      onclick: () => chooseLanguage(other.code),
    };
    return h("button", props, place === 0 && glyph("language"), other.shortName);
  });
  return h("div", { class: "language-switch" }, buttons);
}
