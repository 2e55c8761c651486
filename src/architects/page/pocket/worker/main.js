/**
 * The worker: it runs the Python application on the stored database. `../transport.js` talks to it.
 *
 * The first message has the files, and "wanted" says that a request is waiting. The rest are for
 * `architects/pocket/asgi_bridge.py`. The worker sends that bridge's messages, `{state}` when that changes,
 * and "restart" to be replaced by a new worker. One that was started to repair ends by sending `{outcome}`.
 */

import { isFull } from "./indexed-db.js";
import { NewerDatabase, PageStore, TakenOver } from "./page-store.js";
import { QuickStart } from "./quick-start.js";
import { repair } from "./repair.js";
import { StoredFile } from "./stored-file.js";
import { Turns } from "./turns.js";

/** @import { Files } from "./python.js" */
/** @import { State } from "../transport.js" */

const DATABASE = "/data/architects.db";

/** @type {State} */
let state = "starting";

/** @param {State} next */
function report(next) {
  if (next !== state) postMessage({ state: next });
  state = next;
}

// The page hears of an error, but not of a promise that was rejected.
self.onunhandledrejection = ({ reason }) => reportError(reason);

self.onmessage = async ({ data }) => {
  // The database is taken only once the page asks for something, so that a tab with the rules takes nothing.
  const wanted = new Promise((resolve) => {
    self.onmessage = resolve;
  });
  try {
    await start(data, wanted);
  } catch (error) {
    if (state === "damaged") return;
    if (error instanceof TakenOver) return report("other-tab");
    if (!(error instanceof NewerDatabase)) console.error(error);
    report(error instanceof NewerDatabase ? "newer-database" : "cannot-run");
  }
};

/**
 * @param {{files: Files, build: string, site: string, isRestart: boolean, isRepair: boolean}} setup `site`
 *   tells this edition from others on its host.
 * @param {Promise<unknown>} wanted
 */
async function start({ files, build, site, isRestart, isRepair }, wanted) {
  const quickStart = new QuickStart(`architects-quick-start:${site}`, build);
  const { pyodide, isNewlyKept } = await quickStart.start(files);
  // Unpacking and importing leave 100 MB behind, which only the worker's end gives back.
  if (isNewlyKept && !isRestart) return postMessage("restart");
  if (!isRepair) await wanted;

  const store = new PageStore(`architects-database:${site}`, pyodide.runPython("start_up.newest_revision()"));
  const makeRoom = () => quickStart.discard();
  if (isRepair) return postMessage({ outcome: await repair(pyodide, store, makeRoom) });
  const otherTabs = new BroadcastChannel(`architects-database:${site}`);
  const pages = await store.take().catch((error) => {
    if (error instanceof NewerDatabase) throw error;
    return null;
  });
  const checkOwner = async () => (await store.isTakenOver().catch(() => false)) && report("other-tab");
  otherTabs.onmessage = checkOwner;
  otherTabs.postMessage("taken");

  const file = new StoredFile(pyodide.FS, DATABASE, pages ?? [], store, makeRoom);
  const startSaving = () => {
    if (!file.hasChanged) return false;
    save(file, pages !== null).then((refusal) => {
      worker.end_saving(refusal);
      turns.now();
    });
    return true;
  };
  /** @type {(event: string, body?: any) => void} */
  const post = (event, body) => postMessage({ event, body: body?.toJs() });
  const onDamage = () => report("damaged");
  const worker = pyodide.pyimport("architects.pocket.worker").Worker(DATABASE, startSaving, post, onDamage);
  file.keep();
  // Each look-up of a Python method makes a proxy, which only the garbage collector frees.
  const [takeTurn, receive] = [worker.take_turn, worker.receive];
  const turns = new Turns(takeTurn);
  self.onmessage = ({ data }) => {
    if (data === "wanted") return;
    receive(data.event, data.body);
    turns.now();
  };
  report(pages ? "ready" : "no-storage");
  turns.now();
}

/**
 * @param {StoredFile} file
 * @param {boolean} wasRead Whether the storage could be read at the start.
 * @returns {Promise<string>} The key of the reason why nothing was saved, or "".
 */
async function save(file, wasRead) {
  try {
    await file.save();
    report("ready");
    return "";
  } catch (error) {
    if (error instanceof TakenOver) report("other-tab");
    else if (wasRead) report(isFull(error) ? "storage-full" : "storage-refused");
    return isFull(error) ? "saving.storage_full" : "saving.storage_refused";
  }
}
