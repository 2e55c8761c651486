"""The slow part of a review: a search at each choice of a finished game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from architects.coach.review.accuracy import accuracy_of
from architects.coach.review.choice import Choice, rounded
from architects.coach.review.luck import luck_by_step
from architects.coach.review.searches import Searches
from architects.game.move import Move
from architects.game.replay import Replay
from architects.jit.structs import Floats
from architects.job_steps import Steps, run_steps
from architects.locales import Problem, Text


class FinishedGame:
    """A finished game's choices, each with only what the mover could see, so that there is no hindsight."""

    def __init__(self, replay: Replay) -> None:
        if not replay.is_over:
            raise Problem(Text("review.unfinished"))
        self.replay = replay
        self.choices = [(game.view(game.to_move), move) for game, move in replay.choices()]
        # A practice game starts partway through an earlier game. `first` indexes its first new choice.
        own = replay.record.get("practice_choices")
        self.first = len(self.choices) - own if isinstance(own, int) and 0 < own < len(self.choices) else 0
        self.searches = Searches([view for view, _ in self.choices])
        self._rated: dict[int, Choice] = {}

    @cached_property
    def luck_by_step(self) -> Floats:
        return luck_by_step(self.replay, self.first)

    def rated(self, moves: list[dict[str, float]]) -> list[Choice]:
        """Build a `Choice` for each of the game's choices, with the winning chances in `Judgement.moves`."""
        return [self.rate(at, each) for at, each in zip(range(len(self.choices)), moves, strict=True)]

    def rate(self, at: int, chances: dict[str, float]) -> Choice:
        """Asked again with the same chances, it returns the same `Choice`, which has cached its reasons."""
        parsed = {Move.parse(move): chance for move, chance in chances.items()}
        choice = Choice(at, *self.choices[at], {} if at in self.replay.blind_choices else parsed)
        if self._rated.get(at) != choice:
            self._rated[at] = choice
        return self._rated[at]

    def judged_by_seat(self, choices: list[Choice]) -> list[list[Choice]]:
        """Group the judged `choices` by seat. In a practice game, omit those made before practice began."""
        counted = [choice for choice in choices[self.first :] if choice.is_judged]
        return [
            [each for each in counted if each.view.seat == seat] for seat in range(len(self.replay.wonders))
        ]

    def accuracies(self, moves: list[dict[str, float]]) -> list[float | None]:
        return [accuracy_of(own) for own in self.judged_by_seat(self.rated(moves))]


@dataclass(frozen=True)
class Judgement:
    """A review's search results. Servers cache them as JSON, so a new field needs a default."""

    luck: list[float]  # By seat.
    moves: list[dict[str, float]]  # At each choice, each legal move's winning chance, best first.
    chances: list[list[float]]  # At each choice, every seat's winning chance, given what the mover knew.
    accuracies: list[float | None] = field(default_factory=list)  # By seat. Release 1.0 stored none.


# Is told of each choice as soon as it is judged, with every seat's winning chance at that point.
OnJudged = Callable[[Choice, list[float]], None]


def judge(game: FinishedGame, on_judged: OnJudged | None = None) -> Judgement:
    return run_steps(judge_in_steps(game, on_judged))


def judge_in_steps(game: FinishedGame, on_judged: OnJudged | None = None) -> Steps[Judgement]:
    moves, chances = [], []
    for at, (view, _) in enumerate(game.choices):
        rated = game.searches.result(at)
        moves.append({str(move): rounded(row[view.to_move or 0]) for move, row in rated.items()})
        chances.append([rounded(chance) for chance in next(iter(rated.values()))])
        if on_judged:
            on_judged(game.rate(at, moves[at]), chances[at])
        yield
    luck = [rounded(each) for each in game.luck_by_step.sum(axis=0).tolist()]
    return Judgement(luck, moves, chances, game.accuracies(moves))
