"""Places at a table, the points for them, and an evening's standings with their tie-breaks."""

from collections.abc import Iterable
from dataclasses import dataclass

from architects.clubs.model.evening import Evening, Report
from architects.game.final_places import places as game_places

# First place earns 12 points and last place 0. Counting in tenths keeps every place's points an integer.
_TENTHS_FOR_FIRST = 120
_PODIUM = 3


@dataclass
class Standing:
    person: str
    tenths: int = 0
    wins: int = 0
    score: int = 0
    games: int = 0
    final_place: int | None = None
    rank: int = 0

    @property
    def points(self) -> float:
        return self.tenths / 10


def places(report: Report) -> list[int]:
    """Each seat's place. Ties are broken by stages built, if the report includes stages."""
    return game_places(list(zip(report.scores, report.stages or [0] * len(report.scores), strict=True)))


def tenths(places: list[int]) -> list[int]:
    """Each seat's points, in tenths. Every opponent beaten earns an equal amount, and a tie earns half."""
    half_share = _TENTHS_FOR_FIRST // (len(places) - 1) // 2
    return [half_share * (2 * (len(places) - place) - (places.count(place) - 1)) for place in places]


def standings(evening: Evening) -> list[Standing]:
    """The standings that are shown. Beginners are in them only if they reach the podium, and are not last.

    So are those who have played fewer games than others, having taught or sat at a teaching table.
    """
    rows = by_merit(evening)
    most_games = max([1, *(row.games for row in rows)])
    last = max((row.rank for row in rows if row.games), default=0)
    taught = {person for table in evening.teaching if not table.cancelled for person in table.company}

    def is_shown(row: Standing) -> bool:
        is_spared = evening.people[row.person].beginner or (row.person in taught and row.games < most_games)
        return not is_spared or (row.rank <= _PODIUM and row.rank < last and row.tenths > 0)

    return _ranked(filter(is_shown, rows))


def by_merit(evening: Evening) -> list[Standing]:
    """Ranks by place at the final table, then points, wins and total score. Tied people share a rank.

    People who have not played yet come last.
    """
    rows = {person: Standing(person) for person in evening.people}
    for table, result in evening.counted():
        placed = places(result.report)
        for person, place, earned, score in zip(
            table.people, placed, tenths(placed), result.report.scores, strict=True
        ):
            row = rows[person]
            row.tenths += earned
            row.wins += place == 1
            row.score += score
            row.games += 1
            if table.final:
                row.final_place = place
    return _ranked(row for row in rows.values() if row.games or evening.people[row.person].present)


def _ranked(rows: Iterable[Standing]) -> list[Standing]:
    ranked = sorted(rows, key=_merit)
    for index, row in enumerate(ranked):
        is_level = index > 0 and _merit(row) == _merit(ranked[index - 1])
        row.rank = ranked[index - 1].rank if is_level else index + 1
    return ranked


def _merit(row: Standing) -> tuple[float, ...]:
    return (row.final_place or float("inf"), -row.tenths, -row.wins, -row.score, not row.games)
