/** Confirms dropping another of the player's devices. If that one knows the key, a new key is offered. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { button, toggle } from "../../ui/controls.js";
import { showSheet } from "../../ui/sheet.js";
import { openKey } from "./key-sheet.js";

/**
 * @param {import("./account.js").Account} account
 * @param {import("./types.js").Arrival} device It may have signed out already.
 */
export async function confirmDrop(account, { id, label, way_in }) {
  const knowsKey = account.document?.devices.find((each) => each.id === id)?.knows_key ?? way_in === "key";
  let [wantsNewKey, isDone] = [knowsKey, false];
  const drop = async () => {
    // The key goes first, or the dropped device could come back in between the two requests.
    if (wantsNewKey) await account.drawKey();
    await account.post(`/devices/${id}/drop`);
    isDone = true;
    sheet.close();
  };
  const content = () =>
    stack(
      h("p", null, t("key.drop.about", { device: label })),
      knowsKey &&
        toggle({
          name: "new-key",
          label: t("key.drop.new_key"),
          note: t("key.drop.new_key.note"),
          value: wantsNewKey,
          onchange: (on) => (wantsNewKey = on),
        }),
      buttonRow(
        button("shell.cancel", null, () => sheet.close()),
        button("key.drop", null, drop, "danger"),
      ),
    );
  const sheet = showSheet({ name: "drop", title: () => t("key.drop"), content });
  await sheet.closed;
  if (isDone && wantsNewKey) await openKey(account);
}
