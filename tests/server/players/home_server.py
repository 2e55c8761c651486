"""The routes with no socket, a clock that is moved by hand, and browsers at any address."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial

from architects.app.application import create_app
from architects.app.features import Features
from architects.hosting.database.server_database import ServerDatabase
from architects.server.context import Context
from architects.server.limits import Limits
from architects.server.site import Site
from tests.server.local_tables import HandClock
from tests.support.asgi import AsgiClient
from tests.support.client import Refused
from tests.support.migrated import created_if_missing
from tests.support.waiting import PATIENCE

LAPTOP, PHONE = "127.0.0.1", "192.0.2.1"


class HomeSite(Site):
    is_public = False

    def is_own_computer(self, connection):
        return connection.client.host == LAPTOP


class HomeServer:
    def __init__(self, target):
        self.target, self.clock, self.site = target, HandClock(1_800_000_000), HomeSite()
        self.database = ServerDatabase(created_if_missing(target))
        self.features = Features(Context(self.database, Limits(), self.site, self.clock))
        self.app, self.runner, self.sockets = create_app(self.features), asyncio.Runner(), AsyncExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.runner.run(self.sockets.aclose())
        self.runner.close()
        self.database.close()

    def browser(self, address=PHONE, token=None):
        return Browser(self, address, token)

    def player(self, name=None):
        return self.browser().admitted("/players", {"name": name})

    def at_once(self, path, bodies):
        """The statuses and answers of requests that are all sent at the same moment."""

        async def send():
            return await asyncio.gather(*(AsgiClient(self.app, PHONE).request(path, body) for body in bodies))

        return [(status, json.loads(answer)) for status, answer in self.runner.run(send())]

    def rows(self, table):
        return self.runner.run(
            self.database.read(lambda connection: connection.execute(table.select()).all())
        )

    def sweep(self):
        for sweep in self.features.context.sweeps:
            self.runner.run(self.database.run_in_steps(partial(sweep, self.clock.reading(), Limits())))


class Browser:
    def __init__(self, server, address, token):
        self.server, self.client, self.token = server, AsgiClient(server.app, address), token

    def call(self, path, body=None):
        status, answer = self.server.runner.run(self.client.request(path, body, self.token))
        if status >= 400:
            raise Refused(json.loads(answer)["error"], status)
        return json.loads(answer)

    def admitted(self, path, body):
        """Another browser at this address, with the token and all else that the route answers."""
        other = Browser(self.server, self.client.address, None)
        vars(other).update(self.call(path, body))
        return other

    def sign_in(self, name, key):
        return self.admitted("/players/sign-in", {"name": name, "key": key})

    def ask(self, name):
        return self.admitted("/players/requests", {"name": name})

    @property
    def account(self):
        return self.call("/me/account")

    def listen(self, path):
        """Opens a socket. Returns a function that waits for its next message."""

        async def connect():
            send, receive = await self.server.sockets.enter_async_context(self.client.websocket(path))
            send(type="hello", token=self.token)
            return receive

        def hear():
            while (message := self.server.runner.run(asyncio.wait_for(receive(), PATIENCE)))[
                "type"
            ] == "beat":
                pass
            return message

        receive = self.server.runner.run(connect())
        return hear
