/** A progress banner, shown over every screen while the server compiles the game on its first start. */

import { h, mount, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { request } from "../../kit/server/api.js";
import { sleep } from "../../kit/timing.js";
import { announce } from "../../ui/toast.js";
import "./first-start.css";

const POLL_MS = 500;

let progress = { percent: 0, complete: false };
let following = false;
/** @type {{screen: Element | null, goOn: () => void}[]} */
let waiting = [];

/**
 * The server refuses some requests while it compiles. This resolves when such a request can be retried.
 * It never resolves if the player has left the screen, so that nothing happens unexpectedly.
 * @returns {Promise<void>}
 */
export function untilWorthRetrying() {
  showProgress();
  return new Promise((goOn) => waiting.push({ screen: currentScreen(), goOn }));
}

export async function showProgress() {
  if (following) return;
  following = true;
  const shown = new AbortController();
  const root = document.body.appendChild(document.createElement("aside"));
  do {
    progress = await request("/preparation").catch(() => progress);
    if (progress.complete) break;
    mount(root, banner, shown.signal);
    await sleep(POLL_MS);
  } while (!progress.complete);
  shown.abort();
  root.remove();
  following = false;
  delete document.body.dataset.preparing;
  announce({ key: "preparing.done" });
  for (const { screen, goOn } of waiting) if (screen === currentScreen()) goOn();
  waiting = [];
  redraw();
}

function currentScreen() {
  return document.getElementById("screen");
}

function banner() {
  const title = t("preparing.rest");
  return h(
    "div",
    { class: "preparing paper" },
    h("p", null, h("b", null, title), h("span", null, `${progress.percent}%`)),
    h("progress", { max: 100, value: progress.percent, "aria-label": title }),
  );
}
