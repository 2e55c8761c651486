/**
 * Downloads Python's files and keeps them. The page uses it, and so does the service worker for an update.
 *
 * The files come in small pieces, each stored as it arrives, so that a download resumes even from a host that
 * serves no byte ranges. The browser checks each piece against its hash. A piece is stored under its file's
 * hash, so two versions cannot mix, and an update fetches only the files that it changes.
 */

import { PYTHON_FILES } from "../constants.js";
import { PieceStore } from "./piece-store.js";

/** @import { PythonFile } from "../constants.js" */
/** @typedef {{key: string, size: number, integrity: string}} Piece */

const REQUESTS_AT_ONCE = 4;
/** A lost connection may hang for minutes. This still allows a link of 70 kbit/s. */
const PIECE_TIMEOUT_MS = 60_000;

/** @type {(file: PythonFile) => Piece[]} */
const piecesOf = (file) => file.pieces.map((piece, index) => ({ ...piece, key: `${file.id}/${index}` }));

/** @param {Piece[]} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, { size }) => sum + size, 0);

const PIECES = PYTHON_FILES.flatMap(piecesOf);

export class Download {
  total = sizeOf(PIECES);
  /** False once the storage has refused a piece, which the next start then has to download again. */
  isKept = true;
  #root;
  #store;
  /** @type {Map<string, Blob>} The pieces by their keys. */
  #held = new Map();

  /** @param {URL} root The edition's folder. */
  constructor(root) {
    this.#root = root;
    this.#store = new PieceStore(root);
  }

  /** How many of the `total` bytes are here. */
  get received() {
    return this.total - sizeOf(this.#missing());
  }

  get isComplete() {
    return this.received === this.total;
  }

  /** The files by name, once the download is complete. */
  get files() {
    /** @param {PythonFile} file */
    const joined = (file) => new Blob(piecesOf(file).map(({ key }) => this.#held.get(key) ?? ""));
    return Object.fromEntries(PYTHON_FILES.map((file) => [file.name, joined(file)]));
  }

  /** Takes up what an earlier visit or another tab has stored. */
  async readStored() {
    for (const [key, piece] of await this.#store.all()) this.#held.set(key, piece);
  }

  /** Fetches all that is missing. If it throws, call it again to resume. */
  async fetchRest(onProgress = () => {}) {
    const queue = this.#missing();
    const fetchInTurn = async () => {
      for (let piece = queue.shift(); piece; piece = queue.shift()) {
        await this.#fetchPiece(piece);
        onProgress();
      }
    };
    // Wait for every request, so that none is still under way when the next attempt asks for its piece.
    const results = await Promise.allSettled(Array.from({ length: REQUESTS_AT_ONCE }, fetchInTurn));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  /** Frees the space of other versions' files. */
  removeOthers() {
    return this.#store.keepOnly(PIECES.map(({ key }) => key));
  }

  removeAll() {
    return this.#store.keepOnly([]);
  }

  #missing() {
    return PIECES.filter(({ key }) => !this.#held.has(key));
  }

  /** @param {Piece} piece */
  async #fetchPiece({ key, integrity }) {
    const signal = AbortSignal.timeout(PIECE_TIMEOUT_MS);
    const url = new URL(`python/${key}.bin`, this.#root);
    const piece = await (await fetch(url, { integrity, signal, cache: "no-store" })).blob();
    if (!(await this.#store.put(key, piece))) this.isKept = false;
    this.#held.set(key, piece);
  }
}
