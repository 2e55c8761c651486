/** The form in which a club gives the progress tokens the names that its own box has. */

import { tokenArt } from "../../art/index.js";
import { GAME_DATA } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { note } from "../../shared/club/widgets.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import "./token-names.css";

/** @param {import("../../shared/club/club.js").Club} club */
export function askForTokenNames(club) {
  const typed = { ...club.page.token_names };
  const save = (/** @type {Record<string, string>} */ names) =>
    club.command({ type: "token_names", names }).then(close);
  /** @param {string} token */
  const row = (token) => {
    const usual = t(`token.${token}`);
    const input = h("input", {
      name: token,
      value: typed[token] ?? "",
      placeholder: usual,
      "aria-label": usual,
      dir: "auto",
      autocomplete: "off",
      oninput: (/** @type {any} */ event) => (typed[token] = event.target.value),
    });
    return h(
      "li",
      { key: token },
      tokenArt(token),
      input,
      h("small", { class: "muted" }, t(`token.${token}.effect`)),
    );
  };
  const content = () =>
    stack(
      note(t("token_names.about")),
      h("ul", { class: "stack token-names" }, Object.keys(GAME_DATA.progress_tokens).map(row)),
      h(
        "div",
        { class: "sheet-foot" },
        buttonRow(
          Object.keys(club.page.token_names).length > 0 &&
            button("token_names.reset", "again", () => save({})),
          button("clubs.save", "check", () => save(typed), "primary"),
        ),
      ),
    );
  const { close } = showSheet({ name: "token-names", title: () => t("token_names.edit"), content });
}
