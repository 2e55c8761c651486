"""A push service on loopback, with the browsers that subscribe to it. It also serves as a chat's webhook."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

SILENCE = "silence"


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes
    status: int | str


class PushService:
    """`with PushService() as push, Server("--push-service", push.url):`, then `push.subscribe(device)`.

    Each request takes the next of `answers`: a status, a (status, headers) pair or SILENCE. After those, 201.
    """

    def __init__(self):
        self.received, self.answers, self.connections = [], deque(), 0
        self._closing = threading.Event()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def setup(self):
                service.connections += 1
                super().setup()

            def do_POST(self):
                length = int(self.headers["Content-Length"])
                if len(body := self.rfile.read(length)) < length:
                    return  # The sender was killed.
                answer = service.answers.popleft() if service.answers else 201
                status, headers = answer if isinstance(answer, tuple) else (answer, {})
                service.received.append(Received(self.path, dict(self.headers), body, status))
                if status == SILENCE:
                    service._closing.wait()
                    return
                self.send_response(status)
                for name, value in (headers | {"Content-Length": "0"}).items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def subscribe(self, device, language="en", browser=None):
        """`device` is a signed-in one, with a `call(path, body)`. Returns its `Subscriber`."""
        browser = browser or Subscriber(self)
        browser.server_key = device.call("/me/notifications/key", {})["key"]
        device.call("/me/notifications/on", {"subscription": browser.subscription, "language": language})
        return browser


class Subscriber:
    """A browser's end of a subscription."""

    def __init__(self, service):
        self._service, self._path = service, f"/push/{os.urandom(8).hex()}%2b"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _base64(public), "auth": _base64(self._auth)}
        self.subscription = {"endpoint": service.url + self._path, "expirationTime": None, "keys": keys}

    @property
    def requests(self):
        return [each for each in self._service.received if each.path == self._path]

    @property
    def messages(self):
        """The decrypted payloads that the service accepted. A repeat has the same "id"."""
        return [self.decrypt(each) for each in self.requests if each.status == 201]

    @property
    def titles(self):
        return [message["title"] for message in self.messages]

    def decrypt(self, request):
        return json.loads(http_ece.decrypt(request.body, private_key=self._key, auth_secret=self._auth))


def _base64(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")
