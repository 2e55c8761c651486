/** Adds to the board of a daily deal: whether it counts, a way to give up, and a link to the results. */

import { menuItem } from "../../board/menu.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { confirmFirst } from "../../ui/confirm.js";
import { linkButton } from "../../ui/controls.js";
import { go } from "../../ui/router.js";
import "../../board/finale.css";
import "../../board/layout.css";
import "./deal.css";

/**
 * @param {import("../../shared/live-table.js").LiveTable} table
 * @param {string} day
 */
export async function addDeal({ board, connection, signal }, day) {
  let counts = true;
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
    dock: () => !counts && h("p", { class: "dock-bar deal-dock" }, t("deal.not_counted")),
    finaleActions: () => linkButton("deal.see_results", "people", href, "primary finale-lead"),
  });
  redraw();
  /** @type {import("../../kit/server/my-protocol.js").DealPage | null} */
  const deal = await requestAsPlayer(`/deal?day=${day}`, { signal }).catch(() => null);
  counts = deal?.tries.find(({ game }) => game === connection.state?.game?.id)?.counts ?? true;
  redraw();
}
