/** The pocket edition's entry point: the same page that a server has, and Python in a worker to answer it. */

// Its first request waits for a screen to load, and so comes after all of this has run.
import "../main.js";
import { afterPaint } from "../kit/drawing/draw.js";
import { edition } from "../shared/edition.js";
import { pythonFiles } from "./download/first-download.js";
import { homePanel } from "./home-panel.js";
import { offerInstalling } from "./installing.js";
import { loadAllWords, loadSecondPack } from "./loader.js";
import { showNotices } from "./notices/notices.js";
import { registerServiceWorker } from "./updates.js";

edition.homePanel = homePanel;
offerInstalling();

const screensAreHere = loadAllWords()
  .then(showNotices)
  .then(afterPaint)
  .then(loadSecondPack)
  .catch(() => {}); // The first screen that needs them asks again.

pythonFiles(() => screensAreHere);
screensAreHere.then(registerServiceWorker);
