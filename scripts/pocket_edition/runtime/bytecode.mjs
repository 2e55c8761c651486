/** Has Pyodide's own Python compile every `.py` file in a folder: node bytecode.mjs PYODIDE FOLDER */

import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
// A fixed seed gives the same bytes each time. Tracebacks keep their lines, but lose their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", folder);
pyodide.runPython(`
import py_compile
from pathlib import Path

for source in sorted(Path("/sources").rglob("*.py")):
    py_compile.compile(
        source,
        source.with_suffix(".pyc"),
        str(source).removeprefix("/sources"),
        doraise=True,
        optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
