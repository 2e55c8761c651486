"""A WebSocket over TLS, for a test that is not asynchronous.

`websockets.sync` reads on one thread while it writes on another. OpenSSL does not allow that, and now and
then a connection stalls for good. So here one thread does all the TLS, and the client gets plain bytes.
"""

import asyncio
import socket
import threading
from contextlib import closing, suppress

from websockets.sync.client import connect

from tests.support.waiting import PATIENCE


def connect_securely(port, trust, name, path):
    """As a page of https://NAME would. The name is only spoken: the connection is to loopback."""
    ours, theirs = socket.socketpair()
    threading.Thread(target=asyncio.run, args=[_relay(theirs, port, trust, name)], daemon=True).start()
    options = {"proxy": None, "max_queue": None, "ping_interval": None, "open_timeout": PATIENCE}
    return connect(f"ws://{name}{path}", sock=ours, origin=f"https://{name}", **options)


async def _relay(plain, port, trust, name):
    from_client, to_client = await asyncio.open_connection(sock=plain)
    with closing(to_client):
        from_site, to_site = await asyncio.open_connection("127.0.0.1", port, ssl=trust, server_hostname=name)
        await asyncio.gather(_copy(from_client, to_site), _copy(from_site, to_client))


async def _copy(reader, writer):
    with closing(writer), suppress(OSError):
        while data := await reader.read(65_536):
            writer.write(data)
            await writer.drain()
