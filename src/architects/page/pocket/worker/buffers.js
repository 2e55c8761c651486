/** Reads large blobs without leaving copies behind. The garbage collector may let those lie for minutes. */

const CHUNK_BYTES = 1024 * 1024;
/** In Chromium a waiting read does not keep its reader from the garbage collector, and would then never end. */
const readersInUse = new Set();

/**
 * @param {Blob} blob
 * @param {Uint8Array<ArrayBuffer>} target
 */
export async function readInto(blob, target = new Uint8Array(blob.size)) {
  const stream = blob.stream();
  /** @type {any} */
  let reader;
  try {
    reader = stream.getReader({ mode: "byob" }); // It reads into one buffer again and again.
  } catch {
    reader = stream.getReader(); // Safari has only this kind.
  }
  let filled = 0;
  readersInUse.add(reader);
  try {
    for (let read = await reader.read(new Uint8Array(CHUNK_BYTES)); !read.done; ) {
      target.set(read.value, filled);
      filled += read.value.length;
      read = await reader.read(new Uint8Array(read.value.buffer));
    }
  } finally {
    readersInUse.delete(reader);
  }
  if (filled !== blob.size) throw new Error("A stored file is cut short");
  return target;
}

/**
 * Frees a buffer at once, where the browser can.
 * @param {any} buffer
 */
export const release = (buffer) => buffer.transfer?.(0);
