/**
 * Downloads Python's files and keeps them. The page uses it, and so does the service worker for an update.
 *
 * The files come in small pieces, each stored as it arrives, so that a download resumes even from a host that
 * serves no byte ranges. The browser checks each piece against its hash. A file is stored under its own hash,
 * so two versions cannot mix, and an update fetches only the files that it changes.
 */

import { PYTHON_FILES } from "../constants.js";
import { FileStore } from "./file-store.js";

/** @import { PythonFile } from "../constants.js" */
/** @typedef {{key: string, size: number, integrity: string, file: PythonFile}} Piece */

const REQUESTS_AT_ONCE = 4;
/** A lost connection may hang for minutes. This still allows a link of 70 kbit/s. */
const PIECE_TIMEOUT_MS = 60_000;

/** @type {(file: PythonFile) => Piece[]} */
const piecesOf = (file) =>
  file.pieces.map((piece, index) => ({ ...piece, file, key: `${file.id}/${index}` }));

/** @param {Piece[]} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, { size }) => sum + size, 0);

export class Download {
  total = sizeOf(PYTHON_FILES.flatMap(piecesOf));
  /** False once the storage has refused a file, which the next start then has to download again. */
  isKept = true;
  #root;
  #store;
  /** @type {Map<string, Blob>} Whole files by their ids, and pieces by their keys. */
  #held = new Map();

  /** @param {URL} root The edition's folder. */
  constructor(root) {
    this.#root = root;
    this.#store = new FileStore(root);
  }

  /** How many of the `total` bytes are here. */
  get received() {
    return this.total - sizeOf(this.#missingPieces());
  }

  get isComplete() {
    return this.#missingFiles().length === 0;
  }

  /** Whether a file is half here, from a download that was cut. */
  get isBegun() {
    return this.#missingFiles().some((file) => piecesOf(file).some(({ key }) => this.#held.has(key)));
  }

  /** The files by name, once the download is complete. */
  get files() {
    return Object.fromEntries(PYTHON_FILES.map(({ name, id }) => [name, this.#blob(id)]));
  }

  /** Takes up what an earlier visit or another tab has stored. */
  async readStored() {
    /** @param {string} key */
    const read = (key) => this.#store.get(key).then((stored) => stored && this.#held.set(key, stored));
    await Promise.all(this.#missingFiles().map(({ id }) => read(id)));
    await Promise.all(this.#missingPieces().map(({ key }) => read(key)));
  }

  /** Fetches all that is missing. If it throws, call it again to resume. */
  async fetchRest(onProgress = () => {}) {
    const queue = this.#missingPieces();
    const fetchInTurn = async () => {
      for (let piece = queue.shift(); piece; piece = queue.shift()) {
        await this.#fetchPiece(piece);
        onProgress();
      }
    };
    // Wait for every request, so that none is still under way when the next attempt asks for its piece.
    const results = await Promise.allSettled(Array.from({ length: REQUESTS_AT_ONCE }, fetchInTurn));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    for (const file of this.#missingFiles()) await this.#join(file);
  }

  /** Frees the space of other versions' files. */
  removeOthers() {
    return this.#store.remove((key) => !PYTHON_FILES.some(({ id }) => key.startsWith(id)));
  }

  removeAll() {
    return this.#store.remove(() => true);
  }

  #missingFiles() {
    return PYTHON_FILES.filter(({ id }) => !this.#held.has(id));
  }

  #missingPieces() {
    const pieces = this.#missingFiles().flatMap(piecesOf);
    return pieces.filter(({ key }) => !this.#held.has(key));
  }

  /** @param {string} key */
  #blob(key) {
    return /** @type {Blob} */ (this.#held.get(key));
  }

  /** @param {Piece} piece */
  async #fetchPiece({ key, integrity }) {
    const signal = AbortSignal.timeout(PIECE_TIMEOUT_MS);
    const url = new URL(`python/${key}.bin`, this.#root);
    const piece = await (await fetch(url, { integrity, signal, cache: "no-store" })).blob();
    await this.#store.put(key, piece);
    this.#held.set(key, piece);
  }

  /** @param {PythonFile} file */
  async #join(file) {
    const keys = piecesOf(file).map(({ key }) => key);
    try {
      const whole = new Blob([await new Blob(keys.map((key) => this.#blob(key))).arrayBuffer()]);
      if (!(await this.#store.put(file.id, whole))) this.isKept = false;
      this.#held.set(file.id, whole);
    } finally {
      // They are no longer needed, or else one was damaged in storage and all must be fetched again.
      for (const key of keys) this.#held.delete(key);
      await this.#store.remove((key) => keys.includes(key));
    }
  }
}
