/** The pocket edition's entry point: the same page that a server has, and Python in a worker to answer it. */

// Its first request waits for a screen to load, and so comes after all of this has run.
import "../main.js";
import { absoluteUrl } from "../kit/base-path.js";
import { afterPaint } from "../kit/drawing/draw.js";
import { sleep } from "../kit/timing.js";
import { edition } from "../shared/edition.js";
import { VERSION } from "./constants.js";
import { findDamagedCopies } from "./damaged-copies.js";
import { download, pythonFiles } from "./download/first-download.js";
import { serveDownloadLinks } from "./downloads.js";
import { homePanel } from "./home-panel.js";
import { offerInstalling } from "./installing.js";
import { loadAllWords, loadSecondPack } from "./loader.js";
import { showNotices } from "./notices/notices.js";
import { strip } from "./notices/strip.js";
import { noteState, noteWaiting, runtime } from "./runtime-state.js";
import { startRuntime } from "./transport.js";
import { canWorkOffline, registerServiceWorker } from "./updates.js";

const RETRY_MS = 2000;

// Without it, `browser-check.js` has found this browser too old.
if (document.getElementById("screen")) start();

function start() {
  Object.assign(edition, { homePanel, homeNotice: strip });
  offerInstalling();
  serveDownloadLinks();
  const pageIsHere = loadRestOfPage();
  // An iPhone's Lockdown Mode has no WebAssembly, and so no use for the download.
  const canRun = "WebAssembly" in window;
  const python = startRuntime({
    workerUrl: absoluteUrl(`/static/${VERSION}/worker/main.js`),
    files: canRun ? pythonFiles(() => pageIsHere) : new Promise(() => {}),
    build: VERSION,
    onState: noteState,
    onWaiting: noteWaiting,
  });
  runtime.takeBack = () => python.takeBack();
  runtime.repair = () => python.repair();
  if (!canRun) noteState("cannot-run");
  pageIsHere.then(registerServiceWorker).then(() => {
    // A service worker does this when an update takes over, and until then needs both versions' files.
    if (!canWorkOffline()) download.removeOthers();
  });
}

/** Fetches the other screens once the first has been painted. */
async function loadRestOfPage() {
  const succeeds = (/** @type {Promise<unknown>} */ loading) =>
    loading.then(
      () => true,
      () => false,
    );
  while (!(await succeeds(loadAllWords()))) await sleep(RETRY_MS);
  showNotices();
  findDamagedCopies();
  // A tab in the background is never painted.
  await Promise.race([afterPaint(), sleep(RETRY_MS)]);
  await succeeds(loadSecondPack()); // If it fails, the first screen that needs it asks again.
}
