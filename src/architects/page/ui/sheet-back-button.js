/**
 * Makes the browser's Back button close a sheet (a modal dialog). While a sheet is open, the browser's
 * history has one extra entry with the same URL, so that going back stays on the page.
 */

/** A random id that links the extra history entry (`state.sheet`) to the one before (`state.underSheet`). */
let mark = 0;
/** The latest URL. A screen may change it while a sheet is open, and closing the sheet must not undo that. */
let address = location.href;
/** @type {Promise<void> | null} */
let dropping = null;
let isReloading = false;

const openSheets = () => /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll(".sheet[open]")]);

/** Adds or drops the extra history entry, according to whether any sheet is open. */
export function syncHistory() {
  if (dropping || isReloading) return;
  address = location.href;
  const wanted = openSheets().length > 0;
  if (wanted && !history.state?.sheet) {
    mark = Math.random();
    history.replaceState({ ...history.state, underSheet: mark }, "");
    history.pushState({ ...history.state, sheet: mark }, "");
  } else if (!wanted && history.state?.sheet) {
    mark = history.state.sheet;
    dropping = new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
    history.back();
  }
}

/** The pending `history.back()`, or null. Await it before navigating, or it will undo the navigation. */
export const pendingBack = () => dropping;

/** Reloads the page. Open sheets then leave the history alone, since a change to it can cancel the reload. */
export function reloadPage() {
  isReloading = true;
  location.reload();
}

// A capturing listener, so that the URL is corrected before the router's listener reads it.
addEventListener(
  "popstate",
  ({ state }) => {
    const ours = dropping !== null;
    dropping = null;
    // The Forward button led to the history entry of a sheet that is now closed, so go back again.
    if (state?.sheet && openSheets().length === 0) return syncHistory();
    const beneath = mark && state?.underSheet === mark && !state.sheet;
    if (!beneath || !(ours || openSheets().length > 0)) return;
    history.replaceState(state, "", address);
    if (!ours) openSheets().at(-1)?.close();
    syncHistory();
  },
  true,
);
