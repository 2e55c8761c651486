/**
 * Shows a progress bar whenever a tap or a key press leaves the player waiting for the server.
 * Requests, bundles and sockets report their waits here, so a screen need do nothing. Polls show no bar.
 */

/** The bar shows this long after the tap, so that a quick answer does not flash it. */
const PATIENCE_MS = 100;
/** A wait belongs to a tap if it begins this soon after it, or during another of its waits. */
const CAUSED_MS = 500;
/** The bar outlasts a wait by this long, since one wait often leads to the next. */
const LINGER_MS = 30;

let tappedAt = -Infinity;
let waits = 0;

for (const kind of ["click", "keydown", "change", "popstate"])
  addEventListener(kind, () => (tappedAt = performance.now()), true);

/** Returns a function to call once, when the wait is over. */
export function startWait() {
  const since = performance.now() - tappedAt;
  if (!waits && since > CAUSED_MS) return () => {};
  const { classList } = document.body;
  const timer = setTimeout(() => classList.add("waiting"), PATIENCE_MS - since);
  waits++;
  return () => {
    clearTimeout(timer);
    setTimeout(() => --waits || classList.remove("waiting"), LINGER_MS);
  };
}

/** @type {<T>(wait: Promise<T>) => Promise<T>} */
export const withProgress = (wait) => wait.finally(startWait());
