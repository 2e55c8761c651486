/** The list of the devices that the player is signed in on. */

import { h } from "../../kit/drawing/draw.js";
import { say, t } from "../../kit/i18n.js";
import { confirmDrop } from "../../shared/player/drop-sheet.js";
import { whenText } from "../../shared/player/face-buttons.js";
import { button } from "../../ui/controls.js";

/**
 * @param {import("../../shared/player/account.js").Account} account
 * @param {import("../../shared/player/types.js").AccountDocument} me
 */
export function deviceList(account, me) {
  const thisOneFirst = [...me.devices].sort(
    (one, other) => Number(other.id === me.device) - Number(one.id === me.device),
  );
  const rows = thisOneFirst.map((device) => {
    const isThis = device.id === me.device;
    const about = h(
      "p",
      null,
      h("b", null, say(device.label)),
      h("small", null, `${t(`who.way_in.${device.way_in}`)} · ${whenText(device.created_at)}`),
      h(
        "small",
        null,
        isThis ? t("account.this_device") : t("account.seen", { when: whenText(device.seen_at) }),
      ),
    );
    const drop = !isThis && button("account.drop", null, () => confirmDrop(account, device));
    return h("li", { class: "line account-row", key: device.id, "data-question": device.id }, about, drop);
  });
  return h("ul", { class: "account-devices", "data-part": "devices" }, rows);
}
