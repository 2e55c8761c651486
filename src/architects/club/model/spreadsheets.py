"""Results, standings and the ladder as CSV files that Excel opens, in the reader's language."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from architects.club.model import messages
from architects.club.model.club import Club
from architects.club.model.evening import Evening
from architects.club.model.standings import places, standings, tenths
from architects.locales import Text
from architects.spreadsheet import ENCODING, as_text

_RESULT_COLUMNS = "date evening round table seat name wonder score stages place points counts corrected"


def results_csv(club: Club, evenings: Iterable[Evening], language: str) -> bytes:
    """A row for each seat of each game."""
    return _write(_RESULT_COLUMNS, (row for each in evenings for row in _results(club, each)), language)


def standings_csv(club: Club, evening: Evening, language: str) -> bytes:
    rows = (
        (row.rank, club.name_of(row.person), row.points, row.wins, row.score, row.games)
        for row in standings(evening)
    )
    return _write("rank name points wins total_score games", rows, language)


def ladder_csv(ladder: Sequence[messages.LadderRow], language: str) -> bytes:
    rows = (
        (
            row["rank"],
            row["name"],
            row["rating"],
            row["uncertainty"],
            _yes(row["provisional"]),
            row["games"],
            row["wins"],
        )
        for row in ladder
    )
    return _write("rank name rating uncertainty provisional games wins", rows, language)


def _results(club: Club, evening: Evening) -> Iterator[Sequence[object]]:
    date = datetime.fromtimestamp(evening.date).date()
    for round_number, number, table in evening.tables():
        if result := table.result:
            report, placed = result.report, places(result.report)
            for seat, (person, earned) in enumerate(zip(table.people, tenths(placed), strict=True)):
                where = (date, evening.name, round_number + 1, number + 1, seat + 1)
                who = (club.name_of(person), Text(f"wonder.{table.wonders[seat]}"))
                how = (report.scores[seat], report.stages[seat] if report.stages else "", placed[seat])
                worth = (earned / 10 if result.counts else 0, _yes(result.counts), _yes(bool(result.earlier)))
                yield (*where, *who, *how, *worth)


def _yes(is_so: bool) -> Text:
    return Text("club.csv.yes") if is_so else Text("club.csv.no")


def _write(columns: str, rows: Iterable[Sequence[object]], language: str) -> bytes:
    def cell(value: object) -> object:
        if isinstance(value, Text):
            return value.render(language)
        return as_text(value) if isinstance(value, str) else value

    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(Text(f"club.csv.{column}").render(language) for column in columns.split())
    writer.writerows(map(cell, row) for row in rows)
    return file.getvalue().encode(ENCODING)
