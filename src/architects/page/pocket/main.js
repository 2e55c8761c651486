/** The pocket edition's entry point: the same page that a server has, and Python in a worker to answer it. */

// Its first request waits for a screen to load, and so comes after all of this has run.
import "../main.js";
import { absoluteUrl } from "../kit/base-path.js";
import { afterPaint } from "../kit/drawing/draw.js";
import { edition } from "../shared/edition.js";
import { VERSION } from "./constants.js";
import { pythonFiles } from "./download/first-download.js";
import { serveDownloadLinks } from "./downloads.js";
import { homePanel } from "./home-panel.js";
import { offerInstalling } from "./installing.js";
import { loadAllWords, loadSecondPack } from "./loader.js";
import { showNotices } from "./notices/notices.js";
import { noteState, noteWaiting, runtime } from "./runtime-state.js";
import { startRuntime } from "./transport.js";
import { registerServiceWorker } from "./updates.js";

edition.homePanel = homePanel;
offerInstalling();

const screensAreHere = loadAllWords()
  .then(showNotices)
  .then(afterPaint)
  .then(loadSecondPack)
  .catch(() => {}); // The first screen that needs them asks again.

const python = startRuntime({
  workerUrl: absoluteUrl(`/static/${VERSION}/worker/main.js`),
  files: pythonFiles(() => screensAreHere),
  build: VERSION,
  onState: noteState,
  onWaiting: noteWaiting,
});
runtime.takeBack = () => python.takeBack();
serveDownloadLinks();
screensAreHere.then(registerServiceWorker);
