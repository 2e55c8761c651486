/** A file as the pages in which it is stored. */

/** It is SQLite's page size too, though nothing depends on that. */
export const PAGE_BYTES = 4096;

/** @param {Uint8Array[]} pages A missing one becomes zeros, so that the others keep their places. */
export function joined(pages) {
  const file = new Uint8Array(pages.length * PAGE_BYTES);
  pages.forEach((page, number) => {
    file.set(page.subarray(0, PAGE_BYTES), number * PAGE_BYTES);
  });
  return file;
}

/** @type {(file: Uint8Array, number: number) => Uint8Array} A copy. */
export const pageOf = (file, number) => file.slice(number * PAGE_BYTES, (number + 1) * PAGE_BYTES);

/** @param {Uint8Array} file */
export const split = (file) =>
  Array.from({ length: Math.ceil(file.length / PAGE_BYTES) }, (_, number) => pageOf(file, number));
