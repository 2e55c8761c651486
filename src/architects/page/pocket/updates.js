/** The page's side of the service worker: whether the edition opens with no network, and new versions. */

import { absoluteUrl } from "../kit/base-path.js";
import { redraw } from "../kit/drawing/draw.js";

/** An installed app may stay open for weeks, and the browser only looks for an update when a page loads. */
const LOOK_EVERY_MS = 3_600_000;
const RETRY_MS = 5000;

/** @type {ServiceWorkerRegistration | null} */
let registration = null;
let retry = 0;
let lookedAt = Date.now();
/** WeChat on iOS has no service worker, and nor has any page on plain HTTP. */
let isRefused = !navigator.serviceWorker;

export const canWorkOffline = () => !isRefused;

export const isPageStored = () => Boolean(registration?.active);

export const isUpdateReady = () => Boolean(registration?.active && registration.waiting);

export async function registerServiceWorker() {
  if (isRefused) return;
  addEventListener("online", look);
  document.addEventListener("visibilitychange", () => Date.now() - lookedAt > LOOK_EVERY_MS && look());
  await look();
}

/** Installs the host's version if it is new, or goes on with an install that was cut. */
async function look() {
  lookedAt = Date.now();
  try {
    // A first install that fails takes its registration with it, so register every time.
    registration = await navigator.serviceWorker.register(absoluteUrl("/service-worker.js"));
    registration.onupdatefound = watchInstall;
    watchInstall();
    if (registration.active) await registration.update();
  } catch (error) {
    // A TypeError only means that the host cannot be reached.
    isRefused = !(registration || error instanceof TypeError);
    if (!isRefused && !registration?.active) lookAgainSoon();
  }
  redraw();
}

function lookAgainSoon() {
  clearTimeout(retry);
  retry = setTimeout(look, RETRY_MS);
}

function watchInstall() {
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => {
    // A first install was cut. Until one succeeds, the page does not open with no network.
    if (worker.state === "redundant" && !registration?.active) lookAgainSoon();
    redraw();
  };
}

/**
 * Moves to the host's version, downloading it first if need be, and reloads.
 * @returns {Promise<"reloading" | "other_tabs" | "not_found">}
 */
export async function update() {
  if (registration?.active) {
    if (!registration.waiting) await look();
    await untilNot("installing", registration.installing);
    const { waiting } = registration;
    if (!waiting) return "not_found";
    if (!(await askToTakeOver(waiting))) return "other_tabs";
    await untilNot("installed", waiting);
  }
  location.reload();
  return "reloading";
}

/** @type {(worker: ServiceWorker) => Promise<boolean>} */
function askToTakeOver(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("take-over", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @type {(state: ServiceWorkerState, worker: ServiceWorker | null) => Promise<void>} */
async function untilNot(state, worker) {
  if (worker?.state !== state) return;
  await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}
