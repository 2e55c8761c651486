"""A live JSON document. Each subscribed socket gets the whole document, then a patch for every change."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from starlette.websockets import WebSocket

from architects.locales import Problem, Text
from architects.server.database.notices import Notice
from architects.server.errors import Busy
from architects.server.json_text import encode
from architects.server.push.channels import Channels
from architects.server.push.messages import Envelope, Hello
from architects.server.push.patches import diff
from architects.server.push.session import Session

Document = Mapping[str, Any]


class Reading(NamedTuple):
    """One read of the database, shared by all of the feed's followers."""

    topics: set[str]  # The pub/sub topics whose changes make this reading stale.
    document_for: Callable[[str | None], Document]  # Takes a follower's holder, or None.


class _Follower(NamedTuple):
    holder: str | None
    reading: Reading | None = None  # The reading last sent to this follower.
    document: Document | None = None


class Feed:
    """Sends patches to its followers, at most one every `pause` seconds."""

    def __init__(
        self, channels: Channels, read: Callable[[], Awaitable[Reading]], pause: float = 0.2
    ) -> None:
        self._channels = channels
        self._read = read
        self._pause = pause
        self._followers: dict[Session, _Follower] = {}
        self._topics: set[str] = set()
        self._versions: dict[str, int | None] = {}
        self._reading: Reading | None = None
        self._lock = asyncio.Lock()
        self._is_stale = False
        self._updating: asyncio.Task[None] | None = None

    async def serve(self, websocket: WebSocket) -> None:
        """Serve a socket of a feed that is the same for everybody."""
        session = Session(websocket)
        await session.run(Hello, lambda _: self.follow(session))

    async def follow(self, session: Session, holder: str | None = None) -> None:
        """Send the document and its patches until disconnect. The only command is `sync`."""

        async def answer(envelope: Envelope, _: bytes) -> None:
            if envelope.type != "sync":
                raise Problem(Text("request.unknown_route"))
            # Rebuild this follower's document: a phone that slept read an evening's `now` late.
            self._followers[session] = self._followers[session]._replace(reading=None)
            await self._update()
            session.send(encode({"type": "synced", "id": envelope.id}))

        self._followers[session] = _Follower(holder)
        try:
            await self._update()
            await session.answer_commands(answer, beat=lambda: {"type": "beat"})
        finally:
            del self._followers[session]
            if not self._followers:
                self._adopt(None)

    def _on_notice(self, notice: Notice) -> None:
        if notice.version != self._versions.get(notice.topic):
            self._is_stale = True
            if self._updating is None or self._updating.done():
                self._updating = asyncio.create_task(self._update_while_stale())

    async def _update_while_stale(self) -> None:
        while self._is_stale:
            self._is_stale = False
            try:
                await self._update()
            except Busy:
                pass  # The next poll in `Channels.keep_checking` retries.
            except Problem as problem:
                for session in self._followers:
                    session.disconnect(problem)
            await asyncio.sleep(self._pause)

    async def _update(self) -> None:
        async with self._lock:
            # Read the topics' version numbers before the data, so that a change in between is not missed.
            # If the data turns out to depend on other topics, loop to read their versions too.
            while self._followers:
                versions = await self._channels.versions(self._topics)
                if self._reading is None or versions != self._versions:
                    reading = await self._read()
                    # Keep no versions if the topics changed, so that a poll retries if the next loop fails.
                    self._versions = versions if versions.keys() == reading.topics else {}
                    self._adopt(reading if self._followers else None)
                if self._reading and versions.keys() == self._topics:
                    self._send(self._reading)
                    return

    def _adopt(self, reading: Reading | None) -> None:
        topics = reading.topics if reading else set()
        for topic in self._topics - topics:
            self._channels.unsubscribe(topic, self._on_notice)
        for topic in topics - self._topics:
            self._channels.subscribe(topic, self._on_notice)
        self._reading, self._topics = reading, topics

    def _send(self, reading: Reading) -> None:
        behind = {session: each for session, each in self._followers.items() if each.reading is not reading}
        documents = {session: reading.document_for(each.holder) for session, each in behind.items()}
        # The documents share most of their parts, so cache the diff of each pair of parts.
        patches: dict[tuple[str, int, int], dict[str, Any]] = {}
        for session, new in documents.items():
            old = behind[session].document
            self._followers[session] = _Follower(behind[session].holder, reading, new)
            if old is None:
                session.send_state(encode({"type": "state", "document": new}))
                continue
            patch: dict[str, Any] = {}
            for key in new:
                if (pair := (key, id(old[key]), id(new[key]))) not in patches:
                    patches[pair] = diff({key: old[key]}, {key: new[key]})
                patch |= patches[pair]
            if patch:
                session.send_state(encode({"type": "patch", "patch": patch}))
