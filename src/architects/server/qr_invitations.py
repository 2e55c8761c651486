"""The link to a table or to a club's evening, and its QR code. Neither contains an access token."""

import io

from fastapi import Response

from architects.server.responses import Json
from architects.server.site import Site


def invitation(site: Site, chosen_address: str | None, link: str, code: str | None) -> Response:
    addresses = site.addresses()
    return Json(
        {
            "code": code,
            "link": link,
            "reachable": bool(addresses),
            "lan": site.is_shared,
            "address": site.address_for(chosen_address),
            "addresses": [{"address": address, "adapter": name} for address, name in addresses.items()],
        }
    )


def qr_code(link: str) -> Response:
    return Response(qr_svg(link), media_type="image/svg+xml")


def qr_svg(link: str) -> str:
    import segno

    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue().decode()
