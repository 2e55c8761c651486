"""A club's database to damage, and the damaging."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from tests.support.club import ClubDevice

PAGE = 4096
ADD_A_TABLE = """INSERT INTO tables (id, version, document, has_played, updated_at)
    VALUES ('another', 1, '{}', 1, 0)"""


def hold_evenings(server, count=5):
    """Returns the organiser. Its club and its evenings are each too long for one page of the database."""
    organiser, dice = ClubDevice.found(server), Random(1)
    names = [f"会员{number}号" for number in range(150)]
    organiser.open_evening(names)
    for _ in range(count):
        organiser.open_evening(dice.sample(names[:24], 20))
        for _ in range(3):
            organiser.play_round(lambda _: dice.randrange(20, 70))
    organiser.at_club()
    return organiser


def zero_page(path, page, start=0):
    """Pages are numbered from 1, as SQLite has it. The bytes before `start` are spared."""
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * PAGE + start)
        file.write(bytes(PAGE - start))


def root_page(path, name):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()[0]
