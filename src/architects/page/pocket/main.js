/** The pocket edition's entry point: the same page that a server has, and Python in a worker to answer it. */

// Its first request waits for a screen to load, and so comes after all of this has run.
import "../main.js";
import { afterPaint } from "../kit/drawing/draw.js";
import { pythonFiles } from "./download/first-download.js";
import { loadAllWords, loadSecondPack } from "./loader.js";
import { registerServiceWorker } from "./updates.js";

const screensAreHere = loadAllWords()
  .then(afterPaint)
  .then(loadSecondPack)
  .catch(() => {}); // The first screen that needs them asks again.

pythonFiles(() => screensAreHere);
screensAreHere.then(registerServiceWorker);
