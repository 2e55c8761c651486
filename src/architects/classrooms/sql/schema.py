"""The SQL table of classrooms. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

classrooms = SqlTable(
    "classrooms",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("code", String(9), nullable=False),
    Column("pairing_code", String(9)),
    Column("updated_at", Double, nullable=False),
    Column("document", Text, nullable=False),  # A classrooms.model.classroom.Classroom as JSON.
    Index("classrooms_by_code", "code"),
    Index("classrooms_by_pairing_code", "pairing_code"),
)


def classroom_topic(classroom_id: str) -> str:
    return f"{classrooms.name}/{classroom_id}"
