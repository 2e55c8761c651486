"""The built-in puzzles: a set per theme, and a daily puzzle. `scripts/puzzles.py` generates them."""

import contextlib
import json
from datetime import date
from functools import cache
from pathlib import Path

from architects.coach.hints.goals import Theme
from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.review.themes import THEMES
from architects.locales import Problem, Text

FILE = Path(__file__).with_name("shipped.jsonl")


@cache
def puzzle_sets() -> dict[Theme, list[Puzzle]]:
    """The puzzles by theme. Each list is in the order that players see."""
    puzzles = [Puzzle(**json.loads(line)) for line in FILE.read_text(encoding="utf-8").splitlines()]
    return {theme: [each for each in puzzles if each.theme == theme] for theme in THEMES}


def puzzle_of_the_day(day: date) -> Puzzle:
    """The theme rotates daily. Each set is used from its end, since players solve sets from the start."""
    week, place = divmod(day.toordinal() - date(2026, 12, 1).toordinal(), len(THEMES))
    puzzles = puzzle_sets()[THEMES[place]]
    return puzzles[-1 - week % len(puzzles)]


def named_puzzle(name: str) -> Puzzle:
    """The puzzle with a name such as "gold/3" or "daily/2027-01-31". A set's numbers start at 1."""
    group, _, which = name.partition("/")
    with contextlib.suppress(ValueError):
        if group == "daily" and str(day := date.fromisoformat(which)) == which:
            return puzzle_of_the_day(day)
    for theme, puzzles in puzzle_sets().items():
        if theme == group and which in map(str, range(1, len(puzzles) + 1)):
            return puzzles[int(which) - 1]
    raise Problem(Text("puzzle.unknown"))
