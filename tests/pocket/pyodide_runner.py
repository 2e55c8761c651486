"""Calls a Python function of the tests inside the edition's own Python, in a worker in Chromium."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

from architects.hosting.page.assets import POCKET_PAGE
from scripts.pocket_edition.runtime import build_runtime
from tests.browser.devices import LONG_PATIENCE_MS, awaited
from tests.pocket.host import Host

_TESTS = Path(__file__).parents[1]

# It goes on from a snapshot, as every start but the first does.
_WORKER = """
import { resumePython, startPython } from "./worker/python.js";
import { unpack } from "./worker/quick-start.js";

let pyodide;

async function start({ names, sources }) {
  const download = {};
  for (const name of names) download[name] = await (await fetch(name)).blob();
  pyodide = await resumePython((await startPython(await unpack(download))).toResume);
  for (const [path, source] of Object.entries(sources)) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, source);
  }
  // The tests' own assertions must be compiled, though the worker's Python leaves them out.
  pyodide.runPython(`
import json, pathlib, py_compile
for source in list(pathlib.Path("tests").rglob("*.py")):
    py_compile.compile(source, source.with_suffix(".pyc"), doraise=True, optimize=0)
    source.unlink()
def call(module, function, arguments):
    found = getattr(__import__(module, fromlist=[function]), function)
    return json.dumps(found(*json.loads(arguments)))
`);
}

onmessage = async ({ data }) => {
  try {
    postMessage({ result: pyodide ? pyodide.globals.get("call")(...data) : await start(data) });
  } catch (error) {
    postMessage({ error: `${error.message} ${error.stack}` });
  }
};
"""
_ASK = """(message) => new Promise((resolve, reject) => {
  window.worker ??= new Worker("runner.js", { type: "module" });
  worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.result));
  worker.onerror = (event) => reject(new Error(event.message));
  worker.postMessage(message);
})"""


@contextmanager
def pyodide_runner(browser, folder, modules):
    """Gives `call(function, *arguments)`, for functions of `modules`. Arguments and results are JSON."""
    names = [Path(shutil.copy(path, folder)).name for path in build_runtime()]
    shutil.copytree(POCKET_PAGE / "worker", folder / "worker")
    (folder / "runner.js").write_text(_WORKER)
    (folder / "index.html").write_text("<!doctype html>")
    paths = [f"{module.replace('.', '/')}.py" for module in modules]
    sources = {f"/home/pyodide/{path}": (_TESTS.parent / path).read_text("utf-8") for path in paths}
    with Host(folder) as host, browser.new_context() as context:
        page = context.new_page()
        page.on("console", lambda message: print(message.text))
        page.goto(host.url)
        awaited(page, _ASK, {"names": names, "sources": sources}, LONG_PATIENCE_MS)

        def call(function, *arguments):
            message = [function.__module__, function.__name__, json.dumps(arguments)]
            return json.loads(awaited(page, _ASK, message, LONG_PATIENCE_MS))

        yield call
