/** Keeps downloaded files in IndexedDB, which unlike Cache Storage also exists on plain HTTP. */

const STORE = "files";

export class FileStore {
  #database;

  /** @param {URL} root The edition's folder. Two editions on one origin do not share their files. */
  constructor(root) {
    this.#database = (async () => {
      const opening = indexedDB.open(`architects${root.pathname}download`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      return new Promise((resolve, reject) => {
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = () => reject(opening.error);
      });
    })();
  }

  /**
   * Null if there is no such file, or no storage to read it from.
   * @param {string} key
   * @returns {Promise<Blob | null>}
   */
  async get(key) {
    const value = await this.#transact("readonly", (store) => store.get(key)).catch(() => null);
    return value instanceof ArrayBuffer ? new Blob([value]) : (value ?? null);
  }

  /**
   * Returns whether the file was stored. It is not when the storage is full or blocked.
   * @param {string} key
   * @param {Blob} file
   */
  put(key, file) {
    /** @param {Blob | ArrayBuffer} value */
    const write = (value) => this.#transact("readwrite", (store) => store.put(value, key));
    // A Blob is quicker to read back, but Safari refuses one in a private window.
    const written = write(file).catch(async () => write(await file.arrayBuffer()));
    return written.then(Boolean, () => false);
  }

  /** @param {(key: string) => boolean} isUnwanted */
  async remove(isUnwanted) {
    const keys = await this.#transact("readonly", (store) => store.getAllKeys()).catch(() => []);
    for (const key of keys.map(String).filter(isUnwanted))
      await this.#transact("readwrite", (store) => store.delete(key)).catch(() => {});
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest<T>} act
   * @returns {Promise<T>}
   */
  async #transact(mode, act) {
    const transaction = /** @type {IDBDatabase} */ (await this.#database).transaction(STORE, mode);
    const request = act(transaction.objectStore(STORE));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
