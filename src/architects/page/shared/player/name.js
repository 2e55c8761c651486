/** Asks for the player's name, when it is first needed or they want to change it. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { changePlayer, ownName } from "../../kit/server/players.js";
import { stack } from "../../ui/blocks.js";
import { FieldForm, FOCUSED, NAME } from "../../ui/field-form.js";
import { showSheet } from "../../ui/sheet.js";

/** @returns {Promise<boolean>} Whether the player has a name, after being asked for one if need be. */
export async function askName() {
  if (!ownName()) await editName();
  return ownName() !== "";
}

/** Resolves when the sheet has closed. */
export function editName() {
  /** @param {string} name */
  const onsubmit = async (name) => {
    await changePlayer({ name });
    sheet.close();
  };
  const form = new FieldForm({ label: "who.name", action: "who.name.submit", value: ownName(), onsubmit });
  const content = () =>
    stack(form.draw({ ...NAME, ...FOCUSED }), h("p", { class: "muted" }, t("who.name.about")));
  const sheet = showSheet({ name: "own-name", title: () => t("who.name.title"), content });
  return sheet.closed;
}
