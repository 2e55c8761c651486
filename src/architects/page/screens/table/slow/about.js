/** Explains a slow game, and helps a player to come back to it: by a notification, and with their key. */

import { h } from "../../../kit/drawing/draw.js";
import { t } from "../../../kit/i18n.js";
import { currentPlayer } from "../../../kit/server/players.js";
import { recall, remember } from "../../../kit/storage.js";
import { notificationOffer } from "../../../shared/notifications/offer.js";
import { Account } from "../../../shared/player/account.js";
import { reachWarning } from "../../../shared/slow/opening.js";
import { button } from "../../../ui/controls.js";
import { glyph } from "../../../ui/glyph.js";
import { openTableSheet } from "../multiplayer/table-sheet.js";
import "./slow.css";

/** @import { Connection } from "../../../kit/server/connection.js" */
/** @import { TableState } from "../../../kit/server/protocol.js" */

/** @type {(icon: string, words: string) => Child} */
export const point = (icon, words) => h("li", { class: "line" }, glyph(icon), words);

/** @type {(state: TableState, ...first: Child[]) => Child} */
export function howItWorks({ table, you }, ...first) {
  const points = [
    point("clock", t("over_days.each_turn", { count: table.settings.days ?? 0 })),
    you.seats.length > 0 && point("home", t("over_days.come_back")),
  ];
  return [h("ul", { class: "slow-points" }, first, points), reachWarning()];
}

/**
 * Returns the draw function of the offers to a seated player. Each goes once it is taken.
 * @param {AbortSignal} signal
 * @returns {(state: TableState) => Child}
 */
export function waysBack(signal) {
  /** @type {Account | undefined} */
  let account;
  return ({ you }) => {
    const player = currentPlayer(); // A guest has none until they sit down.
    if (!player || you.seats.length === 0) return null;
    account ??= new Account(player, signal);
    return [notificationOffer(), account.document?.has_seen_key === false && keyOffer(account)];
  };
}

/** @param {Account} account */
function keyOffer(account) {
  const show = async () => (await import("../../../shared/player/key-sheet.js")).openKey(account);
  return h(
    "div",
    { class: "box stack slow-offer", key: "key", "data-part": "keep-key" },
    h("p", null, t("over_days.keep_key")),
    button("over_days.show_key", "eye", show),
  );
}

/** @param {Connection} connection */
export function openAbout(connection) {
  /** @type {ReturnType<typeof waysBack> | undefined} */
  let offers;
  openTableSheet(connection, "over_days.how", (state, { close, signal }) => {
    offers ??= waysBack(signal);
    return [howItWorks(state), offers(state), button("over_days.recap.done", null, close, "primary")];
  });
}

/**
 * Whoever takes the last seat goes straight to the board, and has not read the lobby. So the first slow turn
 * that a player finishes on a device is followed by the explanation.
 * @param {import("../../../shared/live-table.js").LiveTable} table
 */
export function explainAfterFirstMove({ board, connection, signal }) {
  const atOpening = connection.state?.game?.since;
  const explain = () => {
    const { game, you } = connection.state ?? {};
    const toMove = game?.view.to_move ?? null;
    const hasMoved = game?.since && game.since !== atOpening;
    if (!hasMoved || toMove === null || you?.seats.includes(toMove) || recall("slowExplained", false)) return;
    remember("slowExplained", true);
    openAbout(connection);
  };
  board.addEventListener("settled", explain, { signal });
}
