/** A form of one field. It is built once and only relabelled, so nothing disturbs what is being typed. */

import { reasonOf } from "../shell/api.js";
import { h, isComposing } from "../shell/dom.js";
import { onLanguage, say, t } from "../shell/i18n.js";

/** @import { Text } from "../shell/i18n.js" */

let forms = 0;

/**
 * @param {object} options
 * @param {string} options.label A catalogue key.
 * @param {string} options.action The catalogue key of the button.
 * @param {import("../shell/dom.js").Props} options.props For the field.
 * @param {(typed: string) => Promise<unknown>} options.onsubmit A Refusal is shown under the field.
 * @param {AbortSignal} options.signal
 */
export function fieldForm({ label, action, props, onsubmit, signal }) {
  const id = `field-${++forms}`;
  const caption = h("label", { for: id });
  const input = h("input", { id, "aria-describedby": `${id}-problem`, enterkeyhint: "go", ...props });
  const submitter = h("button", { class: "button primary", "data-key": action });
  const problem = h("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  /** @type {Text | null} */
  let reason = null;

  const relabel = () => {
    caption.textContent = t(label);
    submitter.textContent = t(action);
    problem.textContent = reason ? say(reason) : "";
    input.setAttribute("aria-invalid", String(reason !== null));
  };
  /** @param {Text | null} why */
  const explain = (why) => {
    reason = why;
    relabel();
  };
  const submit = async () => {
    if (submitter.hasAttribute("aria-busy")) return;
    submitter.setAttribute("aria-busy", "true");
    try {
      await onsubmit(input.value);
      explain(null);
    } catch (error) {
      explain(reasonOf(error));
      input.focus();
    } finally {
      submitter.removeAttribute("aria-busy");
    }
  };

  const element = h("form", { class: "social-form", novalidate: true }, caption, input, submitter, problem);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
  onLanguage(relabel, signal);
  relabel();
  return { element, input, submit, explain };
}

/** @param {string} value */
export function nameProps(value) {
  return { name: "name", value, dir: "auto", autocomplete: "nickname", spellcheck: "false" };
}
