/** What a private site tells a stranger, a guest and a removed member, in place of what is for members. */

import { catArt } from "../../art/index.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer, signInPath } from "../../kit/server/players.js";
import { buttonRow, panel } from "../../ui/blocks.js";
import { linkButton, page } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";
import { ownRole } from "./role.js";
import "./private.css";

const who = () => (ownRole() === "removed" ? "removed" : currentPlayer() ? "guest" : "stranger");

/** @type {(title: Child, ...words: Child[]) => Child} */
export const catSays = (title, ...words) =>
  h(
    "div",
    { class: "line private-words" },
    catArt("head"),
    h("div", null, h("h2", null, title), h("p", null, words)),
  );

export function welcome() {
  return h(
    "div",
    { class: "stack", "data-outsider": who() },
    catSays(t(`private.${who()}`), t(`private.${who()}.about`)),
    buttonRow(
      linkButton("private.join", "people", "/join", currentPlayer() ? "" : "primary"),
      linkButton("private.sign_in", "person", signInPath()),
    ),
  );
}

export const note = () => h("p", { class: "private-note" }, t("private.note"));

/** @type {import("../../ui/router.js").Screen} */
export function showClosed(root, { signal }) {
  mountTitled(
    root,
    "private.for_members",
    () => page(t("private.for_members"), panel(null, welcome())),
    signal,
  );
}
