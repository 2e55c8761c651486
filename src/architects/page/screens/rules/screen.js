/** The rulebook as a screen, at /rules and /rules/PAGE. */

import { h, mount } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { Refusal } from "../../kit/server/api.js";
import { book, PAGE_NAMES } from "../../rulebook/book.js";
import { printAsAid } from "../../rulebook/player-aid.js";
import { linkButton, page } from "../../ui/controls.js";
import { setAddress, setTitle } from "../../ui/router.js";

/** @type {import("../../ui/router.js").Screen} */
export function show(root, { params, signal }) {
  let open = params.page?.toLowerCase() || PAGE_NAMES[0];
  if (!PAGE_NAMES.includes(open)) throw new Refusal({ key: "shell.no_page" }, 404);

  /** @param {string} name */
  const turnTo = (name) => {
    open = name;
    setAddress(`/rules/${name}`);
    scrollTo(0, 0);
  };
  const draw = () => {
    setTitle(t(`book.page.${open}`));
    const panel = h("div", { class: "panel book-cover" }, book(open, turnTo));
    const teach = linkButton("book.teach", "tv", open === "club" ? "/teach?rules=club" : "/teach");
    return page(t("book.title"), panel, teach, h("p", { class: "muted book-credit" }, t("book.credit")));
  };
  root.classList.add("book-screen");
  mount(root, draw, signal);
  printAsAid(signal);
}
