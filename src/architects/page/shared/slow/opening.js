/** Opens a slow table and invites people to it. Also warns of a server that far friends cannot reach. */

import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { ownName, requestAsPlayer } from "../../kit/server/players.js";
import { recall, remember } from "../../kit/storage.js";
import { glyph } from "../../ui/glyph.js";
import { toastFailure } from "../../ui/toast.js";
import { openTable } from "../open-table.js";
import { askName } from "../player/name.js";
import { knownServerInfo } from "../server-info.js";
import "./opening.css";

/** @import { Person } from "../../kit/server/protocol.js" */

/** The days a turn of the last slow table that the player opened. */
export const usualDays = () => recall("slowDays", /** @type {number} */ (2));

/** @returns {Promise<Person[]>} Those whom the player has played, and so may invite. */
export const fetchPeople = async () => (await requestAsPlayer("/me/people"))?.people ?? [];

/** @type {(table: string, person: Person) => Promise<unknown>} */
export const invite = (table, { id }) =>
  requestAsPlayer(`/tables/${table}/invitations`, { body: { person: id } });

/**
 * Seats the player at a new slow table, and shows its lobby.
 * @param {{days: number, start_with: number}} settings
 * @param {Person[]} invited
 */
export async function openSlowTable(settings, invited) {
  if (!(await askName())) return;
  // The table is worth showing even if an invitation fails: its lobby can send that one again.
  const inviteAll = (/** @type {string} */ table) =>
    Promise.all(invited.map((person) => invite(table, person).catch(toastFailure)));
  await openTable({ seats: [{ name: ownName() }], settings }, inviteAll);
  remember("slowDays", settings.days);
}

export function reachWarning() {
  if (knownServerInfo()?.public !== false) return null;
  const props = { class: "line reach-warning", "data-part": "not-public" };
  return h("p", props, glyph("warning"), t("over_days.not_public"));
}
