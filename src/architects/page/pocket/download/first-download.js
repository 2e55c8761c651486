/** The page's download of Python: tries again for as long as it takes, and tells how it is going. */

import { absoluteUrl } from "../../kit/base-path.js";
import { redraw } from "../../kit/drawing/draw.js";
import { VERSION } from "../constants.js";
import { Download } from "./download.js";

/**
 * - "looking": reading what is stored. On a later start "done" follows.
 * - "coming", "resumed": bytes are arriving.
 * - "cut": the host cannot be reached.
 * - "replaced": the host now has another version, and no longer this one's files.
 * - "damaged": the host has this version, but one of its files is missing or wrong.
 * @typedef {"looking" | "coming" | "resumed" | "cut" | "replaced" | "damaged" | "done"} Stage
 */

const RETRY_MS = [1000, 2000, 4000, 8000, 15_000];
/** A host that answers may still drop a request or two. */
const FAILURES_TO_BLAME_THE_HOST = 3;
const ANSWER_TIMEOUT_MS = 10_000;

export const download = new Download(new URL(absoluteUrl("/")));
export const progress = { stage: /** @type {Stage} */ ("looking") };

let endPause = () => {};
export const retryNow = () => endPause();
addEventListener("online", retryNow);
document.addEventListener("visibilitychange", retryNow);

/**
 * Resolves with Python's files by name, and never rejects.
 * @param {() => Promise<unknown>} beforeFetching Lets the page's own files have the connection first.
 */
export async function pythonFiles(beforeFetching) {
  await download.readStored();
  if (!download.isComplete) {
    enter(download.received > 0 ? "resumed" : "coming");
    await beforeFetching();
    await fetchUntilComplete();
  }
  enter("done");
  return download.files;
}

async function fetchUntilComplete() {
  let failures = 0;
  const onProgress = () => {
    failures = 0;
    enter(progress.stage === "coming" ? "coming" : "resumed");
  };
  while (!download.isComplete) {
    try {
      await download.fetchRest(onProgress);
    } catch {
      enter(await whyItFailed(++failures));
      await new Promise((resolve) => {
        endPause = () => resolve(null);
        setTimeout(resolve, RETRY_MS[Math.min(failures, RETRY_MS.length) - 1]);
      });
      await download.readStored();
    }
  }
}

/** Whether the host can be reached, and still has this version. */
export const isOnHost = async () => (await versionOnHost()) === VERSION;

/** @type {(failures: number) => Promise<Stage>} */
async function whyItFailed(failures) {
  const version = await versionOnHost();
  if (!version) return "cut";
  if (version !== VERSION) return "replaced";
  return failures < FAILURES_TO_BLAME_THE_HOST ? "cut" : "damaged";
}

/** @returns {Promise<string | null>} */
function versionOnHost() {
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  return fetch(absoluteUrl("/edition.json"), { cache: "no-store", signal })
    .then(async (response) => (await response.json()).version)
    .catch(() => null);
}

/** @param {Stage} stage */
function enter(stage) {
  progress.stage = stage;
  redraw();
}
