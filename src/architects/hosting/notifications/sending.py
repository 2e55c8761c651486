"""Connects the outbox to the network, as the owner's options say. The libraries load when first needed."""

import asyncio
import importlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from architects.notifications.live.dispatcher import Answer, Dispatcher
from architects.notifications.live.service import NotificationService
from architects.notifications.sql.messages import PushMessage
from architects.notifications.sql.subscriptions import KeyPair

if TYPE_CHECKING:
    from architects.hosting.notifications.group_chat import GroupChat
    from architects.hosting.notifications.web_push import WebPush


@dataclass
class Destinations:
    push_services: Sequence[str] = ()  # Beside the browsers' own.
    chat: "GroupChat | None" = None


@asynccontextmanager
async def sending(service: NotificationService, destinations: Destinations) -> AsyncIterator[None]:
    site, chat = service.context.site, destinations.chat
    host = urlsplit(site.share_address).hostname if site.is_public else "localhost"
    web_push = _LazyWebPush(f"https://{host!s}")
    service.named_services, service.has_chat = destinations.push_services, chat is not None
    dispatcher = Dispatcher(service, web_push.send, partial(chat.post, site) if chat else None)
    service.make_key_pair, service.on_added = web_push.new_key_pair, dispatcher.wake
    dispatcher.wake()
    try:
        yield
    finally:
        await dispatcher.stop()
        await web_push.close()


class _LazyWebPush:
    """Importing the libraries takes long enough to hold up moves, so it is done on a thread."""

    def __init__(self, contact: str) -> None:
        self._contact = contact
        self._sender: WebPush | None = None

    async def new_key_pair(self) -> KeyPair:
        key_pair: KeyPair = (await _import_web_push()).new_key_pair()
        return key_pair

    async def send(self, message: PushMessage) -> Answer:
        if self._sender is None:
            module = await _import_web_push()
            self._sender = self._sender or module.WebPush(self._contact)
        return await self._sender.send(message)

    async def close(self) -> None:
        if self._sender:
            await self._sender.close()


_import_web_push = partial(asyncio.to_thread, importlib.import_module, f"{__package__}.web_push")
