"""The page and its files."""

import asyncio

from fastapi import APIRouter, Request, Response

from architects.locales import Text
from architects.tables.model.errors import Missing
from architects.web.assets import Asset, Assets

router = APIRouter()

_SCREENS = ("/", "/join", "/score", "/guide", "/rules", "/replay", "/review")
_SCREENS_WITH_A_NAME = ("/t", "/j", "/tv", "/replay", "/review", "/rules")
_READS = ["GET", "HEAD"]


async def page(request: Request, status: int = 200) -> Response:
    assets: Assets = request.app.state.assets
    await asyncio.to_thread(assets.refresh)
    return _serve(request, assets.edition.files["index.html"], "no-store", status)


async def _screen(request: Request) -> Response:
    return await page(request)


async def _static(request: Request) -> Response:
    edition = request.app.state.assets.edition
    path = request.path_params["path"]
    version, _, name = path.partition("/") if path.startswith("v-") else ("", "", path)
    if name not in edition.files:
        raise Missing(Text("request.unknown_route"))
    # A page that was loaded before an upgrade gets today's file, but must not keep it under the old name.
    caching = "public, max-age=31536000, immutable" if version == edition.version else "no-store"
    return _serve(request, edition.files[name], caching)


async def _icon(request: Request) -> Response:
    return _serve(request, request.app.state.assets.edition.files["art/icon.svg"], "max-age=86400")


def _serve(request: Request, asset: Asset, caching: str, status: int = 200) -> Response:
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(asset.body, status, headers, asset.media_type)
    return Response(asset.compressed, status, headers | {"Content-Encoding": "gzip"}, asset.media_type)


for screen in (*_SCREENS, *(f"{screen}/{{name:path}}" for screen in _SCREENS_WITH_A_NAME)):
    router.add_route(screen, _screen, _READS)
router.add_route("/static/{path:path}", _static, _READS)
router.add_route("/favicon.ico", _icon, _READS)
