/** A sheet that is drawn from a table's latest state. */

import { h } from "../shell/draw.js";
import { t } from "../shell/i18n.js";
import { showSheet } from "../shell/sheet.js";
import "../shell/forms.css";
import "./multiplayer.css";

/** @import { Child } from "../shell/draw.js" */
/** @import { TableState } from "../shell/protocol.js" */

/**
 * @param {import("../shell/connection.js").Connection} connection
 * @param {string} title A catalogue key, whose first part is the sheet's name.
 * @param {(state: TableState, sheet: import("../shell/sheet.js").OpenSheet) => Child} draw Null closes the sheet.
 */
export function openTableSheet(connection, title, draw) {
  return showSheet({
    name: title.split(".")[0],
    title: () => t(title),
    content: (sheet) => {
      const body = connection.state && draw(connection.state, sheet);
      return body === null ? null : h("div", { class: "stack table-sheet" }, body);
    },
  });
}
