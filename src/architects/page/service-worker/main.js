/**
 * The served page's service worker: it shows notifications, and opens their games. It caches nothing.
 *
 * It is registered only when a player turns notifications on. The pocket edition has its own.
 */

/**
 * What `notifications/sql/messages.py` sends. `badge` counts the player's slow games that wait for them.
 * @typedef {Record<"id" | "title" | "body" | "lang" | "table" | "player" | "tag", string> & {badge: number}} Message
 */

/** TypeScript cannot have a service worker's types and a page's in one project. */
const worker = /** @type {any} */ (self);
const ROOT = worker.registration.scope;
const ANSWER_MS = 500; // Browsers let a tap open a window for only a second or two.

/** @type {(type: string, work: (event: any) => Promise<unknown>) => void} */
const on = (type, work) =>
  worker.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(work(event)));

on("install", () => worker.skipWaiting());
on("activate", () => worker.clients.claim()); // Only a tab that it controls can be sent to a game.
on("push", (event) => show(event.data.json()));
on("notificationclick", (event) => openGame(event.notification));
on("pushsubscriptionchange", (event) => renew(event.oldSubscription, event.newSubscription));

/**
 * Every push must be shown, or Safari ends the subscription. So it is the server that knows who is looking.
 * @param {Message} message
 */
async function show({ id, title, body, lang, table, player, tag, badge }) {
  /** @type {Notification[]} */
  const earlier = await worker.registration.getNotifications({ tag });
  for (const each of earlier) if (each.data.id !== id) each.close(); // Safari does not replace by tag.
  await worker.registration.showNotification(title, {
    body,
    lang,
    tag,
    renotify: earlier.every((each) => each.data.id !== id), // A repeat makes no second sound.
    icon: `${ROOT}icons/192.png`,
    badge: `${ROOT}icons/outline.png`,
    data: { id, table, player },
  });
  await worker.navigator.setAppBadge?.(badge);
}

/**
 * Uses a tab that is at the game or on the home page. Any other may be in the middle of something.
 * @param {Notification} notification
 */
async function openGame(notification) {
  notification.close();
  const { table, player } = notification.data;
  const path = ROOT + (table ? `t/${table}` : "account");
  const url = `${path}?player=${player}`;
  /** @type {any[]} */
  const tabs = await worker.clients.matchAll({ type: "window" });
  const addresses = await Promise.all(tabs.map(addressOf));
  const tab = tabs[addresses.indexOf(path)] ?? tabs[addresses.indexOf(ROOT)];
  if (!tab) return worker.clients.openWindow(url);
  return Promise.allSettled([tab.focus(), tab.navigate(url)]);
}

/**
 * A tab's `url` is the one that it was loaded with, so the page is asked. A frozen one does not answer.
 * @type {(tab: any) => Promise<string>}
 */
const addressOf = (tab) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    tab.postMessage("address", [port2]);
    setTimeout(resolve, ANSWER_MS, tab.url.split(/[?#]/)[0]);
  });

/**
 * Where a browser does not give the old subscription, the page sends the new one at its next visit.
 * @type {(old: PushSubscription | null, given: PushSubscription | null) => Promise<void>}
 */
async function renew(old, given) {
  if (!old) return;
  const body = JSON.stringify({
    old,
    new: given ?? (await worker.registration.pushManager.subscribe(old.options)),
  });
  const headers = { "Content-Type": "application/json" };
  await fetch(`${ROOT}api/v1/notifications/renew`, { method: "POST", headers, body });
}
