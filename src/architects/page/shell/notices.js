/** Passing messages: toasts for the eye, and the page's one live region for screen readers. */

import { say } from "./i18n.js";

const TOAST_MS = 5000;
const LINES_KEPT = 8;
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

/** @param {import("./i18n.js").Param} words */
export function announce(words) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: say(words) }));
  while (announcer.children.length > LINES_KEPT) announcer.firstElementChild?.remove();
}

/** @param {import("./i18n.js").Param} words */
export function toast(words) {
  document.querySelector(".toast")?.remove();
  const note = Object.assign(document.createElement("div"), { className: "toast", textContent: say(words) });
  topLayer().append(note);
  announce(words);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** For when the device changes hands: what was said to one player is not left for the next. */
export function clearAnnouncements() {
  announcer.replaceChildren();
}

/** A modal sheet hides the rest of the page from screen readers, so the live region moves into it. */
export function keepAnnouncerHeard() {
  if (announcer.parentElement === topLayer()) return;
  clearAnnouncements();
  topLayer().append(announcer);
}

function topLayer() {
  return [...document.querySelectorAll("dialog.sheet[open]")].at(-1) ?? document.body;
}
