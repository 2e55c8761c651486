/** The sheets about the table itself, opened from a game's menu. */

import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { inviteCard } from "./invite.js";
import { tableOptions } from "./options.js";
import { follow, openLastingSheet, refill } from "./parts.js";
import { roster, watchers, waysOut } from "./roster.js";
import { seating } from "./seats.js";
import { standingsTable } from "./standings.js";

/** @import { Connection } from "../shell/connection.js" */

/** @param {Connection} connection */
export function openPlayers(connection) {
  openLastingSheet(
    "players",
    () => t("social.players"),
    ({ signal }) => {
      const body = h("div", { class: "stack" });
      follow(connection, signal, (state) =>
        refill(body, [seating(state), state.table.watchers], () => [
          roster(connection, state),
          watchers(state),
          standingsTable(state),
          h("div", { class: "social-buttons" }, waysOut(connection, state)),
        ]),
      );
      return body;
    },
  );
}

/** @param {Connection} connection */
export function openOptions(connection) {
  openLastingSheet(
    "options",
    () => t("social.options"),
    ({ signal }) => tableOptions(connection, signal),
  );
}

/** @param {Connection} connection */
export function openInvite(connection) {
  openLastingSheet(
    "invite",
    () => t("social.invite"),
    ({ signal }) => inviteCard(connection, signal),
  );
}

/** @param {Connection} connection */
export function openMoving(connection) {
  openLastingSheet(
    "moving",
    () => t("social.moving"),
    ({ signal, close }) => {
      const how = h("p");
      follow(connection, signal, ({ table }) => {
        how.textContent = t("social.moving.how", { button: t("social.claim.mine") });
        // The other device has asked, and the question takes this sheet's place.
        if (table.claims.length > 0) close();
      });
      return [how, inviteCard(connection, signal, { tools: false })];
    },
  );
}
