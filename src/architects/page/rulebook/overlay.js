/** The rules in a sheet, over a game that carries on beneath. */

import { t } from "../shell/i18n.js";
import { openSheet } from "../shell/sheet.js";
import { book, FIRST_PAGE } from "./book.js";
import { printAsAid } from "./player-aid.js";

/**
 * @param {string} [page] play, wonders, tokens, rulings, club or aid.
 * @param {Record<string, boolean>} [inPlay] The game's switches, so that the club page can mark them.
 */
export function openRules(page = FIRST_PAGE, inPlay = undefined) {
  let open = page;
  /** @param {string} name */
  const turnTo = (name) => {
    open = name;
    sheet.redraw();
    sheet.element.querySelector(".sheet-body")?.scrollTo(0, 0);
  };
  const content = () => book(open, turnTo, inPlay);
  const sheet = openSheet({ name: "rules", title: () => t("book.title"), content, wide: true });
  printAsAid(sheet.signal);
}
