/** Starts the page afresh when the player changes, in this tab and the others, so no screen has to follow. */

import { currentPath } from "../kit/base-path.js";
import { onPlayerRefused } from "../kit/server/players.js";
import { isSaving, recall, remember } from "../kit/storage.js";
import { go, setAddress, setWaitingTurns } from "./router.js";
import { pendingBack, reloadPage } from "./sheet-back-button.js";
import { toast } from "./toast.js";

const lastChange = () => recall("playerChanged", 0);

export function followPlayerChanges() {
  const atLoad = lastChange();
  // "pageshow" covers the Back button, which can bring an old page back to life.
  for (const event of ["storage", "pageshow"])
    addEventListener(event, () => lastChange() !== atLoad && reloadPage());
  // The home page says so itself, and offers the way back in.
  onPlayerRefused(() => currentPath() === "/" || toast({ key: "player.forgotten" }));
}

/**
 * Shows a screen as whoever has this shelf. It never returns: a sheet that closed now would stop the reload.
 * @param {string} shelf
 * @param {string} path
 */
export async function startAfresh(shelf, path) {
  setWaitingTurns(0);
  if (!isSaving()) return go(path, { replace: true }); // A reload would lose the token.
  await pendingBack();
  remember("shelf", shelf);
  remember("playerChanged", Math.random());
  setAddress(path, null);
  reloadPage();
  await new Promise(() => {});
}
