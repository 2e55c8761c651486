"""Hands one first start's snapshot to other browsers, whose start is then a later one, and far cheaper."""

from tests.pocket.api import start_game
from tests.pocket.host import BASE_PATH, BLANK
from tests.pocket.stored import in_store

_READ = """(store) => {
  const request = store.openCursor();
  request.onsuccess = () => ({ key: window.build, value: window.kept } = request.result);
}"""
_DOWNLOAD = """(name) => {
  const href = URL.createObjectURL(kept[name]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
}"""
_ADD_INPUT = """() => {
  document.body.append(Object.assign(document.createElement("input"), { type: "file", multiple: true }));
}"""
_WRITE = """(store, build) => {
  const { files } = document.querySelector("input");
  store.put(Object.fromEntries([...files].map((file) => [file.name, file])), build);
}"""


def save_snapshot(page, folder):
    """Takes a new phone through a first start, and saves what that has kept as `folder/BUILD/NAME`."""
    start_game(page, "easy")
    in_store(page, f"architects-quick-start:{BASE_PATH}", _READ)
    build, names = page.evaluate("[build, Object.keys(kept)]")
    for name in names:
        with page.expect_download() as saved:
            page.evaluate(_DOWNLOAD, name)
        saved.value.save_as(folder / build / name)


def load_snapshot(page, folder, url, site=BASE_PATH):
    """`url` is the host's, and `site` the path of an edition on it. The page is left on a blank one."""
    (build,) = folder.iterdir()
    page.goto(f"{url}{BLANK}")
    page.evaluate(_ADD_INPUT)
    page.set_input_files("input", list(build.iterdir()))
    in_store(page, f"architects-quick-start:{site}", _WRITE, build.name)
