"""Sends a message to a push service (RFC 8030), encrypted (RFC 8291) and signed (RFC 8292)."""

import hashlib
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urlencode
from pywebpush import WebPusher
from yarl import URL

from architects.notifications.live.dispatcher import Answer
from architects.notifications.sql.messages import PushMessage
from architects.notifications.sql.subscriptions import KeyPair
from architects.server.json_text import encode
from architects.server.limits import DAY, HOUR

_ENCODING = "aes128gcm"


def new_key_pair() -> KeyPair:
    vapid = Vapid()
    vapid.generate_keys()
    public = vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return KeyPair(vapid.private_pem().decode(), b64urlencode(public))


class WebPush:
    def __init__(self, contact: str) -> None:
        """`contact` is a URL at which a push service can find out who is sending."""
        self._contact = contact
        # The dispatcher limits the requests to each service. `trust_env` lets the owner set HTTPS_PROXY.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar(), trust_env=True
        )

    async def close(self) -> None:
        await self._session.close()

    async def send(self, message: PushMessage) -> Answer:
        to = message.subscription
        try:
            pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
            body = pusher.encode(encode(message.payload).encode(), _ENCODING)["body"]
            url = URL(to.endpoint, encoded=True)  # Or its escapes would be rewritten.
        except ValueError:
            return Answer("gone", "unusable subscription")
        origin = f"{url.scheme}://{urlsplit(to.endpoint).netloc}"
        headers = {
            "Authorization": _authorization(
                message.key_pair, origin, self._contact, int(time.time() // HOUR)
            ),
            "Content-Encoding": _ENCODING,
            "Content-Type": "application/octet-stream",
            "TTL": str(message.seconds_to_live),
            "Urgency": "high" if message.is_urgent else "normal",
            "Topic": _topic(str(message.payload["tag"])),
        }
        try:
            # `WebPusher.send` would follow redirects, and read an answer of any size.
            async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as response:
                return _answer(response.status, response.headers.get("Retry-After", ""))
        except aiohttp.ClientError as error:
            return Answer("failed", type(error).__name__)


@lru_cache(maxsize=64)
def _authorization(key_pair: KeyPair, origin: str, contact: str, hour: int) -> str:
    """Apple asks for a new token at most once an hour. RFC 8292 lets one last at most a day."""
    vapid = Vapid.from_pem(key_pair.private_key.encode())
    vapid.conf["no-strict"] = True  # Its check of the contact refuses many a valid host.
    return str(vapid.sign({"aud": origin, "sub": contact, "exp": (hour + 12) * HOUR})["Authorization"])


def _topic(tag: str) -> str:
    """The push service can read a topic, and a table's id would let it watch the game. At most 32 letters."""
    return str(b64urlencode(hashlib.blake2b(tag.encode(), digest_size=24).digest()))


def _answer(status: int, retry_after: str) -> Answer:
    reason = f"status {status}"
    if 200 <= status < 300:
        return Answer("sent")
    if status in (404, 410):
        return Answer("gone", reason)
    if status in (406, 408, 429) or status >= 500:  # Windows' service says 406 for too many requests.
        return Answer("failed", reason, min(DAY, _seconds_in(retry_after)))
    return Answer("refused", reason)


def _seconds_in(retry_after: str) -> float:
    """The header is a number of seconds or a date. Anything else counts as none."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return int(retry_after)
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return 0
