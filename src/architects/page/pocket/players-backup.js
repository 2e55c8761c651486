/**
 * A copy of this device's players and their tokens in IndexedDB. Browsers write localStorage to the disk only
 * after some seconds, so a crash could lose a new player's token, and with it the way to their stored game.
 */

import { BASE_PATH } from "../kit/base-path.js";
import { isSaving, recall, remember } from "../kit/storage.js";
import { Store } from "./worker/indexed-db.js";

const KEY = "players";

const store = new Store(`architects-players:${BASE_PATH}`);
let copied = "null";
/** @type {Promise<unknown>} */
let copying = Promise.resolve();

/** Resolves once the copy is up to date, or could not be made. */
export function backUpPlayers() {
  const players = recall(KEY, null);
  if (players && JSON.stringify(players) !== copied) {
    copied = JSON.stringify(players);
    copying = store.transact("readwrite", (records) => records.put(players, KEY)).catch(() => (copied = ""));
  }
  return copying;
}

export async function restorePlayers() {
  if (recall(KEY, null)) return;
  const copy = await store.transact("readonly", (records) => records.get(KEY)).catch(() => null);
  if (!copy?.result || recall(KEY, null)) return;
  remember(KEY, copy.result);
  remember("shelf", copy.result[0]?.shelf); // Whoever played last is first in the list.
  if (isSaving()) location.reload(); // The first screen has been drawn for nobody.
}
