/** The strip at the edge of the window: the download, a new version, or storage that takes no more moves. */

import { currentPath } from "../../kit/base-path.js";
import { h } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { iconButton } from "../../ui/controls.js";
import { progress } from "../download/first-download.js";
import { runtime } from "../runtime-state.js";
import { isUpdateReady } from "../updates.js";
import { playersFileLink, updateButton } from "./buttons.js";
import { downloadProgress, isDownloading } from "./download-progress.js";
import { isPlayerWaiting } from "./waiting-dialog.js";

/** @type {Set<string>} */
const dismissed = new Set();

export function strip() {
  const isHome = currentPath() === "/";
  if (runtime.state.startsWith("storage-"))
    return currentPath() !== "/file" && closable(runtime.state.replace("-", "_"), playersFileLink());
  for (const name of dismissed) if (name.startsWith("storage_")) dismissed.delete(name);
  if (isPlayerWaiting()) return null;
  if (isDownloading())
    return frame("download", downloadProgress(), progress.stage === "replaced" && isHome && updateButton());
  // Only here, so that it never interrupts a game.
  return isHome && isUpdateReady() && closable("update_ready", updateButton());
}

/** @type {(name: string, action: Child) => Child} */
function closable(name, action) {
  const close = iconButton("close", t("shell.close"), () => dismissed.add(name));
  return !dismissed.has(name) && frame(name, h("p", { role: "alert" }, t(`pocket.${name}`)), action, close);
}

/** @type {(name: string, ...content: Child[]) => Child} */
const frame = (name, ...content) =>
  h("aside", { class: "pocket-strip", key: name, "data-notice": name }, content);
