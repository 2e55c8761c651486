"""The review of a finished game: what the cards did to each seat, and what its choices did."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from architects.bots.win_chances import move_chances
from architects.coach.hints import rated
from architects.coach.hints.reasons import AS_GOOD, explain
from architects.coach.review.luck import luck_in
from architects.game.move import MOVES, Move
from architects.game.replay import Replay
from architects.game.view import View
from architects.locales import Problem, Text

# Each grade, and the loss that it stays under.
GRADES = {"best": AS_GOOD, "good": 0.02, "inaccuracy": 0.05, "mistake": 0.1, "blunder": 2}
COSTLIEST = 3
_DIGITS = 4


@dataclass(frozen=True)
class Judgement:
    """All of a review that takes time. Servers store it as JSON, so a new field needs a default."""

    luck: list[float]  # By seat.
    moves: list[dict[str, float]]  # At each choice, the mover's chance after each move, best first.
    chances: list[list[float]]  # At each choice, every seat's chance, by what the mover knew.


def judge(replay: Replay, progress: Callable[[int, int], None] = lambda done, total: None) -> Judgement:
    """Each choice is judged from its mover's view alone, so hindsight can play no part."""
    if not replay.is_over:
        raise Problem(Text("review.unfinished"))
    views = [game.view(game.to_move) for game, _ in replay.choices()]
    moves, chances = [], []
    for done, view in enumerate(views):
        progress(done, len(views))
        ranked = sorted(move_chances(view._states).items(), key=lambda item: -item[1][view.to_move])
        moves.append({str(MOVES[action]): _rounded(row[view.to_move]) for action, row in ranked})
        chances.append([_rounded(chance) for chance in ranked[0][1][: len(replay.wonders)]])
    return Judgement([_rounded(luck) for luck in luck_in(replay)], moves, chances)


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

    def why(self) -> list[Text]:
        """Why the best move was better than the one played, if it was."""
        return [] if self.grade == "best" else explain(self.view, self.best, self.played, self.loss)

    def to_dict(self) -> dict[str, Any]:
        return {
            "seat": self.view.seat,
            "turn": self.view.turn,
            "played": str(self.played),
            "moves": [rated(move, chance, self.view) for move, chance in self.chances.items()],
            "loss": self.loss,
            "grade": self.grade,
            "why": [reason.to_dict() for reason in self.why()],
        }


@dataclass(frozen=True)
class Account:
    """One seat's game. `luck` and `loss` are in chances of winning: 1 is a whole game."""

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
        return sorted(slips, key=lambda choice: -choice.loss)[:COSTLIEST]

    @property
    def grades(self) -> dict[str, int]:
        return {grade: sum(choice.grade == grade for choice in self.choices) for grade in GRADES}

    @property
    def sentence(self) -> Text:
        luck, loss = round(100 * self.luck), round(100 * self.loss)
        cards = "gave" if luck > 0 else "cost" if luck < 0 else "even"
        return Text(f"review.{cards}.{'lost' if loss else 'flawless'}", luck=abs(luck), loss=loss)

    def to_dict(self) -> dict[str, Any]:
        return {"luck": self.luck, "loss": self.loss, "choices": len(self.choices), "grades": self.grades}


class Review:
    def __init__(self, replay: Replay, judgement: Judgement) -> None:
        self.choices = list(_choices(replay, judgement))
        self.accounts = [
            Account(luck, [choice for choice in self.choices if choice.view.seat == seat])
            for seat, luck in enumerate(judgement.luck)
        ]
        result = [(seat in replay.winners) / len(replay.winners) for seat in range(len(replay.wonders))]
        self.chances = [*judgement.chances, result]

    def to_dict(self) -> dict[str, Any]:
        """For the page."""
        seats = [
            account.to_dict()
            | {
                "sentence": account.sentence.to_dict(),
                "costliest": [choice.at for choice in account.costliest],
            }
            for account in self.accounts
        ]
        return {"seats": seats, "chances": self.chances, "choices": [each.to_dict() for each in self.choices]}


def _choices(replay: Replay, judgement: Judgement) -> Iterator[Choice]:
    for at, ((game, played), moves) in enumerate(zip(replay.choices(), judgement.moves, strict=True)):
        chances = {Move.parse(move): chance for move, chance in moves.items()}
        yield Choice(at, game.view(game.to_move), played, chances)


def _rounded(chance: Any) -> float:
    return round(float(chance), _DIGITS)
