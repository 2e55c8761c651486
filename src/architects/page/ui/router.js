/** The client-side router: shows the screen for the URL, and loads each screen's module lazily. */

import { addressOf, currentAddress, currentPath, hrefOf } from "../kit/base-path.js";
import { h, mount } from "../kit/drawing/draw.js";
import { loadWords, say, t } from "../kit/i18n.js";
import { Refusal } from "../kit/server/api.js";
import { latestOnly } from "../kit/timing.js";
import { panel } from "./blocks.js";
import { page } from "./controls.js";
import { rememberScroll, restoreScroll, scrolledTo } from "./scroll.js";
import { pendingBack, syncHistory } from "./sheet-back-button.js";
import { toastWhenSavingFails } from "./storage-warning.js";

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params The route's parameters, such as `id` in `/t/:id`.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the player leaves the screen.
 */

/** @typedef {(root: HTMLElement, visit: Visit) => void | Promise<void>} Screen A screen module's `show`. */

/** @typedef {Record<string, () => Promise<{show: Screen}>>} Routes By pattern: `/t/:id`, `/rules/:page?`. */

/** @type {Routes} */
let routes = {};
const nextVisit = latestOnly();
let shownAddress = "";
let arriving = false;
let screenTitle = document.title;
let waitingTurns = 0;

/** @param {Routes} known */
export function startRouter(known) {
  if (!document.getElementById("screen")) return; // `browser-check.js` found this browser too old.
  routes = known;
  // Make the favicon's URL absolute, or the browser would resolve it against each new screen's path.
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  icon.setAttribute("href", icon.href);
  document.addEventListener("click", followLink);
  addEventListener("popstate", () => {
    if (address() !== shownAddress) visit();
  });
  // The browser would restore the scroll position too early, before the screen is drawn.
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => arriving || rememberScroll());
  toastWhenSavingFails();
  syncHistory(); // A reload closes any dialog, but leaves the dialog's history entry behind.
  visit();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 * @returns {Promise<void>}
 */
export function go(path, { replace = false } = {}) {
  const moving = pendingBack();
  if (moving) return moving.then(() => go(path, { replace }));
  history[replace || history.state?.sheet ? "replaceState" : "pushState"](null, "", hrefOf(path));
  return visit();
}

/**
 * Replaces the URL without showing another screen.
 * @param {string} path
 * @param {unknown} [state] The history entry's.
 */
export function setAddress(path, state = history.state) {
  history.replaceState(state, "", hrefOf(path));
  shownAddress = address();
}

/** @param {string} [title] */
export function setTitle(title) {
  screenTitle = title ? `${title} · ${t("app.name")}` : t("app.game");
  showTitle();
}

/** Shows in the tab's title and on the installed app's icon how many turns wait. @param {number} count */
export function setWaitingTurns(count) {
  waitingTurns = count;
  showTitle();
  navigator.setAppBadge?.(count).catch(() => {}); // An iPhone refuses until notifications are allowed.
}

function showTitle() {
  document.title = waitingTurns > 0 ? `(${waitingTurns}) ${screenTitle}` : screenTitle;
}

/**
 * Like `mount`, but also sets the document's title on each redraw, so that it follows the language.
 * @type {(root: Element, titleKey: string, draw: () => Child, signal: AbortSignal) => void}
 */
export function mountTitled(root, titleKey, draw, signal) {
  const titled = () => {
    setTitle(t(titleKey));
    return draw();
  };
  mount(root, titled, signal);
}

function address() {
  return currentPath() + currentAddress().search;
}

/** @param {string} path */
export function routeOf(path, known = routes) {
  for (const [route, load] of Object.entries(known)) {
    const pattern = route.replace(/\/:(\w+)(\??)/g, "(?:/(?<$1>[^/]+))$2");
    const match = new RegExp(`^${pattern}/?$`).exec(path);
    if (match) return { load, params: { ...match.groups } };
  }
  return null;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link?.href || event.defaultPrevented || modified || link.target || link.hasAttribute("download"))
    return;
  const { path, search, hash } = addressOf(link);
  if (!routeOf(path)) return;
  if (hash && path + search === address()) return;
  event.preventDefault();
  const again = path + search + hash === address() + currentAddress().hash;
  if (!(again && arriving)) go(path + search + hash, { replace: again });
}

async function visit() {
  const signal = nextVisit();
  const root = Object.assign(document.createElement("main"), { id: "screen" });
  const route = routeOf(currentPath());
  const scrolled = scrolledTo();
  const isFirst = shownAddress === "";
  shownAddress = address();
  arriving = true;
  closeSheets();
  try {
    if (!route) throw new Refusal({ key: "shell.no_page" }, 404);
    const screen = await route.load();
    if (signal.aborted) return;
    putOnPage(root);
    const query = new URLSearchParams(currentAddress().search);
    await screen.show(root, { params: route.params, query, signal });
    if (!signal.aborted && scrolled) restoreScroll(scrolled, signal);
  } catch (error) {
    await loadWords("main.js").catch(() => {});
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) console.error(error);
    putOnPage(root);
    showFailure(root, error instanceof Refusal ? error.text : { key: "shell.not_loaded" }, signal);
  }
  if (signal.aborted) return;
  arriving = false;
  if (!isFirst) focusHeading(root);
}

/** The link that was followed has gone, so a screen reader starts at the new screen. @param {Element} root */
function focusHeading(root) {
  const heading = root.querySelector("h1");
  if (!heading || document.activeElement !== document.body) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * For a screen that shows several sub-screens in turn, such as a lobby and then a game. Returns a function to
 * call on each switch. It aborts the last sub-screen's signal, closes all dialogs and returns a new signal.
 * @param {AbortSignal} signal The whole screen's signal.
 */
export function subScreens(signal) {
  const nextSubScreen = latestOnly(signal);
  return () => {
    const next = nextSubScreen();
    closeSheets();
    return next;
  };
}

/** A dialog with `data-stays` belongs to no screen, and removes itself. */
function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) if (!("stays" in dialog.dataset)) dialog.close();
}

/** @param {HTMLElement} root */
function putOnPage(root) {
  if (!root.isConnected) document.getElementById("screen")?.replaceWith(root);
  scrollTo(0, 0);
  setTitle();
}

/**
 * Shows an error page with the reason, a link home and a button to reload.
 * @param {HTMLElement} root
 * @param {import("../kit/i18n.js").Text} reason
 * @param {AbortSignal} signal
 */
export function showFailure(root, reason, signal) {
  const draw = () => {
    const ways = h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: "/" }, t("shell.home")),
      h("button", { class: "button", onclick: () => location.reload() }, t("shell.retry")),
    );
    return page(t("shell.sorry"), panel(null, h("p", { role: "alert" }, say(reason)), ways));
  };
  mount(root, draw, signal);
}
