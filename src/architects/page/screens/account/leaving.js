/** Signing out of this device, and deleting the player. */

import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { newShelf } from "../../kit/storage.js";
import { nameOf, portrait } from "../../shared/player/face-buttons.js";
import { openKey } from "../../shared/player/key-sheet.js";
import { forget } from "../../shared/player/switching.js";
import { sendUnsent } from "../../shared/unsent.js";
import { buttonRow, stack } from "../../ui/blocks.js";
import { button, toggle } from "../../ui/controls.js";
import { startAfresh } from "../../ui/player-changes.js";
import { showSheet } from "../../ui/sheet.js";

/** @import { DevicePlayer } from "../../kit/server/players.js" */
/** @import { Account } from "../../shared/player/account.js" */

/**
 * Nobody is playing afterwards, so that the next person is not taken for another of this device's players.
 * @type {(account: Account, player: DevicePlayer, route: string, body: object) => Promise<void>}
 */
async function leave(account, player, route, body) {
  await sendUnsent(); // The outbox is about to be emptied.
  await account.leave(route, body);
  forget(player);
  await startAfresh(newShelf(), "/");
}

/** @type {(account: Account, player: DevicePlayer) => void} */
export function signOut(account, player) {
  const content = () => {
    const me = account.document;
    if (!me) return null;
    const hasNoWayBack = me.devices.length === 1 && !me.has_seen_key;
    const out = () => leave(account, player, `/devices/${me.device}/drop`, {});
    return stack(
      h("p", null, t("account.sign_out.about", { name: isolated(nameOf(me)) })),
      hasNoWayBack && [
        h("p", { class: "problem" }, t("account.sign_out.no_way_back")),
        button("account.key", "eye", () => openKey(account), "primary"),
      ],
      buttonRow(
        button("shell.cancel", null, () => sheet.close()),
        button("account.sign_out", null, out, hasNoWayBack ? "danger" : "primary"),
      ),
    );
  };
  const sheet = showSheet({ name: "sign-out", title: () => t("account.sign_out"), content });
}

const saveFile = async () => (await import("../../shared/player-file.js")).downloadPlayerFile();

/** @type {(account: Account, player: DevicePlayer) => void} */
export function confirmDeletion(account, player) {
  let isSure = false;
  const content = () => {
    const me = account.document;
    if (!me) return null;
    const erase = () => leave(account, player, "/delete", { player: me.player });
    return stack(
      portrait(me, h("small", null, t("who.games", { count: me.games }))),
      h("p", null, t("account.delete.about")),
      button("account.delete.file", "download", saveFile),
      toggle({
        name: "sure",
        label: t("account.delete.sure"),
        value: isSure,
        onchange: (on) => (isSure = on),
      }),
      buttonRow(
        button("shell.cancel", null, () => sheet.close()),
        button("account.delete", "trash", erase, "danger", { disabled: !isSure }),
      ),
    );
  };
  const sheet = showSheet({ name: "delete-player", title: () => t("account.delete"), content });
}
