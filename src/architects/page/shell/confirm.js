/** Asking before something that cannot be undone. */

import { h } from "./draw.js";
import { t } from "./i18n.js";
import { showSheet } from "./sheet.js";
import { button } from "./widgets.js";

/**
 * @param {string} key Its words are the title and the button; `key.confirm` is the question.
 * @param {() => unknown} action
 * @param {import("./i18n.js").Params} [params]
 */
export function confirmFirst(key, action, params = {}) {
  /** @param {{close: () => void}} sheet */
  const content = ({ close }) => {
    const agree = async () => {
      await action();
      close();
    };
    const answers = [button("shell.cancel", null, close), button(key, null, agree, "primary")];
    return h(
      "div",
      { class: "stack" },
      h("p", null, t(`${key}.confirm`, params)),
      h("div", { class: "row" }, answers),
    );
  };
  showSheet({ name: "confirm", title: () => t(key), content });
}
