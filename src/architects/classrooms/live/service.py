"""The service behind a classroom's routes. All state is in the database, so any process will do."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated
from weakref import WeakValueDictionary

from architects.classrooms.model import commands
from architects.classrooms.model.classroom import Classroom
from architects.classrooms.model.pages import ClassroomPages
from architects.classrooms.sql import classrooms
from architects.classrooms.sql.schema import classroom_topic
from architects.coach.talk.script import talk
from architects.server import keys
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.job_runner import Priority
from architects.server.push.feed import Feed, Reading
from architects.server.push.messages import Hello
from architects.server.push.session import Session

_PAUSE_SECONDS = 0.1
# Codes have the form of an evening's, so that one field on the page takes them all.
_CODE = re.compile("0[0-9]{8}")


class ClassroomService:
    """Every method may raise a `Problem`."""

    def __init__(self, context: Context) -> None:
        self._context, self._database = context, context.database
        self._feeds: WeakValueDictionary[str, Feed] = WeakValueDictionary()
        context.sweeps.append(classrooms.sweep)

    async def open(self, wanted: commands.NewClassroom) -> str:
        classroom = Classroom(
            id=keys.new_id(wanted.key), code=_new_code(), teachers=[wanted.holder], evening=wanted.evening
        )
        classroom.choose_subject(wanted)
        await self._stage(wanted)
        await self._database.run(partial(classrooms.create, classroom, self._context.clock.now()))
        return classroom.id

    async def load(self, classroom_id: str) -> Classroom:
        return await self._database.read(partial(classrooms.load, classroom_id))

    async def obey(self, classroom_id: str, command: commands.Command) -> Classroom:
        if isinstance(command, commands.ChangeSubject):
            (await self.load(classroom_id)).require_teacher(command.holder)
            await self._stage(command)
        now = self._context.clock.now()
        return await self._change(classroom_id, lambda classroom: classroom.obey(command, _new_code(), now))

    async def pair(self, classroom_id: str, wanted: commands.Pair) -> None:
        now = self._context.clock.now()
        await self._change(classroom_id, lambda classroom: classroom.pair(wanted, now))

    async def answer(self, classroom_id: str, given: commands.Answer) -> None:
        await self._change(classroom_id, lambda classroom: classroom.answer(given))

    async def with_code(self, typed: str) -> dict[str, str] | None:
        """The `classroom` that a code leads to, and for a pairing code the `role` that it offers."""
        code = keys.read_digits(typed)
        found = (
            await self._database.read(partial(classrooms.with_code, code)) if _CODE.fullmatch(code) else None
        )
        if found and found.pairing and found.pairing.code == code:
            return {"classroom": found.id, "role": found.pairing.role}
        return {"classroom": found.id} if found else None

    async def follow(self, classroom_id: str, session: Session, hello: Hello) -> None:
        feed = Feed(self._context.channels, partial(self._read, classroom_id), _PAUSE_SECONDS)
        await self._feeds.setdefault(classroom_id, feed).follow(session, hello.holder)

    async def _stage(self, wanted: commands.Subject) -> None:
        """Fills the talk's cache in a job, so that playing its examples holds up nobody's move."""
        await self._context.jobs.run(partial(talk, *wanted.read()), Priority.NORMAL)

    async def _read(self, classroom_id: str) -> Reading:
        pages = ClassroomPages(await self.load(classroom_id))
        return Reading({classroom_topic(classroom_id)}, pages.page_for)

    async def _change(self, classroom_id: str, edit: Callable[[Classroom], None]) -> Classroom:
        return await self._database.run(
            partial(classrooms.change, classroom_id, edit, self._context.clock.now())
        )


def _new_code() -> str:
    return f"0{keys.new_digits(8)}"


ClassroomsDep = Annotated[ClassroomService, from_app_state("classrooms")]
