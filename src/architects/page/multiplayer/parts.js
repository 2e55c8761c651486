/** Drawing a screen that others change while it is being used. */

import { css, fill, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { language, onLanguage, t } from "../shell/i18n.js";
import { busyWhile } from "../shell/page.js";
import { openSheet } from "../shell/sheet.js";

/** @import { Connection } from "../shell/connection.js" */
/** @import { Child } from "../shell/dom.js" */
/** @import { State } from "../shell/protocol.js" */

await css(import.meta.url, "social.css");

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws a part only if what it shows has changed, since a redraw swallows a tap in progress and
 * shuts an open picker.
 * @param {Element} part
 * @param {unknown} shown Everything that `draw` depends on, as JSON.
 * @param {() => Child} draw
 */
export function refill(part, shown, draw) {
  const signature = JSON.stringify([language(), shown]);
  if (drawnFrom.get(part) === signature) return;
  drawnFrom.set(part, signature);
  fill(part, draw());
}

/**
 * Calls `draw` now, and whenever the table or the language changes.
 * @param {Connection} connection
 * @param {AbortSignal} signal
 * @param {(state: State) => void} draw
 * @returns {() => void} Draws again.
 */
export function follow(connection, signal, draw) {
  const redraw = () => {
    if (connection.state && !signal.aborted) draw(connection.state);
  };
  connection.on("state", redraw, signal);
  onLanguage(redraw, signal);
  redraw();
  return redraw;
}

/**
 * A button whose action runs once at a time, and says why if it is refused.
 * @param {string} key The catalogue key of its words, and its `data-key`.
 * @param {string | null} icon
 * @param {() => unknown} action
 * @param {string} [look] More classes.
 */
export function button(key, icon, action, look = "") {
  const props = { type: "button", class: `button ${look}`, "data-key": key };
  return h("button", { ...props, onclick: busyWhile(async () => action()) }, icon && glyph(icon), t(key));
}

/**
 * A sheet whose content is built once and keeps itself up to date.
 * @param {string} name
 * @param {() => string} title
 * @param {(sheet: import("../shell/sheet.js").Sheet) => Child} build
 */
export function openLastingSheet(name, title, build) {
  const body = h("div", { class: "stack social-sheet" });
  const sheet = openSheet({ name, title, content: () => body });
  fill(body, build(sheet));
  return sheet;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} key Its words are the title and the button; `key.confirm` is the question.
 * @param {() => unknown} action
 * @param {import("../shell/i18n.js").Params} [params]
 */
export function confirmFirst(key, action, params = {}) {
  /** @param {import("../shell/sheet.js").Sheet} sheet */
  const content = ({ close }) => {
    const agree = async () => {
      await action();
      close();
    };
    const answers = [button("shell.cancel", null, close), button(key, null, agree, "primary")];
    const question = h("p", null, t(`${key}.confirm`, params));
    return h(
      "div",
      { class: "stack social-sheet" },
      question,
      h("div", { class: "social-buttons" }, answers),
    );
  };
  openSheet({ name: "confirm", title: () => t(key), content });
}
