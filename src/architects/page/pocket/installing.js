/** Putting the edition on the home screen, and asking the browser never to clear its storage. */

import { absoluteUrl } from "../kit/base-path.js";
import { redraw } from "../kit/drawing/draw.js";
import { language, onLanguage } from "../kit/i18n.js";
import { isRunning } from "./runtime-state.js";

export const installing = {
  isInstalled: matchMedia("(display-mode: standalone)").matches,
  /** Only Safari and its kin on iOS have this property. They install by their Share menu alone. */
  isOnIos: "standalone" in navigator && navigator.maxTouchPoints > 0,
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
  nameTheApp();
  onLanguage(nameTheApp, new AbortController().signal);

  // Plain HTTP has no `navigator.storage`. Firefox asks the player, so wait until they are using the game.
  navigator.storage?.persisted().then(noteKept);
  addEventListener("click", function askOnce() {
    if (!isRunning()) return;
    removeEventListener("click", askOnce);
    askToKeepStorage();
  });
}

/** The name under the icon is in the player's language. */
function nameTheApp() {
  document
    .querySelector("link[rel=manifest]")
    ?.setAttribute("href", absoluteUrl(`/manifest.${language()}.json`));
}

function askToKeepStorage() {
  navigator.storage?.persist().then(noteKept);
}

/** @param {boolean} isKept */
function noteKept(isKept) {
  installing.isStorageKept = isKept;
  redraw();
}
