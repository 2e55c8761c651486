/**
 * Archives of Python's files, as `scripts/pocket_edition/runtime/archives.py` writes them: one line of JSON with
 * each file's path and size, and then the files' bytes.
 */

import { readInto } from "./buffers.js";

/** @typedef {[path: string, bytes: Uint8Array<ArrayBuffer>]} Entry */

/**
 * @param {Blob} archive
 * @returns {Promise<Entry[]>} The files share one buffer.
 */
export async function readArchive(archive) {
  const bytes = await readInto(archive);
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => {
    end += size;
    return [path, bytes.subarray(end - size, end)];
  });
}

/** @param {Entry[]} entries */
export function archiveOf(entries) {
  const sizes = Object.fromEntries(entries.map(([path, bytes]) => [path, bytes.length]));
  return new Blob([JSON.stringify(sizes), "\n", ...entries.map(([, bytes]) => bytes)]);
}

/**
 * Adds the files to Emscripten's file system, without copying them.
 * @param {any} FS
 * @param {Entry[]} entries
 */
export function mount(FS, entries) {
  /** @type {Map<string, any>} */
  const folders = new Map();
  for (const [path, bytes] of entries) {
    const slash = path.lastIndexOf("/");
    const folder = path.slice(0, slash);
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    // FS.writeFile would look up the whole path several times for each file.
    const node = FS.filesystems.MEMFS.createNode(folders.get(folder), path.slice(slash + 1), 0o100644, 0);
    Object.assign(node, { contents: bytes, usedBytes: bytes.length });
  }
}
