/** Takes somebody who plays the guide at an evening back to it, as soon as their table is ready. */

import { renameTokens } from "../../kit/i18n.js";
import { Feed } from "../../kit/server/feed.js";
import { sound } from "../../kit/sound.js";
import { go } from "../../ui/router.js";
import { toast } from "../../ui/toast.js";
import { isOpen, tablesOf } from "./paired-tables.js";

/**
 * Returns the path of the evening's screen.
 * @param {string} id The evening's id.
 * @param {AbortSignal} signal
 */
export function waitForTable(id, signal) {
  const path = `/evening/${encodeURIComponent(id)}`;
  /** @type {Feed<import("../../kit/server/club-protocol.js").EveningPage>} */
  const feed = new Feed(`/evenings/${encodeURIComponent(id)}/socket`, signal);
  feed.on("change", async (page) => {
    renameTokens(page.token_names, signal);
    const { seat } = page.you;
    if (page.finished || !seat || !isOpen(tablesOf(page, seat.round)[seat.table])) return;
    await go(path, { replace: true });
    sound("turn");
    toast({ key: "teaching.table_ready" });
  });
  return path;
}
