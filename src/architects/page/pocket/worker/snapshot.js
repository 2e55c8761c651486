/**
 * Snapshots of Python's memory. Pyodide's own functions hold a whole second copy of it, which a phone may not
 * have room for. So they are used only for the header, which has the JavaScript objects that Python refers to.
 */

import { readInto, release } from "./buffers.js";

const STANDARD_STREAMS = 3;

/**
 * @param {any} pyodide
 * @returns {{header: Blob, memory: Blob}}
 */
export function makeSnapshot(pyodide) {
  // A later start would close or write whichever file has that number then, such as the database.
  const leftOpen = pyodide.FS.streams.slice(STANDARD_STREAMS).find(Boolean);
  if (leftOpen) throw new Error(`A snapshot cannot hold an open file: ${leftOpen.path}`);
  const module = pyodide._module;
  const whole = pyodide.makeMemorySnapshot();
  const header = new Blob([whole.slice(0, whole.length - module.HEAPU8.length)]);
  release(whole.buffer);
  const { start, end } = stackOf(module);
  const parts = [module.HEAPU8.subarray(0, start), module.HEAPU8.subarray(end, module._sbrk(0))];
  return { header, memory: new Blob(parts) };
}

/**
 * @param {any} module Emscripten's, before Python has started.
 * @param {Blob} memory
 */
export async function restoreMemory(module, memory) {
  const { start, end } = stackOf(module);
  module.growMemory(memory.size + end - start);
  await readInto(memory.slice(0, start), module.HEAPU8);
  await readInto(memory.slice(start), module.HEAPU8.subarray(end));
}

/**
 * The C stack is left out: it is empty between calls, and memory that is never written costs nothing.
 * @param {any} module
 */
function stackOf(module) {
  return { start: module._emscripten_stack_get_end(), end: module._emscripten_stack_get_base() };
}
