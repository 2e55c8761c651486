"""One seat's lessons from a game: its slips (costly moves) by theme, and puzzles from the worst slips."""

import time
from collections.abc import Mapping
from typing import Any

from architects.coach.puzzles.confirming import confirm, is_promising
from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.review import Review, SeatReview
from architects.coach.review.judging import FinishedGame, Judgement
from architects.game.replay import Replay
from architects.job_steps import Steps
from architects.locales import Problem, Text

MOST_PUZZLES = 3
_ROLLOUT_SECONDS = 4  # The CPU time allowed for finding one seat's puzzles.


def lessons(
    record: Mapping[str, Any], judgement: Judgement, seat: int
) -> Steps[tuple[SeatReview, list[Puzzle]]]:
    """The seat's review and its puzzles."""
    if not 0 <= seat < len(judgement.luck):
        raise Problem(Text("puzzle.no_seat"))
    reviewed = Review(FinishedGame(Replay(record)), judgement).seats[seat]
    puzzles = yield from own_puzzles(reviewed)
    return reviewed, puzzles


def own_puzzles(seat: SeatReview, seconds: float = _ROLLOUT_SECONDS) -> Steps[list[Puzzle]]:
    """Make puzzles from the seat's costliest mistakes. After `seconds` of CPU time, return those found."""
    puzzles: list[Puzzle] = []

    def find() -> Steps[None]:
        for slip in sorted(filter(is_promising, seat.choices), key=lambda slip: -slip.loss):
            if len(puzzles) < MOST_PUZZLES and (yield from confirm(slip)):
                puzzles.append(Puzzle.of(slip))

    resumed = time.thread_time()
    for _ in find():
        seconds -= time.thread_time() - resumed  # Excludes time that other jobs use during `yield`.
        if seconds <= 0:
            break
        yield
        resumed = time.thread_time()
    return puzzles
