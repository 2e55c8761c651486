/** The rules as a small book: its pages, and the tabs that turn them. */

import { css, h } from "../shell/dom.js";
import { glyph } from "../shell/glyphs.js";
import { t } from "../shell/i18n.js";
import { howToPlay } from "./how-to-play.js";
import { playerAid } from "./player-aid.js";
import { clubRules, rulings, tokens } from "./reference.js";
import { wonders } from "./wonders.js";

await css(import.meta.url, "book.css", "how-to-play.css", "wonders.css");

/** @type {Record<string, (inPlay?: Record<string, boolean>) => import("../shell/dom.js").Child>} */
const PAGES = { play: howToPlay, wonders, tokens, rulings, club: clubRules, aid: aidPage };

export const FIRST_PAGE = "play";

/** @param {string} name */
export const isPage = (name) => Object.hasOwn(PAGES, name);

/**
 * @param {string} open
 * @param {(page: string) => void} turnTo
 * @param {Record<string, boolean>} [inPlay] The switches of the game that the book lies over.
 */
export function book(open, turnTo, inPlay) {
  const names = Object.keys(PAGES);
  const tabs = names.map((name) => {
    const props = { "aria-current": name === open && "page", "data-key": `page-${name}` };
    return h("button", { ...props, onclick: () => turnTo(name) }, t(`book.page.${name}`));
  });
  const next = names[names.indexOf(open) + 1];
  const onward =
    next &&
    h(
      "button",
      { class: "button book-onward", "data-key": `page-${next}`, onclick: () => turnTo(next) },
      t("book.next", { page: t(`book.page.${next}`) }),
      glyph("next"),
    );
  return h(
    "div",
    { class: "book" },
    h("nav", { class: "book-tabs", "aria-label": t("book.title") }, tabs),
    h("div", { class: "book-page", "data-page": open }, PAGES[open](inPlay), onward),
  );
}

function aidPage() {
  const button = h(
    "button",
    { class: "button primary", onclick: () => print() },
    glyph("print"),
    t("book.print"),
  );
  return [h("div", { class: "book-print" }, h("p", null, t("book.aid.intro")), button), playerAid()];
}
