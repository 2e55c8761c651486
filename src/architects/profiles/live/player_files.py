"""Writes all that is a player's as one JSON object, and adds such an object to a player."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterator
from functools import partial
from io import BufferedRandom
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import ValidationError

from architects.job_steps import collect
from architects.locales import Problem, Text
from architects.players.live.service import PlayerService
from architects.players.model.faces import FACES
from architects.players.sql import players
from architects.players.sql.players import SignedIn
from architects.profiles.model.file_reading import (
    FORMAT,
    VERSION,
    Heading,
    Part,
    bad_field,
    parts,
    read_heading,
)
from architects.profiles.sql.file_section import Loading, Row, Section
from architects.profiles.sql.file_sections import SECTIONS
from architects.server import quota
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Limited
from architects.server.json_text import encode
from architects.server.player_names import clean_name

if TYPE_CHECKING:
    from sqlalchemy import Connection

T = TypeVar("T")
_AT_ONCE = 25  # Entries with records in one transaction, or one job.
_ENTRY_BYTES = 256  # What a row and its indexes add to an entry.
_BY_NAME = {section.name: section for section in SECTIONS}
_MOST = {section.name: section.most for section in SECTIONS}


class PlayerFiles:
    def __init__(self, context: Context, player_service: PlayerService) -> None:
        self._context, self._players = context, player_service
        self._importing = asyncio.Lock()  # A checked file is held in memory, so they take turns.

    def place(self) -> contextlib.ExitStack:
        """A place among the files being sent or received, or `Limited`. Leaving the stack gives it up."""
        held = contextlib.ExitStack()
        try:
            held.enter_context(
                self._context.jobs.place_in("files", self._context.limits.player_files_waiting)
            )
        except Limited:
            raise Limited(Text("player_file.busy"), 30) from None
        return held

    async def export(self, player: str) -> AsyncIterator[str]:
        """The file, in pieces. Each entry has a line of its own."""
        database = self._context.database
        who, dumped = await database.read(partial(_dump, player))
        heading = {"format": FORMAT, "version": VERSION, "name": who.name, "face": who.face}
        yield encode(heading).removesuffix("}")
        for section, rows in zip(SECTIONS, dumped, strict=True):
            yield f',\n"{section.name}":['
            for number, some in enumerate(_batches(rows, _AT_ONCE)):
                yield ("," if number else "") + await database.read(partial(_lines, section, some))
            yield "]"
        yield "}\n"

    async def add(self, me: SignedIn, file: BufferedRandom) -> dict[str, Any]:
        """Add all that the player lacks, and return what that was. A file that is refused adds nothing.

        It takes many short transactions. If it is interrupted, sending the file again completes it.
        """
        jobs, size = self._context.jobs, file.tell()
        heading = await jobs.run(read_heading(file, _MOST))
        async with self._importing:
            checked: dict[str, list[Any]] = {name: [] for name in _BY_NAME}
            entries = _checked_entries(file)
            while some := await jobs.run(collect(islice(entries, _AT_ONCE))):
                for name, entry in some:
                    checked[name].append(entry)
            quota.charge(size + _ENTRY_BYTES * sum(map(len, checked.values())))
            with quota.waived():
                added = await self._store(me, checked)
        who = await self._players.change(me, partial(_take_name, me.id, heading))
        return {"added": added, "name": who.name, "face": who.face}

    async def _store(self, me: SignedIn, checked: dict[str, list[Any]]) -> dict[str, int]:
        loading, added = Loading(me.id, self._context.clock.now()), dict.fromkeys(checked, 0)
        for section in SECTIONS:
            if stage := section.stage:
                for some in _batches(checked[section.name], _AT_ONCE):
                    await self._context.database.run(partial(stage, loading, some))
        for section in sorted(SECTIONS, key=lambda section: section.at_once is not None):
            for some in _batches(checked[section.name], section.at_once or section.most):
                added[section.name] += await self._players.change(me, partial(section.load, loading, some))
        return added


def _batches(items: list[T], size: int) -> Iterator[list[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _dump(player: str, connection: "Connection") -> tuple[players.Player, list[list[Row]]]:
    return players.with_id(player, connection), [section.dump(player, connection) for section in SECTIONS]


def _lines(section: Section[Any, Any], rows: list[Row], connection: "Connection") -> str:
    rows = [dict(row) for row in rows]  # Copies, so that the large parts are let go once they are sent.
    return ",".join(
        f"\n{encode(row)}" for row in (section.expand(rows, connection) if section.expand else rows)
    )


def _checked_entries(file: BufferedRandom) -> Iterator[tuple[str, Any]]:
    for part in parts(file, _MOST):
        if part.field in _BY_NAME:
            yield part.field, _checked(part)


def _checked(part: Part) -> Any:
    section = _BY_NAME[part.field]
    if part.number is None:
        raise Problem(Text("player_file.bad_field", field=section.name))
    try:
        return section.check(section.item.model_validate(part.value))
    except ValidationError as error:
        reason = bad_field(error)
    except Problem as problem:
        reason = problem.text
    except ValueError:  # Half of a surrogate pair, which JSON may hold and the database may not.
        reason = Text("player_file.encoding")
    raise Problem(Text("player_file.bad_entry", section=section.name, number=part.number, reason=reason))


def _take_name(player: str, heading: Heading, connection: "Connection") -> players.Player:
    """A player with no name takes the file's name and face."""
    if heading.name and not players.with_id(player, connection).name:
        with contextlib.suppress(Problem):
            players.rename(player, clean_name(heading.name), connection)
            if heading.face in FACES:
                players.change(player, connection, face=heading.face)
    return players.with_id(player, connection)


PlayerFilesDep = Annotated[PlayerFiles, from_app_state("player_files")]
