"""What one seat has to learn from one game: its slips by theme, and the costliest as puzzles."""

import time
from collections.abc import Callable
from itertools import islice

from architects.coach.puzzles.confirming import is_confirmed, is_promising
from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.review import SeatReview

MOST_PUZZLES = 3
_ROLLOUT_SECONDS = 4  # Of processor time, for one seat's game.


def own_puzzles(seat: SeatReview, is_wanted: Callable[[], bool] = lambda: True) -> list[Puzzle]:
    """It stops early once the time is spent or `is_wanted` says no, and keeps only what was confirmed."""
    deadline = time.thread_time() + _ROLLOUT_SECONDS

    def may_go_on() -> bool:
        return is_wanted() and time.thread_time() < deadline

    slips = sorted(filter(is_promising, seat.choices), key=lambda slip: -slip.loss)
    return list(islice((Puzzle.of(slip) for slip in slips if is_confirmed(slip, may_go_on)), MOST_PUZZLES))
