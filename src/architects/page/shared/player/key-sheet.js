/** Shows the name and key that sign the player in on another device, and draws a new key. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { ownName } from "../../kit/server/players.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { copyText } from "../../ui/clipboard.js";
import { confirmFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { portrait } from "./face-buttons.js";
import { askName } from "./name.js";

/** @param {import("./account.js").Account} account */
export async function openKey(account) {
  if (!(await askName())) return; // A key is no use without a name.
  await account.checkKey();
  const drawAnother = () => confirmFirst("key.new", () => account.drawKey());
  const noted = async () => {
    await account.post("/account", { has_seen_key: true });
    sheet.close();
  };
  const content = () => {
    const { key, document } = account;
    if (!document) return null;
    if (!key)
      return stack(h("p", null, t("key.elsewhere")), button("key.new", "again", drawAnother, "primary"));
    const copy = () => copyText(t("key.copied_text", { name: ownName(), key }), COPYING);
    return stack(
      h(
        "div",
        { class: "box player-key" },
        portrait(document),
        h("strong", { "data-part": "key", translate: "no" }, key),
      ),
      h("p", null, t("key.about")),
      button("key.noted", "check", noted, "primary"),
      buttonRow(button("key.copy", "copy", copy), button("key.new", "again", drawAnother)),
    );
  };
  const sheet = showSheet({ name: "key", title: () => t("key.title"), content });
  return sheet;
}

const COPYING = { copied: "key.copied", failed: "key.not_copied" };
