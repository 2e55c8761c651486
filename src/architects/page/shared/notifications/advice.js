/** Says why this browser cannot be notified, and what the player can do about it. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { currentPlayer } from "../../kit/server/players.js";
import { button } from "../../ui/controls.js";
import "./notifications.css";

const INSTALL_STEPS = ["key", "share", "open"];

/** @param {import("./subscription.js").Obstacle} obstacle */
export const advice = (obstacle) => [
  h("p", { "data-obstacle": obstacle }, t(`notify.${obstacle}`)),
  obstacle === "install" &&
    h(
      "ol",
      { class: "notify-steps" },
      INSTALL_STEPS.map((step) => h("li", null, t(`notify.install.${step}`))),
    ),
];

/**
 * Another browser, like the icon on an iPhone's home screen, starts with no player.
 * @param {import("./subscription.js").Obstacle} obstacle
 */
export const keyButton = (obstacle) =>
  ["install", "wechat", "unsupported"].includes(obstacle) && button("account.key", "eye", showKey);

async function showKey() {
  const player = currentPlayer();
  if (!player) return;
  const [{ Account }, { openKey }] = await Promise.all([
    import("../player/account.js"),
    import("../player/key-sheet.js"),
  ]);
  const open = new AbortController();
  try {
    const account = new Account(player, open.signal);
    await account.refresh();
    await (await openKey(account))?.closed;
  } finally {
    open.abort();
  }
}
