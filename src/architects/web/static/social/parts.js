/** Drawing a screen that others change while it is being used. */

import { fill, h } from "../shell/dom.js";
import { language, t } from "../shell/i18n.js";
import { openSheet } from "../shell/sheet.js";

/** @import { Child } from "../shell/dom.js" */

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
 * Asks before something that cannot be undone.
 * @param {{title: string, question: string, yes: string, action: () => unknown}} asked
 */
export function confirmFirst({ title, question, yes, action }) {
  const sheet = openSheet({
    name: "confirm",
    title: () => title,
    content: ({ close }) => {
      const agree = () => {
        close();
        action();
      };
      const answers = [
        h("button", { class: "button danger", "data-key": "yes", onclick: agree }, yes),
        h("button", { class: "button", onclick: close }, t("shell.cancel")),
      ];
      return h("div", { class: "stack" }, h("p", null, question), h("div", { class: "row" }, answers));
    },
  });
  sheet.element.style.setProperty("overflow-wrap", "anywhere");
}
