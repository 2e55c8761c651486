/** A table on a big screen. It connects as a watcher even on a player's own device, so it knows no secret. */

import { Connection } from "../shell/connection.js";
import { css, fill } from "../shell/dom.js";
import { onLanguage, t } from "../shell/i18n.js";
import { partsOf, setTitle, showFailure } from "../shell/router.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";

await css(import.meta.url, "../social/table.css", "tv.css");

/** @type {import("../shell/router.js").Screen} */
export function show(root, { params, signal }) {
  const connection = new Connection(params.id, signal, { watch: true });
  const nextPart = partsOf(signal);
  /** @type {typeof showGame | null} */
  let showing = null;
  connection.on("state", ({ game }) => {
    const wanted = game ? showGame : showLobby;
    if (wanted === showing) return;
    showing = wanted;
    fill(root, wanted(connection, nextPart()));
  });
  connection.on("gone", (reason) => showFailure(root, reason, nextPart()));
  const title = () => setTitle(t("social.invite.tv"));
  title();
  onLanguage(title, signal);
  stayAwake(signal);
}

/**
 * Nobody touches a TV, so its screen would sleep. Only a secure context can prevent that.
 * @param {AbortSignal} signal
 */
function stayAwake(signal) {
  const hold = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    signal.addEventListener("abort", () => lock?.release());
  };
  hold();
  document.addEventListener("visibilitychange", hold, { signal });
}
