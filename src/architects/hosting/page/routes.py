"""Routes for the page: its HTML at every screen's address, its bundles, its service worker and its icons."""

import re

from fastapi import APIRouter, Request, Response

from architects.hosting.page.assets import SERVICE_WORKER, Asset, Assets
from architects.hosting.page.database_warning import notice_for
from architects.hosting.page.installing import ICONS, head_links, manifest
from architects.locales import ENGLISH, LANGUAGES, Text, find_language
from architects.server.errors import Missing
from architects.server.qr_invitations import qr_code

router = APIRouter()

_READS = ["GET", "HEAD"]
_APPLE = re.compile("iPhone|iPad|Macintosh")  # An iPad calls itself a Macintosh.


def page(request: Request) -> Response | None:
    """Serve index.html. An unknown URL gets it with status 404, or None if the client wants no HTML."""
    is_screen = request.url.path[1:].partition("/")[0] in _assets(request).screens
    if request.method not in _READS or not (is_screen or "text/html" in request.headers.get("accept", "")):
        return None
    html = _assets(request, check_disk=True).files["index.html"].body
    # Only an installed page is notified on an iPhone. Other browsers are spared the manifest until then.
    if _APPLE.search(agent := request.headers.get("user-agent", "")) and "Chrome/" not in agent:
        language = find_language(request.headers.get("accept-language", "")) or ENGLISH
        html = html.replace(b"<title>", f"{head_links(language)}<title>".encode(), 1)
    # Adjust the HTML's relative URLs. Absolute URLs would break behind a proxy that strips a base path.
    depth = request.scope["raw_path"].count(b"/") - 1
    html = html.replace(b'="./', b'="./' + b"../" * depth)
    # Put the server's status in <body> attributes, so that the page needs no extra request to learn it.
    if not request.app.state.preparation.is_complete:
        html = html.replace(b"<body ", b"<body data-preparing ", 1)
    if request.app.state.site.is_private:
        html = html.replace(b"<body ", b"<body data-private ", 1)
    if notice := notice_for(request):
        html = html.replace(b"<body ", f'<body data-notice="{notice}" '.encode(), 1)
    if pocket_url := request.app.state.site.pocket_url:  # `read_pocket_url` lets no quote through.
        html = html.replace(b"<body ", f'<body data-pocket-url="{pocket_url}" '.encode(), 1)
    return _serve(request, Asset("index.html", html), "no-store", 200 if is_screen else 404)


@router.api_route("/static/{version}/{name:path}", methods=_READS)
def static(version: str, name: str, request: Request) -> Response:
    assets = _assets(request)
    wanted, held = (tuple(request.query_params.getlist(key)) for key in ("for", "have"))
    try:
        asset = assets.files.get(name) or assets.bundle(name, wanted, held)
    except KeyError:
        raise Missing(Text("request.unknown_route")) from None
    # A page loaded before an upgrade gets the new file, but must not cache it under the old version.
    caching = "public, max-age=31536000, immutable" if version == assets.version else "no-store"
    return _serve(request, asset, caching)


@router.api_route("/favicon.ico", methods=_READS)
def icon(request: Request) -> Response:
    return _serve(request, _assets(request).files["art/icon.svg"], "max-age=86400")


@router.get("/service-worker.js")
def service_worker(request: Request) -> Response:
    """It lies at the site's root, since a worker's folder is its scope."""
    return _serve(request, _assets(request).bundle("bundle.js", (SERVICE_WORKER,), ()), "no-cache")


@router.get("/manifest.{language}.json")
def app_manifest(language: str) -> Response:
    if language not in LANGUAGES:
        raise Missing(Text("request.unknown_route"))
    # `page/shared/notifications/arrival.js` reads the query.
    return Response(manifest(language, start_url="./?installed"), media_type="application/manifest+json")


@router.get("/icons/{name}.png")
def app_icon(name: str) -> Response:
    if (path := next((each for each in ICONS.glob("*.png") if each.stem == name), None)) is None:
        raise Missing(Text("request.unknown_route"))
    return Response(path.read_bytes(), headers={"Cache-Control": "max-age=86400"}, media_type="image/png")


@router.get("/api/v1/take-home/qr.svg")
def pocket_edition_qr(request: Request) -> Response:
    if not (pocket_url := request.app.state.site.pocket_url):
        raise Missing(Text("request.unknown_route"))
    return qr_code(pocket_url)


def _assets(request: Request, check_disk: bool = False) -> Assets:
    assets: Assets = request.app.state.assets.current(check_disk)
    return assets


def _serve(request: Request, asset: Asset, caching: str, status: int = 200) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(asset.body, status, headers, asset.media_type)
    return Response(asset.compressed, status, headers | {"Content-Encoding": "gzip"}, asset.media_type)
