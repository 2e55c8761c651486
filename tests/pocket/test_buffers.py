"""Reading the edition's files while the garbage collector runs."""

from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import architects
from tests.browser.devices import find_chromium

BUFFERS = Path(architects.__file__).parent / "page/pocket/worker/buffers.js"
WORKER = """
onmessage = async ({ data }) => {
  setInterval(gc, 1);
  let bytes = 0;
  for (let time = 0; time < 8; time++) bytes += (await readInto(data)).length;
  postMessage(bytes);
};"""
READ_IN_WORKER = """(source) => new Promise((resolve) => {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(new Blob(Array.from({ length: 30 }, () => new Blob([new Uint8Array(100000)]))));
  setTimeout(resolve, 60000, "it never ended");
})"""


def test_a_read_that_is_waiting_outlasts_a_collection(browser):
    chromium = browser.browser_type
    executable = find_chromium(SimpleNamespace(chromium=chromium))
    with closing(chromium.launch(executable_path=executable, args=["--js-flags=--expose-gc"])) as collecting:
        source = BUFFERS.read_text("utf-8").replace("export ", "") + WORKER
        assert collecting.new_page().evaluate(READ_IN_WORKER, source) == 8 * 3_000_000
