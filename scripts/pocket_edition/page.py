"""The edition's page: its HTML, its files in `static/VERSION/`, and the service worker that keeps them."""

import hashlib

from architects.hosting.page import bundles
from architects.hosting.page.assets import (
    PAGE,
    POCKET_PAGE,
    Assets,
    constants_module,
    in_every_language,
    module_of,
)
from architects.hosting.page.installing import head_links
from architects.locales import ENGLISH, Text
from scripts.pocket_edition.install import install_files
from scripts.pocket_edition.packs import static_bundles
from scripts.pocket_edition.pieces import integrity_of

_WORKER = POCKET_PAGE / "worker"  # Its modules are not bundled.
_SERVICE_WORKER = "pocket/service-worker/main.js"
_UNKNOWN_VERSION = "THIS_EDITIONS_VERSION"  # Stands in until the files that hold it have been hashed.

# A file server sends no policy, so the page carries its own. It lets nothing reach another host.
_POLICY = (
    "default-src 'none'; script-src 'self' blob: 'wasm-unsafe-eval'; worker-src 'self' blob:; "
    "style-src 'self' blob:; img-src 'self' data: blob:; manifest-src 'self'; connect-src 'self' blob:; "
    "base-uri 'none'; form-action 'self'"
)
_HEAD = f"""<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
    <meta name="referrer" content="same-origin">
    {head_links(ENGLISH)}"""


def page_files(
    python_files: list[dict[str, object]], licences: str, project_url: str | None
) -> tuple[str, dict[str, bytes]]:
    """Returns the edition's version, and the page's files by their paths in it."""
    assets = _assets(module_of(VERSION=_UNKNOWN_VERSION, PYTHON_FILES=python_files, PROJECT_URL=project_url))
    static = static_bundles(assets) | {name: each.body for name, each in assets.files.items()}
    static |= {f"worker/{path.name}": path.read_bytes() for path in _WORKER.glob("*.js")}
    static["licences.txt"] = licences.encode("utf-8-sig")  # The mark tells a browser its encoding.
    index = _index(static.pop("index.html").decode().replace(assets.version, _UNKNOWN_VERSION))
    files = {f"static/{_UNKNOWN_VERSION}/{name}": body for name, body in static.items()} | install_files()

    digest = hashlib.sha256(index + _service_worker(assets, files))
    version = f"v-{digest.hexdigest()[:12]}"

    def with_version(body: bytes) -> bytes:
        return body.replace(_UNKNOWN_VERSION.encode(), version.encode())

    files = {name.replace(_UNKNOWN_VERSION, version): with_version(body) for name, body in files.items()}
    entries = {"index.html": index, "service-worker.js": _service_worker(assets, files)}
    return version, files | {name: with_version(body) for name, body in entries.items()}


def _assets(constants: str) -> Assets:
    paths = [path for suffix in ("js", "css") for path in POCKET_PAGE.rglob(f"*.{suffix}")]
    own = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
    generated = {
        "kit/constants.js": constants_module(is_pocket=True),
        "pocket/constants.js": constants,
    }
    return Assets(own | {name: code.encode() for name, code in generated.items()})


def _index(served: str) -> bytes:
    cannot_run = f'<div id="cannot-run" hidden>{in_every_language(Text("pocket.cannot_run"))}</div>\n    '
    index = served.replace("<title>", f"{_HEAD}<title>").replace("<noscript>", f"{cannot_run}<noscript>")
    return index.replace("?for=main.js", "").encode()


def _service_worker(assets: Assets, files: dict[str, bytes]) -> bytes:
    name = "pocket/service-worker/constants.js"
    constants = module_of(PAGE_FILES={path: integrity_of(files[path]) for path in sorted(files)})
    sources = assets.sources | {name: bundles.read_module(name, constants)}
    return (
        f'"use strict";\n{bundles.script(bundles.reached_from([_SERVICE_WORKER], sources), sources)}'.encode()
    )
