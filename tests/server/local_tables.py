"""The features in the test's own process, with a clock that the test moves by hand."""

import asyncio
import json
from functools import partial

from architects.app.features import Features
from architects.hosting.database.server_database import ServerDatabase
from architects.players.sql import players
from architects.players.sql.devices import Newcomer
from architects.profiles.sql import result_lists
from architects.server import keys
from architects.server.clock import Clock
from architects.server.context import Context
from architects.server.json_text import encode
from architects.server.limits import Limits
from architects.study.sql import games
from architects.tables.live.viewer import Viewer
from architects.tables.model import commands
from tests.support.migrated import created_if_missing
from tests.support.waiting import PATIENCE


async def _bounded(work):
    async with asyncio.timeout(5 * PATIENCE):
        return await work


class HandClock(Clock):
    """As on a laptop, timers count only the waking seconds."""

    def __init__(self, start):
        self.awake, self.offset, self.timers = 0.0, start, []
        super().__init__()

    def read(self):
        return self.awake + self.offset

    def call_later(self, seconds, callback):
        handle = asyncio.Handle(callback, (), asyncio.get_running_loop())
        self.timers.append((self.awake + seconds, handle, callback))
        return handle

    def skip(self, seconds):
        """Let a long time pass as if the server had run all along, without firing its timers."""
        self.offset += seconds
        self._last += seconds

    def fire_next(self, until):
        """Returns False if no timer is due by then."""
        self.timers = sorted((timer for timer in self.timers if not timer[1].cancelled()), key=lambda t: t[0])
        if not self.timers or self.timers[0][0] > until:
            return False
        self.awake, _, callback = self.timers.pop(0)
        callback()
        return True


class LocalTables:
    """Each call returns once all that it set off, and all that is due, has happened."""

    def __init__(self, path, start=1_800_000_000, **limits):
        self.path, self.clock = path, HandClock(start)
        self.database = ServerDatabase(created_if_missing(path))
        self.features = Features(Context(self.database, Limits(**limits), clock=self.clock))
        self.service, self.clubs = self.features.tables, self.features.clubs
        self._running = self.features.running()
        self._runner = asyncio.Runner()
        self._runner.run(self._running.__aenter__())
        self._background = asyncio.all_tasks(self._runner.get_loop())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._runner.run(self._running.__aexit__(None, None, None))
        self._runner.close()
        self.database.close()

    def run(self, work):
        result = self._runner.run(_bounded(work))
        self.wait(0)
        return result

    def wait(self, seconds):
        async def go_on(until):
            while True:
                while busy := asyncio.all_tasks() - self._background - {asyncio.current_task()}:
                    await asyncio.wait(busy)
                if not self.clock.fire_next(until):
                    self.clock.awake = until
                    return

        self._runner.run(_bounded(go_on(self.clock.awake + seconds)))

    def open(self, *seats, start=False, record=None, **settings):
        """A seat is a person's name or a dict. Returns the host's device."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        wanted = commands.NewTable(seats=seats, settings={"pace": "instant", **settings}, start=start)
        opened = self.run(self.service.open(wanted, record))
        return LocalDevice(self, opened.table, opened.token)

    def started_group(self, *names, **settings):
        host = self.open(names[0], **settings)
        devices = [device.connect() for device in (host, *map(host.guest, names[1:]))]
        host.command("start")
        return devices

    def record(self, game):
        return self.run(self.database.read(partial(games.finished_record, game)))

    def upload(self, record):
        return self.run(self.database.run(partial(games.store_upload, record, self.clock.now())))

    def mine(self, *devices):
        """The open tables, games and unknown tokens of a new player who adopts these devices' tokens."""

        def sign_up(connection):
            players.create(player := keys.new_id(), None, "key", self.clock.now(), connection)
            newcomer = Newcomer(keys.holder_of(token := keys.new_id()), "")
            self.features.players.admit(player, newcomer, "computer", connection)
            return players.with_token(token, connection)

        me, seats = self.run(self.database.run(sign_up)), self.service.of_players
        unknown = self.run(seats.adopt(me, [device.token for device in devices]))
        for device in devices:
            device.holder = self.run(self.service.access.holder(device.token))
        games = self.run(self.database.read(partial(result_lists.every, me.id)))
        return self.run(seats.open_tables(me.id)) | {"games": list(games), "unknown": unknown}


class LocalDevice(Viewer):
    def __init__(self, tables, table, token=None):
        super().__init__(token and keys.holder_of(token), session=self)
        self.tables, self.table, self.token = tables, table, token
        self.pushed = None  # The last message that its connection was sent.

    def send(self, message):
        self.pushed = json.loads(message)

    send_state = send

    def disconnect_after_answer(self, reason):
        self.pushed = reason.text.key

    def connect(self):
        self._visit = self.tables.service.visit(self.table, self)
        self.tables.run(self._visit.__aenter__())
        return self

    def disconnect(self):
        self.tables.run(self._visit.__aexit__(None, None, None))

    def watcher(self):
        return LocalDevice(self.tables, self.table)

    def guest(self, name, **fields):
        token, _ = self.tables.run(
            self.tables.service.sit(self.table, None, commands.SitDown(name=name, **fields))
        )
        return LocalDevice(self.tables, self.table, token)

    def take_over(self, seat_id, **fields):
        """Another device asks for the seat, and this one allows it."""
        wanted = commands.AskForSeat(seat_id=seat_id, **fields)
        token, number = self.tables.run(self.tables.service.ask_for_seat(self.table, None, wanted))
        self.command("answer", number=number, allow=True)
        return LocalDevice(self.tables, self.table, token)

    def command(self, kind, **fields):
        async def give(service):
            command = commands.COMMAND.validate_python({"type": kind, **fields})
            await service.command(await service.room(self.table), self.holder, command)

        self.tables.run(give(self.tables.service))

    @property
    def state(self):
        return json.loads(encode(self.tables.run(self.tables.service.state(self.table, self.token))))

    @property
    def step(self):
        return self.state["game"]["step"]

    def move(self):
        game = self.state["game"]
        self.command("move", game=game["id"], step=game["step"], move=game["view"]["moves"][0])

    def finish_game(self):
        """As the host, have bots cover everyone. Returns the last state."""
        for seat in self.state["table"]["seats"]:
            if not (seat["bot"] or seat["covered"]) and self.state["table"]["status"] == "playing":
                self.command("cover", seat_id=seat["id"], on=True)
        assert self.state["table"]["status"] == "finished"
        return self.state
