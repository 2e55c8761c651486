"""The sections of a player's file, in the order in which they are written."""

from typing import Any

from architects.profiles.sql import challenges, deal_section, games_section, lessons, notes, puzzles
from architects.profiles.sql.file_section import Section

SECTIONS: list[Section[Any, Any]] = [
    games_section.SECTION,
    lessons.SECTION,
    puzzles.SECTION,
    notes.SECTION,
    deal_section.SECTION,
    challenges.SECTION,
]
