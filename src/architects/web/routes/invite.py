"""A table's link and its QR code. Neither carries a seat."""

import asyncio
import io
import zlib

from fastapi import APIRouter, Response

from architects.tables.model.table import Table
from architects.web.dependencies import ServiceDep, SiteDep
from architects.web.errors import Json
from architects.web.origins import Site

router = APIRouter(prefix="/api/v1")


def link_to(table: Table, site: Site) -> str:
    return f"{site.address_for(table.settings.address)}/t/{table.id}"


@router.get("/tables/{table}/invite")
async def invite(table: str, service: ServiceDep, site: SiteDep) -> Response:
    found = (await service.room(table)).table
    link, addresses = link_to(found, site), site.addresses()
    return Json(
        {
            "code": found.code,
            "link": link,
            # The query makes a page fetch the picture again when the link changes.
            "qr": f"/api/v1/tables/{table}/qr.svg?{zlib.crc32(link.encode()):x}",
            "reachable": bool(addresses),
            "address": site.address_for(found.settings.address),
            "addresses": [{"address": address, "adapter": name} for address, name in addresses.items()],
        }
    )


@router.get("/tables/{table}/qr.svg")
async def qr_code(table: str, service: ServiceDep, site: SiteDep) -> Response:
    link = link_to((await service.room(table)).table, site)
    return Response(await asyncio.to_thread(_draw, link), media_type="image/svg+xml")


def _draw(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
