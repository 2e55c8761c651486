/** Adds to the board of a daily deal: a way to give up, and at the end a link to how the others did. */

import { menuItem } from "../../board/menu.js";
import { redraw } from "../../kit/drawing/draw.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { confirmFirst } from "../../ui/confirm.js";
import { linkButton } from "../../ui/controls.js";
import { go } from "../../ui/router.js";

/**
 * @param {import("../../shared/live-table.js").LiveTable} table
 * @param {string} day
 */
export function addDeal({ board, connection }, day) {
  const href = `/deal/${day}`;
  const giveUp = async () => {
    await requestAsPlayer(`/tables/${connection.table}/commands`, { body: { type: "close" } });
    await go(href, { replace: true });
  };
  board.extend({
    menu: ({ view }) => [
      menuItem("deal", "clock", "deal.poster", () => go(href)),
      !view.is_over &&
        menuItem("give-up", "flag", "deal.give_up", () => confirmFirst("deal.give_up", giveUp)),
    ],
    finaleActions: () => linkButton("deal.see_results", "people", href, "primary finale-lead"),
  });
  redraw();
}
