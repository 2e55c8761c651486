/** A sheet about the table, which stays true while the game goes on beneath it. */

import { openSheet } from "../shell/sheet.js";

/** @import { Scene } from "./types.js" */

/**
 * @param {import("./board.js").Board} board
 * @param {object} options
 * @param {string} options.name
 * @param {(scene: Scene) => string} options.title
 * @param {(scene: Scene) => import("../shell/dom.js").Child} options.content
 */
export function openLiveSheet(board, { name, title, content }) {
  const sheet = openSheet({ name, title: () => title(board.scene), content: () => content(board.scene) });
  board.addEventListener("settled", sheet.redraw, { signal: sheet.signal });
  sheet.element.querySelector(".entry.asked")?.scrollIntoView({ block: "nearest" });
  return sheet;
}
