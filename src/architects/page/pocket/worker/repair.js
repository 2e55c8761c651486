/** Replaces a damaged database with what can be read of it, and sets the damaged one aside. */

import { isFull, withRoom } from "./indexed-db.js";
import { joined, split } from "./pages.js";

/** @import { PageStore } from "./page-store.js" */
/** @typedef {"repaired" | "emptied" | "no_room"} Outcome */

const COPY = "/data/repairing.db";

/**
 * @param {any} pyodide
 * @param {PageStore} store
 * @param {() => Promise<void>} makeRoom Deletes what can be spared, when the storage is full.
 * @returns {Promise<Outcome>}
 */
export async function repair(pyodide, store, makeRoom) {
  const damaged = joined(await store.take());
  pyodide.FS.writeFile(COPY, damaged);
  const isRepaired = pyodide.pyimport("architects.pocket.repair").repair(COPY);
  const pages = isRepaired ? split(pyodide.FS.readFile(COPY)) : [];
  try {
    await withRoom(() => store.save(new Map(pages.entries()), pages.length, damaged), makeRoom);
  } catch (error) {
    if (isFull(error)) return "no_room";
    throw error;
  }
  return isRepaired ? "repaired" : "emptied";
}
