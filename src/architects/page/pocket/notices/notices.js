/** Draws the edition's notices over whichever screen is shown. */

import { currentPath } from "../../kit/base-path.js";
import { mount, redraw } from "../../kit/drawing/draw.js";
import { isRunning } from "../runtime-state.js";
import { strip } from "./strip.js";
import { waitingDialog } from "./waiting-dialog.js";
import "./notices.css";

export function showNotices() {
  const root = document.body.appendChild(document.createElement("div"));
  root.className = "pocket-notices";
  // The home page has a place of its own for the strip, above its menu.
  mount(root, () => [currentPath() !== "/" && strip(), waitingDialog()], new AbortController().signal);
  // They depend on the screen, which the router puts into the body, and on whether a tap is waiting.
  new MutationObserver(redraw).observe(document.body, { childList: true });
  const onBusy = () => isRunning() || redraw();
  new MutationObserver(onBusy).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
}
