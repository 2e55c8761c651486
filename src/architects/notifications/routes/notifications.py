"""A device's routes for turning notifications on and off, and for trying them out."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.locales import ENGLISH, find_language
from architects.notifications.live.service import NotificationsDep
from architects.notifications.sql.subscriptions import Address
from architects.players.live.service import Me
from architects.server.fields import StrictModel, Word
from architects.server.json_body import read_body
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1")


class Keys(StrictModel):
    """In base64url: an uncompressed P-256 point of 65 bytes, and a secret of 16."""

    p256dh: Annotated[str, Field(max_length=88, pattern=r"^B[A-Za-z0-9_-]{86}=?$")]
    auth: Annotated[str, Field(max_length=24, pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class PushSubscription(StrictModel):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: Annotated[str, Field(max_length=2048)]
    keys: Keys

    @property
    def address(self) -> Address:
        return Address(self.endpoint, self.keys.p256dh, self.keys.auth)


class Subscribing(StrictModel):
    subscription: PushSubscription
    language: Word


class Renewal(StrictModel):
    old: PushSubscription
    new: PushSubscription


@router.get("/me/notifications")
async def status(me: Me, service: NotificationsDep) -> Response:
    return Json(await service.status(me))


@router.post("/me/notifications/key")
async def public_key(_: Me, service: NotificationsDep) -> Response:
    return Json({"key": await service.public_key()})


@router.post("/me/notifications/on")
async def subscribe(request: Request, me: Me, service: NotificationsDep) -> Response:
    wanted = await read_body(request, Subscribing)
    await service.subscribe(me, wanted.subscription.address, find_language(wanted.language) or ENGLISH)
    return Json({})


@router.post("/me/notifications/off")
async def unsubscribe(me: Me, service: NotificationsDep) -> Response:
    await service.unsubscribe(me)
    return Json({})


@router.post("/me/notifications/test")
async def send_test(me: Me, service: NotificationsDep) -> Response:
    await service.send_test(me)
    return Json({})


@router.post("/notifications/renew")
async def renew(request: Request, service: NotificationsDep) -> Response:
    """For the service worker, which has no token. The old subscription's secret stands in for one."""
    renewal = await read_body(request, Renewal)
    await service.renew(renewal.old.address, renewal.new.address)
    return Json({})
