/** The home page's panel on the edition: playing offline, installing, keeping games, and what is left out. */

import { h } from "../kit/drawing/draw.js";
import { t } from "../kit/i18n.js";
import { button } from "../ui/controls.js";
import { IN_WECHAT } from "../ui/download/download-and-print.js";
import { glyph } from "../ui/glyph.js";
import { damagedCopies } from "./damaged-copies.js";
import { download, progress } from "./download/first-download.js";
import { installing } from "./installing.js";
import { showLicences } from "./licences.js";
import { howToPlayWithOthers } from "./needs-server.js";
import { playersFileLink } from "./notices/buttons.js";
import { runtime } from "./runtime-state.js";
import { canWorkOffline, isPageStored } from "./updates.js";
import "./home-panel.css";

export function homePanel() {
  const offline = offlineState();
  const keeping = installing.isStorageKept ? "pocket.kept" : "pocket.not_kept";
  return h(
    "section",
    { class: "panel pocket-panel", "data-offline": offline },
    h("h2", null, t("pocket.title")),
    offline && item(offline === "ready" ? "check" : "offline", h("p", null, t(`pocket.offline.${offline}`))),
    installHint(),
    item("person", h("p", null, t(keeping)), playersFileLink()),
    damagedCopies().map((copy) => item("warning", copy)),
    item("people", howToPlayWithOthers()),
    button("pocket.licences", null, showLicences, "quiet"),
  );
}

function offlineState() {
  if (runtime.state === "cannot-run") return null;
  if (!canWorkOffline()) return IN_WECHAT ? "wechat" : "never";
  if (!download.isKept) return "no_room";
  return progress.stage === "done" && isPageStored() ? "ready" : "soon";
}

function installHint() {
  const { isInstalled, isOnIos, prompt } = installing;
  if (isInstalled || IN_WECHAT || !canWorkOffline()) return null;
  if (!prompt) return isOnIos && item("home", h("p", null, t("pocket.install.ios")));
  return item(
    "home",
    h("p", null, t("pocket.install.about")),
    button("pocket.install", "plus", prompt, "primary"),
  );
}

/** @type {(icon: string, ...content: Child[]) => Child} */
const item = (icon, ...content) => h("div", { class: "pocket-item" }, glyph(icon), content);
