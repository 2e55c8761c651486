/** Copying a link. */

import { t } from "./i18n.js";
import { toast } from "./notices.js";

/**
 * The clipboard API needs a secure context, which a home's Wi-Fi is not.
 * @param {string} link
 */
export function copyText(link) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("input"), {
    className: "unseen",
    value: link,
    readOnly: true,
  });
  (document.querySelector("dialog[open]:last-of-type") ?? document.body).append(field);
  // Chromium copies nothing from a field with no room for its text, yet reports success.
  Object.assign(field.style, { width: "auto", height: "auto" });
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  toast(t(copied ? "clipboard.copied" : "clipboard.not_copied", { link }));
}
