/** Form controls that look and behave alike on every screen. */

import { h } from "./dom.js";
import { glyph } from "./glyphs.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 * @param {import("./dom.js").Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const naming = { "aria-label": label, title: label, "data-key": name };
  return h("button", { type: "button", class: "icon-button", ...naming, onclick, ...props }, glyph(name));
}

/**
 * One of a few, side by side: real radio buttons.
 * @template {string | number} Value
 * @param {{name: string, label: string, options: [Value, Child][], value: Value | null,
 *   onchange: (value: Value) => void}} choice
 */
export function segmented({ name, label, options, value, onchange }) {
  const radios = options.map(([option, words]) => {
    const props = { type: "radio", name, value: option, checked: option === value };
    const input = h("input", { ...props, "data-key": `${name}-${option}`, onchange: () => onchange(option) });
    return h("label", null, input, h("span", null, words));
  });
  return h("fieldset", { class: "segmented" }, h("legend", null, label), h("div", null, radios));
}

/**
 * On or off, with a line of explanation.
 * @param {{name: string, label: string, note?: string, value: boolean,
 *   onchange: (value: boolean) => void}} choice
 */
export function toggle({ name, label, note, value, onchange }) {
  const input = h("input", { type: "checkbox", role: "switch", name, checked: value, "data-key": name });
  input.addEventListener("change", () => onchange(input.checked));
  return h("label", { class: "toggle" }, h("span", null, label, note && h("small", null, note)), input);
}

/**
 * One of many, in the device's own picker.
 * @param {{name: string, label: string, options: [string, string][], value: string,
 *   onchange: (value: string) => void}} choice
 */
export function picker({ name, label, options, value, onchange }) {
  const select = h(
    "select",
    { name, "aria-label": label, "data-key": name },
    options.map(([option, words]) => h("option", { value: option, selected: option === value }, words)),
  );
  select.addEventListener("change", () => onchange(select.value));
  return select;
}
