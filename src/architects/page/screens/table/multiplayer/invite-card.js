/** A table's invitation card. The host can choose which network address it uses. */

import { invitation } from "../../../shared/invitation.js";
import { changeOptions } from "./table-settings.js";

/**
 * @param {import("../../../kit/server/connection.js").Connection} connection
 * @param {{tools?: boolean}} [options] `tools: false` leaves out the buttons, as on a TV.
 */
export function inviteCard(connection, { tools = true } = {}) {
  const { table, state } = connection;
  const key = `${state?.table.code} ${state?.table.settings.address}`;
  const choose = (/** @type {string} */ address) => changeOptions(connection, { address });
  const linkFirst = Boolean(state?.table.settings.days);
  const offered = { tv: `/tv/${table}`, chooseAddress: state?.you.host ? choose : null, linkFirst };
  return invitation(connection, `/tables/${table}`, key, tools ? offered : null);
}
