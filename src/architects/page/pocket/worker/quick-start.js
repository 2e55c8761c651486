/**
 * Starts Python the quickest way there is. A first start unpacks the download and imports the application,
 * which takes seconds. It leaves the unpacked files and a snapshot of Python's memory in the browser's storage,
 * for later starts. They only save time, so they may be lost, or be deleted to make room.
 */

import { Store } from "./indexed-db.js";
import { importFile, resumePython, startPython } from "./python.js";

/** @import { Files } from "./python.js" */

const XZ_READER = "xz-decompress.mjs";

export class QuickStart {
  #store;
  #build;

  /**
   * @param {string} name
   * @param {string} build A snapshot fits only the files that it was made with.
   */
  constructor(name, build) {
    this.#store = new Store(name);
    this.#build = build;
  }

  /**
   * @param {Files} download
   * @returns {Promise<{pyodide: any, isNewlyKept: boolean}>} Pyodide has the application imported.
   */
  async start(download) {
    const kept = await this.#store.transact("readonly", (store) => store.get(this.#build)).catch(() => null);
    const resumed = kept?.result && (await resumePython(kept.result).catch(console.error));
    if (resumed) return { pyodide: resumed, isNewlyKept: false };
    await this.discard();
    const { pyodide, toResume } = await startPython(await unpack(download));
    const keeping = this.#store.transact("readwrite", (store) => store.put(toResume, this.#build));
    return { pyodide, isNewlyKept: await keeping.then(Boolean, () => false) };
  }

  async discard() {
    await this.#store.transact("readwrite", (store) => store.clear()).catch(() => {});
  }
}

/**
 * @param {Files} download
 * @returns {Promise<Files>}
 */
export async function unpack({ [XZ_READER]: reader, ...packed }) {
  const { XzReadableStream } = (await importFile(reader)).default;
  /** @type {Files} */
  const files = {};
  for (const [name, blob] of Object.entries(packed)) {
    files[name.replace(/\.xz$/, "")] = await new Response(new XzReadableStream(blob.stream())).blob();
  }
  return files;
}
