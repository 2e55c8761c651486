"""Results, standings and the ladder as CSV files that Excel opens, in the reader's language and time zone."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, tzinfo
from operator import itemgetter
from typing import NamedTuple

from babel.dates import format_skeleton

from architects.clubs.model import messages
from architects.clubs.model.club import Club
from architects.clubs.model.evening import TEACHING, Evening
from architects.clubs.model.standings import places, standings, tenths
from architects.locales import Text
from architects.spreadsheet import ENCODING, as_text

_RESULT_COLUMNS = (
    "date evening round table seat name wonder score stages place points counts corrected final_table rated"
)


class Reader(NamedTuple):
    language: str
    zone: tzinfo | None  # None means the server's time zone.

    def day_of(self, evening: Evening) -> date:
        return datetime.fromtimestamp(evening.date, self.zone).date()

    def name_of(self, evening: Evening) -> str:
        """The evening's name. An unnamed evening is named after its date, as on the web page."""
        tag = Text("language.tag").render(self.language).replace("-", "_")
        day = format_skeleton("MMMMd", self.day_of(evening), locale=tag)
        return evening.name or Text("clubs.evening_of", day=day).render(self.language)


def results_csv(club: Club, evenings: Iterable[Evening], reader: Reader) -> bytes:
    """A row for each seat of each game."""
    return _write(_RESULT_COLUMNS, (row for each in evenings for row in _results(club, each, reader)), reader)


def standings_csv(club: Club, evening: Evening, reader: Reader) -> bytes:
    rows = (
        (row.rank, club.name_of(row.person), row.points, row.wins, row.score, row.games, row.final_place)
        for row in standings(evening)
    )
    return _write("rank name points wins total_score games final_place", rows, reader)


def ladder_csv(ladder: Sequence[messages.LadderRow], reader: Reader) -> bytes:
    columns = "rank name rating uncertainty provisional games wins"
    return _write(columns, map(itemgetter(*columns.split()), ladder), reader)


def evening_title(club: Club, evening: Evening, contents: Text, reader: Reader) -> str:
    """The download's file name. The evening's number distinguishes two evenings on the same day."""
    number = Text("club.csv.evening_number", number=evening.number).render(reader.language)
    parts = (club.name, str(reader.day_of(evening)), evening.name, number, contents.render(reader.language))
    return " ".join(filter(None, parts))


def season_title(club_name: str, name: str, number: int, contents: Text, reader: Reader) -> str:
    """The download's file name. It includes today's date, because a season's figures keep changing."""
    season = name or Text("ladder.season_number", number=number + 1).render(reader.language)
    return f"{club_name} {season} {contents.render(reader.language)} {datetime.now(reader.zone).date()}"


def _results(club: Club, evening: Evening, reader: Reader) -> Iterator[Sequence[object]]:
    when = (reader.day_of(evening), reader.name_of(evening))
    for round_number, number, table in evening.tables():
        if result := table.result:
            report, placed = result.report, places(result.report)
            is_taught = round_number == TEACHING
            counts, is_rated = (False, False) if is_taught else (result.counts, result.is_rated)
            facts = (counts, bool(result.earlier), table.final, is_rated)
            for seat, (person, earned) in enumerate(zip(table.people, tenths(placed), strict=True)):
                where = (Text("club.csv.teaching") if is_taught else round_number + 1, number + 1, seat + 1)
                who = (club.name_of(person), Text(f"wonder.{table.wonders[seat]}"))
                how = (report.scores[seat], report.stages[seat] if report.stages else "")
                outcome = ("", "") if is_taught else (placed[seat], earned / 10 if counts else 0)
                yield (*when, *where, *who, *how, *outcome, *facts)


def _write(columns: str, rows: Iterable[Sequence[object]], reader: Reader) -> bytes:
    def cell(value: object) -> object:
        if isinstance(value, bool):
            value = Text("club.csv.yes") if value else Text("club.csv.no")
        if isinstance(value, Text):
            return value.render(reader.language)
        return as_text(value) if isinstance(value, str) else value

    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(Text(f"club.csv.{column}").render(reader.language) for column in columns.split())
    writer.writerows(map(cell, row) for row in rows)
    return file.getvalue().encode(ENCODING)
