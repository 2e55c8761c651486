/** Copying a link. The clipboard API needs a secure context, which a club's Wi-Fi is not. */

import { t } from "./i18n.js";
import { toast } from "./notices.js";

/** @param {string} link */
export function copyText(link) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("input"), {
    className: "unseen",
    value: link,
    readOnly: true,
  });
  (document.querySelector("dialog[open]:last-of-type") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  toast(t(copied ? "social.invite.copied" : "social.invite.not_copied", { link }));
}
