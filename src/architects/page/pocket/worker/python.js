/** Starts Pyodide with the application imported: from the beginning, or from a snapshot of its memory. */

import { archiveOf, mount, readArchive } from "./archive.js";
import { release } from "./buffers.js";
import { makeSnapshot, restoreMemory } from "./snapshot.js";

/** @import { Entry } from "./archive.js" */
/** @typedef {Record<string, Blob>} Files By name. */

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

/**
 * @param {Files} files Pyodide's own, and the archives.
 * @returns {Promise<{pyodide: any, toResume: Files}>}
 */
export async function startPython(files) {
  const { pyodide, entries } = await load(files);
  pyodide.runPython("from architects.pocket import start_up");
  // A module that the snapshot holds needs no file.
  const imported = new Set(pyodide.runPython("start_up.before_snapshot()").split("\n"));
  const toResume = {
    ...Object.fromEntries(Object.entries(files).filter(([name]) => !isArchive(name))),
    "extensions.archive": archiveOf(entries.filter(([path]) => isExtension(path))),
    "rest.archive": archiveOf(entries.filter(([path]) => !imported.has(path) && !isExtension(path))),
    ...makeSnapshot(pyodide),
  };
  return { pyodide, toResume };
}

/** @param {Files} files What `startPython` gave. */
export async function resumePython(files) {
  const { pyodide, entries } = await load(files);
  release(entries.find(([path]) => isExtension(path))?.[1].buffer); // They share one, and have been compiled.
  pyodide.runPython("start_up.after_snapshot()");
  return pyodide;
}

/** @param {Blob} script */
export async function importFile(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/** @param {string} name */
const isArchive = (name) => name.endsWith(".archive");
/** @param {string} path */
const isExtension = (path) => path.endsWith(".so");

/** @param {Files} files */
async function load(files) {
  const failing = answerFetchesWith(files["pyodide.asm.wasm"]);
  const archives = Object.keys(files).filter(isArchive).sort();
  const [{ loadPyodide }, { default: createModule }, header, ...read] = await Promise.all([
    importFile(files["pyodide.mjs"]),
    importFile(files["pyodide.asm.mjs"]),
    files.header?.arrayBuffer(),
    ...archives.map((name) => readArchive(files[name])),
  ]);
  const entries = read.flat();
  const options = {
    indexURL: "/",
    lockFileContents: JSON.parse(await files["pyodide-lock.json"].text()),
    // The bytecode has no docstrings, and NumPy must be told so.
    env: { PYTHONPATH: "/python", PYTHONOPTIMIZE: "2" },
    _makeSnapshot: !header,
    _loadSnapshot: header,
    async createPyodideModule(/** @type {any} */ settings) {
      const module = await createModule(withFiles(settings, entries));
      if (header) await restoreMemory(module, files.memory);
      return module;
    },
  };
  const pyodide = await Promise.race([loadPyodide(options), failing]);
  return { pyodide, entries };
}

/**
 * Pyodide can only fetch its WebAssembly and its standard library, which here is in an archive instead.
 * @param {Blob} wasm
 * @returns {Promise<never>} Rejects if the browser cannot run it. Pyodide would wait for ever.
 */
function answerFetchesWith(wasm) {
  const headers = { "Content-Type": "application/wasm" };
  const compiling = WebAssembly.compileStreaming(new Response(wasm, { headers }));
  self.fetch = async () => new Response(EMPTY_ZIP);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await compiling;
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
    compiling.catch(reject);
  });
}

/**
 * @param {any} module Emscripten's settings, which it turns into its module.
 * @param {Entry[]} entries
 */
function withFiles(module, entries) {
  module.preRun.push(() => mount(module.FS, entries));
  module.onRuntimeInitialized = () => {
    for (const [path, bytes] of entries) if (isExtension(path)) linkExtension(module, path, bytes);
  };
  return module;
}

/**
 * A snapshot holds pointers into the compiled extensions, such as NumPy's, but not their code. Linking them
 * all before Python starts, always in the same order, gives them the same addresses on every start.
 * @param {any} module
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function linkExtension(module, path, bytes) {
  const { readFile } = module.FS;
  module.FS.readFile = () => bytes; // It would make a copy, which Emscripten keeps for ever.
  module.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
  module.FS.readFile = readFile;
  const { exports } = module.LDSO.loadedLibsByName[path];
  for (const name in exports) if (name.startsWith("PyInit_")) module.addFunction(exports[name]);
  module.FS.writeFile(path, ""); // Python still looks for the file, and `dlopen` would read it all again.
}
