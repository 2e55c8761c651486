"""The public `review` function. `architects review --json` prints the same result, one line per game."""

from collections.abc import Mapping
from typing import Any

from architects.coach.review import Review
from architects.coach.review.choice import Choice
from architects.coach.review.judging import FinishedGame
from architects.coach.review.threads import judge_on_threads
from architects.game.replay import Replay
from architects.locales import ENGLISH


def review(record: Mapping[str, Any]) -> dict[str, Any]:
    """Each seat's luck, loss and accuracy in a finished game, and every choice beside the best move.

    Raises `InvalidRecord`, or `ValueError` if the game is not finished.
    """
    game = FinishedGame(Replay(record))
    return report(1, game.replay, Review(game, judge_on_threads(game)))


def report(number: int, replay: Replay, reviewed: Review) -> dict[str, Any]:
    """A game's review as JSON. `number` is the game's position in its file of records."""
    seats = [
        {"wonder": wonder, "score": score} | seat.to_dict()
        for wonder, score, seat in zip(replay.wonders, replay.scores, reviewed.seats, strict=True)
    ]
    choices = [_reported(choice) for choice in reviewed.choices[reviewed.first :]]
    return {"game": number, "winners": replay.winners, "seats": seats, "choices": choices}


def _reported(choice: Choice) -> dict[str, Any]:
    return {
        "seat": choice.view.seat,
        "turn": choice.view.turn,
        "position": choice.view.position(),
        "played": str(choice.played),
        "best": str(choice.best) if choice.is_judged else None,
        "loss": choice.loss if choice.is_judged else None,
        "grade": choice.grade,
        "theme": choice.theme,
        "moves": {str(move): chance for move, chance in choice.chances.items()},
        "why": [reason.text.render(ENGLISH) for reason in choice.reasons],
    }
