/** Decides whether a key press is a shortcut or is typing. */

import { settings } from "./settings.js";

const TEXT_FIELD = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

/**
 * Whether a screen may treat a key press as a shortcut: no Ctrl, Meta or Alt, no typing, and no open dialog.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  return !modified && !isComposing(event) && isFree(event);
}

/**
 * The capital letter or the digit that a key press stands for as a shortcut, or null.
 *
 * A screen reader keeps plain letters and digits for itself, and passes them on with Alt and Shift. Plain ones
 * can be turned off, since speech input would set them off (WCAG 2.1.4).
 * @param {KeyboardEvent} event
 */
export function shortcutCharacter(event) {
  const { key, code, altKey, shiftKey, ctrlKey, metaKey } = event;
  if (ctrlKey || metaKey || !(altKey ? shiftKey : settings.singleKeys) || !isFree(event)) return null;
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  // The key's place decides under an input method, a non-Latin layout, a Mac's Option or AZERTY's top row.
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? null;
}

/** Whether neither a text field nor a dialog has the keyboard. @param {KeyboardEvent} event */
function isFree({ target }) {
  return (
    !(target instanceof Element && target.matches(TEXT_FIELD)) && !document.querySelector("dialog[open]")
  );
}

/**
 * Whether a key press is part of an IME composition, such as pinyin. Safari ends the composition before the
 * confirming Enter arrives, so in Safari the only sign is `keyCode` 229.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}
