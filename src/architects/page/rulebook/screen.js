/** The rules at their own address: /rules and /rules/PAGE. */

import { Refusal } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { onLanguage, t } from "../shell/i18n.js";
import { page } from "../shell/page.js";
import { setAddress, setTitle } from "../shell/router.js";
import { book, FIRST_PAGE, isPage } from "./book.js";
import { printAsAid } from "./player-aid.js";

/** @type {import("../shell/router.js").Screen} */
export function show(root, { params, signal }) {
  let open = params.page?.toLowerCase() || FIRST_PAGE;
  if (!isPage(open)) throw new Refusal({ key: "shell.no_page" }, 404);

  const draw = () => {
    setTitle(t(`book.page.${open}`));
    const panel = h("div", { class: "panel book-cover" }, book(open, turnTo));
    fill(root, page(t("book.title"), panel, h("p", { class: "muted book-credit" }, t("book.credit"))));
  };
  /** @param {string} name */
  const turnTo = (name) => {
    open = name;
    setAddress(`/rules/${name}`);
    draw();
    scrollTo(0, 0);
  };
  root.classList.add("book-screen");
  draw();
  onLanguage(draw, signal);
  printAsAid(signal);
}
