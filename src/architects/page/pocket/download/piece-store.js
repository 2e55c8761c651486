/** Keeps the downloaded pieces in IndexedDB, which unlike Cache Storage also exists on plain HTTP. */

import { Store } from "../worker/indexed-db.js";

export class PieceStore {
  #store;

  /** @param {URL} root The edition's folder. Two editions on one origin do not share their pieces. */
  constructor(root) {
    this.#store = new Store(`architects-download:${root.pathname.slice(0, -1)}`);
  }

  /**
   * The pieces with their keys. None if the storage cannot be read.
   * @returns {Promise<[string, Blob][]>}
   */
  async all() {
    const read = await this.#store
      .transact("readonly", (store) => ({ keys: store.getAllKeys(), values: store.getAll() }))
      .catch(() => null);
    return read?.keys.result.map((key, place) => [String(key), new Blob([read.values.result[place]])]) ?? [];
  }

  /**
   * Returns whether the piece was stored. It is not when the storage is full or blocked.
   * @param {string} key
   * @param {Blob} piece
   */
  put(key, piece) {
    /** @param {Blob | ArrayBuffer} value */
    const write = (value) => this.#store.transact("readwrite", (store) => store.put(value, key));
    // A Blob costs a later start nothing until it is read, but Safari refuses one in a private window.
    const written = write(piece).catch(async () => write(await piece.arrayBuffer()));
    return written.then(Boolean, () => false);
  }

  /** @param {string[]} wanted */
  async keepOnly(wanted) {
    const others = (await this.all()).filter(([key]) => !wanted.includes(key));
    await this.#store
      .transact("readwrite", (store) => others.map(([key]) => store.delete(key)))
      .catch(() => {});
  }
}
