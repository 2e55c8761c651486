/** SQLite's file in Pyodide's memory. It notes which pages change, so that only they need to be stored. */

import { release } from "./buffers.js";
import { withRoom } from "./indexed-db.js";
import { joined, PAGE_BYTES, pageOf } from "./pages.js";

/** @import { PageStore } from "./page-store.js" */

/** @param {Iterable<Uint8Array>} pages A game copies thousands, and a worker seldom collects its garbage. */
function releaseAll(pages) {
  for (const page of pages) if (page) release(page.buffer);
}

export class StoredFile {
  #node;
  #store;
  #makeRoom;
  /** @type {Set<number>} The pages that may differ from the stored ones. */
  #unsaved = new Set();
  /** @type {Map<number, Uint8Array>} What the current transaction's pages held before it. */
  #before = new Map();
  #sizeBefore = 0;

  /**
   * @param {any} FS Emscripten's file system.
   * @param {string} path An empty database, which `pages` replace if there are any.
   * @param {Uint8Array[]} pages What is stored. They are emptied.
   * @param {PageStore} store
   * @param {() => Promise<void>} makeRoom Deletes what can be spared, when the storage is full.
   */
  constructor(FS, path, pages, store, makeRoom) {
    this.#store = store;
    this.#makeRoom = makeRoom;
    const { node } = FS.lookupPath(path);
    this.#node = node;
    if (pages.length) {
      node.usedBytes = pages.length * PAGE_BYTES;
      node.contents = joined(pages);
      releaseAll(pages);
    } else {
      for (let number = 0; number < this.#count; number++) this.#unsaved.add(number);
    }
    const plain = { ...node.stream_ops, ...node.node_ops };
    node.stream_ops = {
      ...node.stream_ops,
      write: (/** @type {any[]} */ ...call) => {
        const [, , , length, position] = call;
        this.#willChange(position, position + length);
        return plain.write(...call);
      },
    };
    node.node_ops = {
      ...node.node_ops,
      setattr: (/** @type {unknown} */ _, /** @type {{size?: number}} */ changes) => {
        if (changes.size !== undefined) this.#willChange(changes.size, node.usedBytes);
        plain.setattr(node, changes);
      },
    };
    this.keep();
  }

  get hasChanged() {
    return this.#before.size > 0;
  }

  /** Keeps the changes so far, such as a migration, whatever happens. The next save stores them too. */
  keep() {
    releaseAll(this.#before.values());
    this.#before.clear();
    this.#sizeBefore = this.#node.usedBytes;
  }

  /** Stores the changes. If that fails, it puts the file back as it was, and rejects. */
  async save() {
    const numbers = [...this.#unsaved].filter((number) => number < this.#count);
    const pages = new Map(numbers.map((number) => [number, this.#page(number)]));
    try {
      await withRoom(() => this.#store.save(pages, this.#count), this.#makeRoom);
      this.#unsaved.clear();
    } catch (error) {
      this.#takeBack(); // The pages stay unsaved: a connection that broke may have written them after all.
      throw error;
    } finally {
      releaseAll(pages.values());
      this.keep();
    }
  }

  #takeBack() {
    this.#node.node_ops.setattr(this.#node, { size: this.#sizeBefore });
    for (const [number, page] of this.#before) {
      if (number < this.#count) this.#node.contents.set(page, number * PAGE_BYTES);
    }
  }

  get #count() {
    return Math.ceil(this.#node.usedBytes / PAGE_BYTES);
  }

  /** @param {number} number */
  #page(number) {
    return pageOf(this.#node.contents, number);
  }

  /**
   * @param {number} from In bytes.
   * @param {number} to
   */
  #willChange(from, to) {
    const first = Math.min(from, this.#node.usedBytes); // A write beyond the end also adds the pages between.
    for (let number = Math.floor(first / PAGE_BYTES); number * PAGE_BYTES < to; number++) {
      this.#unsaved.add(number);
      if (!this.#before.has(number)) this.#before.set(number, this.#page(number));
    }
  }
}
