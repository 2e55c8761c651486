/**
 * The pages of the SQLite file in IndexedDB, which only one tab at a time can write.
 *
 * Each page is a record under its number. The head record names the tab that wrote last. A tab takes the
 * database by writing the head, and every save checks the head in its own transaction. So a tab that has
 * lost the database cannot write, even if it was frozen and heard nothing.
 *
 * A damaged file is set aside as one record, whose key is an array of the time: see `../damaged-copies.js`.
 */

import { Store } from "./indexed-db.js";

/**
 * @typedef {object} Head
 * @property {string} owner
 * @property {number} generation Counts the saves.
 * @property {string} revision The schema's. An older edition leaves a newer database alone.
 */

const HEAD = "head";
const PAGES = () => IDBKeyRange.bound(0, Number.MAX_SAFE_INTEGER);

export class NewerDatabase extends Error {}
export class TakenOver extends Error {}

export class PageStore {
  #store;
  #revision;
  #me = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {Head | undefined} The head as this tab last read or wrote it. */
  #head;

  /**
   * @param {string} name
   * @param {string} revision This edition's newest schema revision.
   */
  constructor(name, revision) {
    this.#store = new Store(name);
    this.#revision = revision;
  }

  /**
   * Takes the database from any other tab, and reads it.
   * @returns {Promise<Uint8Array[]>} The file's pages by number, with a hole for any that is lost.
   */
  async take() {
    // If the storage is too full to write the head, the first save that succeeds takes the database.
    const [head, numbers, records] = await this.#read("readwrite").catch(() => this.#read("readonly"));
    this.#head = head.result;
    if (this.#isNewer(this.#head)) throw new NewerDatabase();
    /** @type {Uint8Array[]} */
    const pages = [];
    for (const [place, page] of records.result.entries())
      pages[numbers.result[place]] = page instanceof Uint8Array ? page : new Uint8Array();
    return pages;
  }

  /**
   * @param {Map<number, Uint8Array>} pages The changed ones.
   * @param {number} count How many pages the file has.
   * @param {Uint8Array} [damaged] The file that these pages replace, to be set aside in the same transaction.
   */
  async save(pages, count, damaged) {
    const generation = (this.#head?.generation ?? 0) + 1;
    const head = { owner: this.#me, generation, revision: this.#revision };
    let isMine = true;
    const saving = this.#store.transact("readwrite", (store) => {
      const stored = store.get(HEAD);
      stored.onsuccess = () => {
        isMine = this.#isMine(stored.result);
        if (!isMine) store.transaction.abort();
      };
      for (const [number, page] of pages) store.put(page, number);
      store.delete(IDBKeyRange.bound(count, Number.MAX_SAFE_INTEGER));
      if (damaged) store.put(damaged, [Date.now()]);
      store.put(head, HEAD);
    });
    await saving.catch((error) => {
      throw isMine ? error : new TakenOver();
    });
    this.#head = head;
  }

  async isTakenOver() {
    return !this.#isMine((await this.#store.transact("readonly", (store) => store.get(HEAD))).result);
  }

  /** @param {IDBTransactionMode} mode */
  #read(mode) {
    return this.#store.transact(mode, (store) => {
      const head = store.get(HEAD);
      head.onsuccess = () => {
        if (mode === "readonly" || this.#isNewer(head.result)) return;
        store.put({ generation: 0, revision: "", ...head.result, owner: this.#me }, HEAD);
      };
      return [head, store.getAllKeys(PAGES()), store.getAll(PAGES())];
    });
  }

  /** @param {Head | undefined} head */
  #isNewer(head) {
    return (head?.revision ?? "") > this.#revision;
  }

  /** @param {Head | undefined} stored */
  #isMine(stored) {
    const isAsRead = stored?.owner === this.#head?.owner && stored?.generation === this.#head?.generation;
    return stored?.owner === this.#me || isAsRead;
  }
}
