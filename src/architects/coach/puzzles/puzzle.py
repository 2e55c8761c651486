"""A puzzle, and the JSON with which the page shows the puzzle and judges an answer."""

from dataclasses import dataclass
from typing import Any, Self

from architects.coach.evaluation import evaluate
from architects.coach.hints import Advice
from architects.coach.hints.goals import Theme
from architects.coach.hints.reasons import explain
from architects.coach.outlook import outlook
from architects.coach.puzzles.confirming import MOST_MOVES
from architects.coach.review.choice import Choice, rounded
from architects.game.game import Game
from architects.game.move import Move
from architects.game.view import View
from architects.locales import Problem, Text


@dataclass(frozen=True)
class Puzzle:
    """Puzzles are stored as JSON, so a new field needs a default."""

    position: str
    theme: Theme
    slip: str  # The mistaken move that was played in this position.
    chances: dict[str, float]  # The mover's winning chance after each move, when the puzzle was made.

    @classmethod
    def of(cls, slip: Choice) -> Self:
        assert slip.theme is not None
        chances = {str(move): chance for move, chance in slip.chances.items()}
        return cls(slip.view.position(), slip.theme, str(slip.played), chances)

    def answers(self) -> dict[Move, Choice]:
        """Judge each legal move as a review would. A move is a right answer if its `is_slip` is false."""
        game = Game.from_position(self.position, seed=0)
        view = game.view(game.to_move)
        legal = {str(move): move for move in view.legal_moves()}
        if legal.keys() != self.chances.keys() or self.slip not in legal:
            raise Problem(Text("puzzle.damaged"))
        ranked = sorted(legal, key=lambda move: -self.chances[move])
        return _judged(view, {legal[move]: self.chances[move] for move in ranked})

    def posed(self) -> dict[str, Any]:
        """JSON for the page: the board, and the verdict on each move.

        The chances come from a fresh search, as on the analysis board. If that search disagrees about which
        moves are right, the puzzle is marked `disputed`, and the stored chances are used instead.
        """
        confirmed = self.answers()
        view = confirmed[Move.parse(self.slip)].view
        searched = _judged(view, {move: rounded(chance) for move, chance in evaluate(view).moves.items()})
        disputed = any(searched[move].is_slip != answer.is_slip for move, answer in confirmed.items())
        answers = confirmed if disputed else searched
        slip = answers[Move.parse(self.slip)]
        explained = {*list(answers)[:MOST_MOVES], slip.played}
        verdicts = {
            str(move): _verdict(answer, slip) if move in explained else _grade(answer)
            for move, answer in answers.items()
        }
        return {"view": view.to_dict(), "outlook": outlook(view), "verdicts": verdicts, "disputed": disputed}


def _judged(view: View, chances: dict[Move, float]) -> dict[Move, Choice]:
    return {move: Choice(0, view, move, chances) for move in chances}


def _grade(answer: Choice) -> dict[str, Any]:
    """A verdict without reasons, since reasons are slow to compute."""
    return {"right": not answer.is_slip, "grade": answer.grade, "why": []}


def _verdict(answer: Choice, slip: Choice) -> dict[str, Any]:
    """Say why a wrong answer is worse than the best move, or why a right one beats the mistake `slip`."""
    if answer.is_slip:
        return answer.to_dict() | {"right": False}
    reasons = explain(answer.view, answer.played, slip.played, slip.loss - answer.loss)
    return answer.to_dict() | Advice(answer.view, answer.chances, reasons).to_dict() | {"right": True}
