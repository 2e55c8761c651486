/** What a club's evening adds to a classroom: its names for the tokens, and its say over what the room sees. */

import { renameTokens } from "../../kit/i18n.js";
import { Feed } from "../../kit/server/feed.js";
import { clubRequest } from "../../shared/club/club-request.js";
import { go } from "../../ui/router.js";

/** @import { EveningPage } from "../../kit/server/club-protocol.js" */
/** @import { ClassroomPage } from "./types.js" */

/** The evening's TV, told not to come straight back to this classroom. @param {ClassroomPage} page */
export const eveningsTv = ({ evening, id }) => `/evening/${evening}/tv?after=${id}`;

/**
 * Takes this device back to the evening once this lesson is no longer the one on its TV.
 * @param {ClassroomPage} page
 * @param {"tv" | "remote" | undefined} role None for a learner.
 * @param {AbortSignal} signal
 */
export function followEvening(page, role, signal) {
  /** @type {Feed<EveningPage>} */
  const feed = new Feed(`/evenings/${page.evening}/socket`, signal, { watch: true });
  feed.on("change", ({ token_names, classroom, finished }) => {
    renameTokens(token_names, signal);
    if (classroom !== page.id || finished) backToEvening(page, role);
  });
}

/** Ends the evening's offer of the lesson. A paired device that is no organiser's cannot. @param {ClassroomPage} page */
export function takeOffTv({ evening }) {
  const body = { type: "lesson", classroom: null };
  return clubRequest(`/evenings/${evening}/commands`, { body }).catch(() => {});
}

/** @type {(page: ClassroomPage, role: "tv" | "remote" | undefined) => unknown} */
export function backToEvening(page, role) {
  const onPhone = `/evening/${page.evening}${role ? "?tab=console" : ""}`;
  return go(role === "tv" ? eveningsTv(page) : onPhone, { replace: true });
}
