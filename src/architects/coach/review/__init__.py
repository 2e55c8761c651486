"""The review of a finished game: how much each seat owed to luck, and how much to its choices."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from architects.coach.hints.goals import Theme
from architects.coach.review.accuracy import accuracy_of, describe_accuracy, yardstick
from architects.coach.review.choice import GRADES, Choice, rounded
from architects.coach.review.judging import FinishedGame, Judgement
from architects.coach.review.turning_points import TurningPoint, decisive_draws, turning_points
from architects.job_steps import Steps, collect
from architects.locales import Text

# Labels for a seat's luck, with upper bounds. About half of games are "even", 1/12 "awful" and 1/12 "great".
LUCK_WORDS = {"awful": -0.4, "bad": -0.12, "even": 0.12, "good": 0.4, "great": float("inf")}


def weaknesses(choices: Iterable[Choice]) -> dict[Theme, list[Choice]]:
    """Group the slips (costly moves) by theme. The theme with the largest total loss comes first."""
    slips = defaultdict(list)
    for choice in choices:
        if choice.theme:
            slips[choice.theme].append(choice)
    return dict(sorted(slips.items(), key=lambda item: -sum(slip.loss for slip in item[1])))


@dataclass(frozen=True)
class SeatReview:
    """`luck` and `loss` are changes in the probability of winning, on a scale of 0 to 1."""

    luck: float
    choices: list[Choice]  # Only the choices that could be judged.
    turning_points: list[TurningPoint]

    @property
    def accuracy(self) -> float | None:
        return accuracy_of(self.choices)

    @property
    def loss(self) -> float:
        return rounded(sum(choice.loss for choice in self.choices))

    @property
    def grades(self) -> dict[str, int]:
        return {grade: sum(choice.grade == grade for choice in self.choices) for grade in GRADES}

    @property
    def luck_in_words(self) -> Text:
        return Text(f"review.luck.{next(word for word, most in LUCK_WORDS.items() if self.luck < most)}")

    def to_dict(self) -> dict[str, Any]:
        themes = {
            theme: {"slips": len(slips), "loss": rounded(sum(slip.loss for slip in slips))}
            for theme, slips in weaknesses(self.choices).items()
        }
        totals = {"luck": self.luck, "loss": self.loss, "choices": len(self.choices), "grades": self.grades}
        return totals | {"accuracy": self.accuracy, "themes": themes}


class Review:
    def __init__(self, game: FinishedGame, judgement: Judgement) -> None:
        self.first = game.first
        self.choices = game.rated(judgement.moves)
        by_seat = game.judged_by_seat(self.choices)
        draws = list(decisive_draws(game.replay, game.luck_by_step))
        self.seats = [
            SeatReview(luck, by_seat[seat], turning_points(seat, by_seat, draws))
            for seat, luck in enumerate(judgement.luck)
        ]
        winners = game.replay.winners
        self.chances = [
            *judgement.chances,
            [(seat in winners) / len(winners) for seat in range(len(self.seats))],
        ]

    def to_dict_in_steps(self) -> Steps[dict[str, Any]]:
        choices = yield from collect(choice.to_dict() for choice in self.choices)
        seats = [
            seat.to_dict()
            | {
                "rating": describe_accuracy(seat.accuracy, len(self.seats)),
                "luck_words": seat.luck_in_words.to_dict(),
                "turning_points": [point.to_dict() for point in seat.turning_points],
            }
            for seat in self.seats
        ]
        told = {"seats": seats, "first": self.first, "chances": self.chances, "choices": choices}
        return told | {"yardstick": yardstick(len(self.seats))}
