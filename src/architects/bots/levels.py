"""The bots' names. Importing this compiles and loads nothing."""

from enum import IntEnum

from architects.locales import Problem, Text
from architects.locales.user_text import quoted, tidy


class Level(IntEnum):
    RANDOM = 0
    EASY = 1
    NORMAL = 2
    HARD = 3
    EXPERT = 4
    FLAT = 5


SEARCHING = (Level.HARD, Level.EXPERT)  # These use the network.
ALL_LEVELS = tuple(level.name.lower() for level in Level)
LEVELS = tuple(name for name in ALL_LEVELS if name != "flat")  # Those offered at a table, weakest first.


def read_level(name: str) -> Level:
    """The level that a name means, in any letter case."""
    tidied = tidy(str(name))
    if tidied not in ALL_LEVELS:
        raise Problem(Text("bots.unknown", name=quoted(str(name)), known=ALL_LEVELS))
    return Level[tidied.upper()]
