/** The player's own settings: name and face, key, devices, and signing out or deleting themselves. */

import { FACES, faceArt } from "../../art/faces.js";
import { IS_POCKET } from "../../kit/constants.js";
import { h } from "../../kit/drawing/draw.js";
import { isolated, t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { currentPlayer } from "../../kit/server/players.js";
import { Account } from "../../shared/player/account.js";
import { nameOf, portrait } from "../../shared/player/face-buttons.js";
import { openKey } from "../../shared/player/key-sheet.js";
import { askToMerge } from "../../shared/player/merge-sheet.js";
import { editName } from "../../shared/player/name.js";
import { arrivalNotice, requestNotice } from "../../shared/player/notices.js";
import { knownPlayers, merge, playAs } from "../../shared/player/switching.js";
import { openWho } from "../../shared/player/who-sheet.js";
import { buttonRow, panel } from "../../ui/blocks.js";
import { busyWhile, button, page } from "../../ui/controls.js";
import { mountTitled } from "../../ui/router.js";
import { showSheet } from "../../ui/sheet.js";
import { deviceList } from "./devices.js";
import { confirmDeletion, signOut } from "./leaving.js";
import { openLink } from "./link-sheet.js";
import { notificationsPanel } from "./notifications.js";
import "./account.css";

/** @import { DevicePlayer } from "../../kit/server/players.js" */
/** @import { AccountDocument } from "../../shared/player/types.js" */

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  const player = currentPlayer();
  const account = player && new Account(player, signal);
  const asking = account && requestNotice(account);
  const notifications = player && !IS_POCKET ? notificationsPanel(signal) : null;
  const draw = () => {
    if (!player || !account || currentPlayer()?.token !== player.token)
      return page(t("who.account"), nobody());
    const me = account.document;
    if (!me)
      return page(
        t("who.account"),
        account.failures > 0 && panel(null, h("p", null, t("shell.unreachable"))),
      );
    return page(
      t("who.account"),
      arrivalNotice(account),
      asking?.(),
      h(
        "section",
        { class: "panel stack", key: "self", "data-part": "self" },
        portrait(me),
        buttonRow(
          button(me.name ? "account.rename" : "account.name", "pencil", editName, me.name ? "" : "primary"),
          button("account.face", "smile", () => chooseFace(account)),
        ),
      ),
      notifications?.(),
      !IS_POCKET && [comingBack(account), panel(t("account.devices"), deviceList(account, me))],
      panel(
        t("account.this_device"),
        doubles(player, me),
        buttonRow(
          button("account.switch", "people", openWho),
          !IS_POCKET && button("account.sign_out", null, () => signOut(account, player)),
        ),
      ),
      h(
        "div",
        { class: "row account-end" },
        button("account.delete", "trash", () => confirmDeletion(account, player), "quiet"),
      ),
    );
  };
  mountTitled(root, "who.account", draw, signal);
}

const nobody = () =>
  panel(null, h("p", null, t("who.nobody")), button("who.title", "person", openWho, "primary"));

/** @param {Account} account */
const comingBack = (account) =>
  panel(
    t("account.elsewhere"),
    h("p", null, t("account.elsewhere.about")),
    buttonRow(
      button("account.key", "eye", () => openKey(account), account.document?.has_seen_key ? "" : "primary"),
      button("account.link", "qr", () => openLink(account)),
    ),
  );

/** @param {Account} account */
function chooseFace(account) {
  /** @param {string} face */
  const option = (face) => {
    const onclick = busyWhile(() => account.post("/account", { face }).then(sheet.close));
    const state = {
      "aria-label": t(`account.face.${face}`),
      "aria-pressed": face === account.document?.face,
    };
    return h("button", { ...state, "data-key": face, onclick }, faceArt(face));
  };
  const content = () => h("div", { class: "account-faces" }, FACES.map(option));
  const sheet = showSheet({ name: "face", title: () => t("account.face"), content });
}

/**
 * Offers to take in this device's other players who may be the same person: the nameless, and namesakes.
 * @type {(player: DevicePlayer, me: AccountDocument) => Child}
 */
function doubles(player, me) {
  /** @param {DevicePlayer} other */
  const offer = async (other) => {
    if (!(await askToMerge(await request("/me/account", { token: other.token }), me))) return;
    await merge(other, player);
    await playAs(currentPlayer() ?? player, "/account");
  };
  return knownPlayers()
    .filter((other) => other.player !== me.player && (!other.name || other.name === me.name))
    .map((other) =>
      h(
        "div",
        { class: "line account-row", key: other.player },
        faceArt(other.face),
        h("p", null, t("account.double", { name: isolated(nameOf(other)) })),
        button("account.merge", null, () => offer(other)),
      ),
    );
}
