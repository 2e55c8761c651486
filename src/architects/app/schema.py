"""The whole schema: importing a feature's SQL tables adds them to `metadata`."""

import architects.classrooms.sql.schema
import architects.clubs.sql.schema
import architects.members.sql.schema
import architects.notifications.sql.schema
import architects.players.sql.access_schema
import architects.players.sql.schema
import architects.profiles.sql.deal_schema
import architects.profiles.sql.results_schema
import architects.profiles.sql.study_schema
import architects.study.sql.schema
import architects.tables.sql.schema  # noqa: F401
from architects.server.database.migrate import metadata

__all__ = ["metadata"]
