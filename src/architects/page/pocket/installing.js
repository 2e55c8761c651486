/** Putting the edition on the home screen, and asking the browser never to clear its storage. */

import { redraw } from "../kit/drawing/draw.js";
import { IS_INSTALLED, IS_ON_IOS, linkManifest } from "../kit/installation.js";
import { isRunning } from "./runtime-state.js";

export const installing = {
  isInstalled: IS_INSTALLED,
  isOnIos: IS_ON_IOS,
  /** Shows the browser's own question, where it has one. */
  prompt: /** @type {(() => Promise<unknown>) | null} */ (null),
  /** Whether the browser has promised to keep the storage. */
  isStorageKept: false,
};

export function offerInstalling() {
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
    offer.preventDefault(); // The browser's own banner might cover a game.
    installing.prompt = () => {
      installing.prompt = null; // An offer can be used once.
      return offer.prompt();
    };
    redraw();
  });
  addEventListener("appinstalled", () => {
    Object.assign(installing, { isInstalled: true, prompt: null });
    askToKeepStorage();
  });
  linkManifest();

  // Plain HTTP has no `navigator.storage`. Firefox asks the player, so wait until they are using the game.
  navigator.storage?.persisted().then(noteKept);
  addEventListener("click", function askOnce() {
    if (!isRunning()) return;
    removeEventListener("click", askOnce);
    askToKeepStorage();
  });
}

function askToKeepStorage() {
  navigator.storage?.persist().then(noteKept);
}

/** @param {boolean} isKept */
function noteKept(isKept) {
  installing.isStorageKept = isKept;
  redraw();
}
