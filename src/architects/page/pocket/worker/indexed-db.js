/** Runs transactions on one IndexedDB object store, as promises. */

const STORE = "records";

/** @param {any} error */
export const isFull = (error) => error?.name === "QuotaExceededError";

/**
 * Writes, and if the storage is full, makes room and tries once more.
 * @type {(write: () => Promise<void>, makeRoom: () => Promise<void>) => Promise<void>}
 */
export const withRoom = (write, makeRoom) =>
  write().catch(async (error) => {
    if (!isFull(error)) throw error;
    await makeRoom();
    await write();
  });

export class Store {
  #name;
  /** @type {Promise<IDBDatabase> | null} */
  #opening = null;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * Resolves once the transaction is on the disk. Otherwise it rejects, and nothing has changed.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Result} work Makes the requests. It may be called a second time.
   * @returns {Promise<Result>}
   */
  async transact(mode, work) {
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      // Safari drops the connection of a tab that was in the background. A new one works.
      if (!["InvalidStateError", "UnknownError"].includes(/** @type {Error} */ (error).name)) throw error;
      this.#opening = null;
      return this.#attempt(mode, work);
    }
  }

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Result} work
   * @returns {Promise<Result>}
   */
  async #attempt(mode, work) {
    this.#opening ??= this.#open();
    const database = await this.#opening.catch((error) => {
      this.#opening = null;
      throw error;
    });
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
      try {
        const result = work(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = () => request.result.close();
        resolve(request.result);
      };
    });
  }
}
