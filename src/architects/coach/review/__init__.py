"""The review of a finished game: what the cards did to each seat, and what its choices did."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from architects.coach.hints import Advice, rate_moves
from architects.coach.hints.reasons import AS_GOOD, Reason, explain
from architects.coach.review.luck import luck_in
from architects.game.move import Move
from architects.game.replay import Replay
from architects.game.view import View
from architects.locales import Problem, Text

# Each grade, and the loss that it stays under.
GRADES = {"best": AS_GOOD, "good": 0.02, "inaccuracy": 0.05, "mistake": 0.1, "blunder": 2}
_COSTLIEST = 3
_EVEN_LUCK = 0.05


class FinishedGame:
    """A record's choices, each as its mover saw it, so that hindsight can play no part."""

    def __init__(self, replay: Replay) -> None:
        if not replay.is_over:
            raise Problem(Text("review.unfinished"))
        self.replay = replay
        self.choices = [(game.view(game.to_move), move) for game, move in replay.choices()]
        # A practice game's record begins with choices that were made in another game.
        own = replay.record.get("practice_choices")
        self.first = len(self.choices) - own if isinstance(own, int) and 0 < own < len(self.choices) else 0


@dataclass(frozen=True)
class Judgement:
    """All of a review that takes time. Servers store it as JSON, so a new field needs a default."""

    luck: list[float]  # By seat.
    moves: list[dict[str, float]]  # At each choice, the mover's chance after each move, best first.
    chances: list[list[float]]  # At each choice, every seat's chance, by what the mover knew.


def judge(game: FinishedGame, progress: Callable[[int, int], None] = lambda done, total: None) -> Judgement:
    moves, chances = [], []
    for done, (view, _) in enumerate(game.choices):
        progress(done, len(game.choices))
        rated = rate_moves(view)
        moves.append({str(move): _rounded(row[view.to_move or 0]) for move, row in rated.items()})
        chances.append([_rounded(chance) for chance in next(iter(rated.values()))])
    return Judgement([_rounded(luck) for luck in luck_in(game.replay, game.first)], moves, chances)


class Choice(NamedTuple):
    at: int  # How many choices came before it.
    view: View
    played: Move
    chances: dict[Move, float]  # Best first.

    @property
    def best(self) -> Move:
        return next(iter(self.chances))

    @property
    def loss(self) -> float:
        return _rounded(self.chances[self.best] - self.chances[self.played])

    @property
    def grade(self) -> str:
        return next(grade for grade, most in GRADES.items() if self.loss < most)

    def reasons(self) -> list[Reason]:
        """Why the best move was better than the one played, if it was."""
        return [] if self.grade == "best" else explain(self.view, self.best, self.played, self.loss)

    def to_dict(self) -> dict[str, Any]:
        verdict = {"played": str(self.played), "loss": self.loss, "grade": self.grade}
        advice = Advice(self.view, self.chances, self.reasons())
        return {"seat": self.view.seat, "turn": self.view.turn} | verdict | advice.to_dict()


@dataclass(frozen=True)
class SeatReview:
    """`luck` and `loss` are in chances of winning: 1 is a whole game."""

    luck: float
    choices: list[Choice]

    @property
    def loss(self) -> float:
        return _rounded(sum(choice.loss for choice in self.choices))

    @property
    def loss_per_choice(self) -> float:
        return _rounded(self.loss / max(1, len(self.choices)))

    @property
    def costliest(self) -> list[Choice]:
        slips = [choice for choice in self.choices if choice.grade != "best"]
        return sorted(slips, key=lambda choice: -choice.loss)[:_COSTLIEST]

    @property
    def grades(self) -> dict[str, int]:
        return {grade: sum(choice.grade == grade for choice in self.choices) for grade in GRADES}

    @property
    def sentence(self) -> Text:
        cards = "even" if abs(self.luck) < _EVEN_LUCK else "good" if self.luck > 0 else "bad"
        loss = round(100 * self.loss)
        return Text(
            "review.sentence",
            luck=Text(f"review.sentence.luck.{cards}", percent=round(100 * abs(self.luck))),
            loss=Text("review.sentence.loss" if loss else "review.sentence.no_loss", percent=loss),
        )

    def to_dict(self) -> dict[str, Any]:
        return {"luck": self.luck, "loss": self.loss, "choices": len(self.choices), "grades": self.grades}


class Review:
    def __init__(self, game: FinishedGame, judgement: Judgement) -> None:
        self.first = game.first
        self.choices = [
            Choice(at, view, played, {Move.parse(move): chance for move, chance in moves.items()})
            for at, ((view, played), moves) in enumerate(zip(game.choices, judgement.moves, strict=True))
        ]
        self.seats = [
            SeatReview(luck, [choice for choice in self.choices[self.first :] if choice.view.seat == seat])
            for seat, luck in enumerate(judgement.luck)
        ]
        winners = game.replay.winners
        self.chances = [
            *judgement.chances,
            [(seat in winners) / len(winners) for seat in range(len(self.seats))],
        ]

    def to_dict(self) -> dict[str, Any]:
        """For the page."""
        seats = [
            seat.to_dict()
            | {"sentence": seat.sentence.to_dict(), "costliest": [each.at for each in seat.costliest]}
            for seat in self.seats
        ]
        choices = [choice.to_dict() for choice in self.choices]
        return {"seats": seats, "first": self.first, "chances": self.chances, "choices": choices}


def _rounded(chance: float) -> float:
    return round(chance, 4)
