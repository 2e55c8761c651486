/** Looks up one progress token: tap its picture, and read what it does. */

import { tokenArt } from "../art/index.js";
import { GAME_DATA } from "../kit/constants.js";
import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { showSheet } from "../ui/sheet.js";
import "./token-lookup.css";

export function lookUpToken() {
  /** @type {string | null} */
  let chosen = null;
  /** @param {string} token */
  const choice = (token) => {
    const props = { type: "button", "data-key": token, "aria-pressed": token === chosen };
    return h("button", { ...props, onclick: () => (chosen = token) }, tokenArt(token), t(`token.${token}`));
  };
  const answer = () =>
    chosen
      ? [tokenArt(chosen), h("div", null, h("h3", null, t(`token.${chosen}`)), t(`token.${chosen}.effect`))]
      : [tokenArt("back"), h("div", null, t("lookup.tap"))];
  const content = () => [
    h("div", { class: "line token-answer", role: "status" }, answer()),
    h("div", { class: "token-choices" }, Object.keys(GAME_DATA.progress_tokens).map(choice)),
  ];
  showSheet({ name: "token-lookup", title: () => t("book.page.tokens"), content });
}
