/** This device's push subscription: turning it on and off, and keeping the server's copy of it right. */

import { absoluteUrl, currentPath, screenUrl } from "../../kit/base-path.js";
import { language, onLanguage } from "../../kit/i18n.js";
import { IS_INSTALLED, IS_ON_IOS, linkManifest } from "../../kit/installation.js";
import { Refusal, request } from "../../kit/server/api.js";
import { currentPlayer } from "../../kit/server/players.js";
import { recall, remember } from "../../kit/storage.js";
import { IN_WECHAT } from "../../ui/download/download-and-print.js";
import { addOnsOfOtherScreens } from "../live-table.js";

/** @typedef {"insecure" | "wechat" | "install" | "unsupported" | "blocked"} Obstacle */

/** A browser that cannot reach its push service may wait for ever. */
const SUBSCRIBING_MS = 20_000;

let isFollowing = false;

/**
 * Not `requestAsPlayer`, which would make a new player on a device that has been dropped.
 * @type {(action: string, body?: object) => Promise<any>}
 */
const post = (action, body = {}) =>
  request(`/me/notifications/${action}`, { body, token: currentPlayer()?.token });

export const sendTest = () => post("test");

/** @returns {Obstacle | null} Why this browser cannot be notified, starting with what is hardest to change. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (IN_WECHAT) return "wechat";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator))
    return IS_ON_IOS && !IS_INSTALLED ? "install" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

/** @returns {boolean | null} What the player has chosen on this device, if anything. */
export const choice = () => recall("notifications", null);

export const isOn = () => choice() === true && !obstacle() && Notification.permission === "granted";

/** Call it straight from a tap, since browsers ask for permission only then. Returns whether they are on. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return false;
  await subscribe();
  remember("notifications", true);
  follow();
  return true;
}

/** The browser's own subscription stays, since its other players may be using it. */
export async function turnOff() {
  await post("off");
  remember("notifications", false);
}

/** For each visit of a player who has turned them on. Either end may have lost the subscription since. */
export async function resume() {
  follow();
  await refresh();
}

/** A failure is left for the next visit. */
const refresh = () => (isOn() && currentPlayer() ? subscribe().catch(() => {}) : null);

function follow() {
  if (isFollowing || obstacle()) return;
  isFollowing = true;
  linkManifest();
  navigator.serviceWorker.onmessage = ({ ports }) => ports[0].postMessage(screenUrl(currentPath()));
  onLanguage(refresh, new AbortController().signal);
  addOnsOfOtherScreens.push(closeSeen);
  document.addEventListener("visibilitychange", closeSeen);
  closeSeen();
}

/** Takes away the notifications of the table that the player is looking at. */
async function closeSeen() {
  const registration = await navigator.serviceWorker.getRegistration(absoluteUrl("/"));
  for (const shown of (await registration?.getNotifications()) ?? []) {
    const { table, player } = shown.data ?? {};
    if (!document.hidden && currentPath() === `/t/${table}` && player === currentPlayer()?.player)
      shown.close();
  }
}

async function subscribe() {
  const { key } = await post("key");
  const subscription = await new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal({ key: "notify.not_subscribed" }, 0));
    subscriptionFor(key).then(resolve, fail);
    setTimeout(fail, SUBSCRIBING_MS);
  });
  await post("on", { subscription, language: language() });
}

/** @param {string} key The server's public key, in base64url. */
async function subscriptionFor(key) {
  const registration = await navigator.serviceWorker.register(absoluteUrl("/service-worker.js"));
  await untilActive(registration);
  const { pushManager } = registration;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  return pushManager.subscribe(options).catch(async (error) => {
    if (error.name !== "InvalidStateError") throw error;
    // It is subscribed with another key: the server has a new database.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/**
 * `serviceWorker.ready` will not do: under a base path it may be the worker of a site above this one.
 * @param {ServiceWorkerRegistration} registration
 */
async function untilActive(registration) {
  const coming = registration.installing ?? registration.waiting;
  while (coming && coming.state !== "redundant" && !registration.active)
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
}
