"""A player's form, from the lessons of their latest games: accuracy over time, and weaknesses."""

from collections.abc import Sequence
from statistics import fmean

from typing_extensions import TypedDict

from architects.profiles.model.lesson import Lesson


class Weakness(TypedDict):
    theme: str
    slips: int
    loss: float  # The chance of winning that these slips cost in an average game.


class Weaknesses(TypedDict):
    games: int
    accuracy: float | None  # The mean of these games.
    themes: list[Weakness]  # The costliest first.


class GameAccuracy(TypedDict):
    game: str
    seat: int
    finished: int
    accuracy: float


class Form(TypedDict):
    accuracies: list[GameAccuracy]  # Oldest first.
    weaknesses: Weaknesses
    waiting: int  # The games that the coach has yet to look through.


def weaknesses(lessons: Sequence[Lesson]) -> Weaknesses:
    themes: dict[str, Weakness] = {}
    for lesson in lessons:
        for theme, found in lesson.themes.items():
            total = themes.setdefault(theme, {"theme": theme, "slips": 0, "loss": 0})
            total["slips"] += found.slips
            total["loss"] += found.loss / len(lessons)
    known = [lesson.accuracy for lesson in lessons if lesson.accuracy is not None]
    return {
        "games": len(lessons),
        "accuracy": round(fmean(known), 1) if known else None,
        "themes": sorted(themes.values(), key=lambda each: (-each["loss"], each["theme"])),
    }


def accuracies(lessons: Sequence[Lesson]) -> list[GameAccuracy]:
    """`lessons` are newest first."""
    return [
        {"game": each.game, "seat": each.seat, "finished": int(each.finished), "accuracy": each.accuracy}
        for each in reversed(lessons)
        if each.accuracy is not None
    ]
