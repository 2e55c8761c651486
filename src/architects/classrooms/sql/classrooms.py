"""Creates, loads, changes, finds and sweeps classrooms."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, Select, delete, select, update

from architects.classrooms.model.classroom import Classroom
from architects.classrooms.sql.schema import classroom_topic, classrooms
from architects.locales import Text
from architects.server import keys, quota
from architects.server.clock import ClockReading
from architects.server.database.notices import Notice, publish
from architects.server.database.upsert import dialect_insert
from architects.server.errors import Missing
from architects.server.limits import Limits


def create(classroom: Classroom, now: float, connection: Connection) -> None:
    """Does nothing if the classroom exists, so that a request may be repeated."""
    row = {"id": classroom.id, "version": 1, "code": classroom.code, **_columns(classroom, now)}
    quota.charge(quota.ROW_BYTES + len(row["document"]))
    connection.execute(dialect_insert(classrooms, connection).values(row).on_conflict_do_nothing())


def load(classroom_id: str, connection: Connection) -> Classroom:
    return _load(_by_id(classroom_id), connection)[0]


def change(
    classroom_id: str, edit: Callable[[Classroom], None], now: float, connection: Connection
) -> Classroom:
    classroom, row = _load(_by_id(classroom_id).with_for_update(), connection)
    edit(classroom)
    columns, version = _columns(classroom, now), row.version + 1
    if columns["document"] != row.document:
        quota.charge(len(columns["document"]) - len(row.document))
        connection.execute(update(classrooms).filter_by(id=classroom_id).values(version=version, **columns))
        publish([(Notice(classroom_topic(classroom_id), version), None)], connection)
    return classroom


def with_code(code: str, connection: Connection) -> Classroom | None:
    """The classroom that has this join code or pairing code."""
    matches = (classrooms.c.code == code) | (classrooms.c.pairing_code == code)
    found = connection.scalar(select(classrooms.c.id).where(matches).order_by(classrooms.c.updated_at.desc()))
    return load(found, connection) if found else None


def sweep(clock: ClockReading, limits: Limits, connection: Connection) -> None:
    connection.execute(delete(classrooms).where(classrooms.c.updated_at < clock.cutoff(limits.code_seconds)))


def _by_id(classroom_id: str) -> Select[int, str]:
    if not keys.is_id(classroom_id):
        raise Missing(Text("teaching.gone"))
    return select(classrooms.c.version, classrooms.c.document).filter_by(id=classroom_id)


def _load(query: Select[int, str], connection: Connection) -> tuple[Classroom, Any]:
    row = connection.execute(query).one_or_none()
    try:
        return Classroom.model_validate_json(row.document if row else ""), row
    except ValidationError:  # A damaged classroom holds nothing worth repairing.
        raise Missing(Text("teaching.gone")) from None


def _columns(classroom: Classroom, now: float) -> dict[str, Any]:
    pairing_code = classroom.pairing.code if classroom.pairing else None
    return {"pairing_code": pairing_code, "updated_at": now, "document": classroom.model_dump_json()}
