/** The board's menu: rules, log and scores, the items that a screen adds, and the player's settings. */

import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { stack } from "../ui/blocks.js";
import { button } from "../ui/controls.js";
import { go } from "../ui/router.js";
import { preferences } from "../ui/settings-controls.js";
import { showSheet } from "../ui/sheet.js";
import { explainDecks } from "./explain.js";
import { openLog } from "./log.js";
import { explainScores } from "./scores.js";

/** @import { Board } from "./board.js" */
/** @import { MenuItem } from "./types.js" */

/** @type {(name: string, icon: string, key: string, action: () => unknown) => MenuItem} */
export const menuItem = (name, icon, key, action) => ({ name, icon, key, action });

/** @param {Board} board */
export function openMenu(board) {
  /** @param {import("../ui/sheet.js").OpenSheet} sheet */
  const content = (sheet) => {
    const buttons = items(board).map(({ name, icon, key, action }) => {
      const choose = () => {
        sheet.close();
        return action();
      };
      return button(key, icon, choose, "", { "data-menu": name, "data-key": name });
    });
    return stack(h("div", { class: "menu-items" }, buttons), houseRules(board), preferences());
  };
  showSheet({ name: "menu", title: () => t("board.menu"), content });
}

/**
 * @param {Board} board
 * @returns {MenuItem[]}
 */
function items(board) {
  const all = [
    menuItem("rules", "book", "board.rules", async () =>
      (await import("../rulebook/overlay.js")).openRules(undefined, board.scene.view.rules),
    ),
    menuItem("log", "log", "log.title", () => openLog(board)),
    board.scene.showScores && menuItem("scores", "crown", "board.scores", () => explainScores(board)),
    menuItem("decks", "copy", "board.all_decks", () => explainDecks(board)),
    menuItem("words", "info", "spoken.in_words", () => board.openReadOuts()),
    ...board.extensions.flatMap((each) => each.menu?.(board.scene) ?? []),
    menuItem("home", "home", "shell.home", () => go("/")),
  ];
  return all.filter((item) => !!item);
}

/** @param {Board} board */
function houseRules(board) {
  const on = Object.entries(board.scene.view.rules).flatMap(([name, value]) =>
    value ? [t(`switch.${name}`)] : [],
  );
  return h(
    "p",
    { class: "muted" },
    on.length > 0 ? t("board.switches_on", { switches: on }) : t("rules.official"),
  );
}
