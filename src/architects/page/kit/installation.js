/** What the browser knows of the page as an app on the home screen. */

import { absoluteUrl } from "./base-path.js";
import { language, onLanguage } from "./i18n.js";

export const IS_INSTALLED = matchMedia("(display-mode: standalone)").matches;

/** Only Safari and its kin on iOS have this property. They install by their Share menu alone. */
export const IS_ON_IOS = "standalone" in navigator && navigator.maxTouchPoints > 0;

/** Lets the browser install the page, with the name under its icon in the player's language. */
export function linkManifest() {
  const link =
    document.querySelector("link[rel=manifest]") ??
    document.head.appendChild(Object.assign(document.createElement("link"), { rel: "manifest" }));
  const name = () => link.setAttribute("href", absoluteUrl(`/manifest.${language()}.json`));
  name();
  onLanguage(name, new AbortController().signal);
}
