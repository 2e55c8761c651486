"""Spaced repetition: a missed puzzle returns in minutes, and each right answer lengthens the wait."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

_AFTER_A_MISS = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_AFTER_A_MISS, relearning_steps=_AFTER_A_MISS, enable_fuzzing=False)
_DAY = 86_400
_SHORTEST_WAIT, _LONGEST_WAIT = 2 * _DAY, 365 * _DAY  # After a right answer.
_EARLY = 6 * 3600  # So that a puzzle which is due just after midnight is offered the evening before.


@dataclass(frozen=True)
class Memory:
    """How well a player knows one puzzle. Players' files hold these fields. Times are Unix seconds."""

    stability: float  # `stability` and `difficulty` are parameters of FSRS, the scheduling algorithm.
    difficulty: float
    missed: bool  # Whether the latest answer was wrong.
    answered: int  # When the latest answer was given.
    due: int


def horizon(now: int, utc_offset: int) -> int:
    """A puzzle that was last answered rightly is offered if it is due before this: today, or soon after."""
    next_midnight = now + _DAY - (now + utc_offset) % _DAY
    return max(next_midnight, now + _EARLY + 1)


def is_due(memory: Memory | None, now: int, utc_offset: int) -> bool:
    """`utc_offset` is the seconds by which the player's time zone is ahead of UTC."""
    if memory is None:
        return True
    return memory.due <= now if memory.missed else memory.due < horizon(now, utc_offset)


def after_answer(memory: Memory | None, right: bool, now: int) -> Memory:
    card = Card(card_id=0)
    if memory:
        card.state, card.step = (State.Relearning, 0) if memory.missed else (State.Review, None)
        card.stability, card.difficulty = memory.stability, memory.difficulty
        card.last_review = datetime.fromtimestamp(min(memory.answered, now), UTC)
    card, _ = _SCHEDULER.review_card(
        card, Rating.Good if right else Rating.Again, datetime.fromtimestamp(now, UTC)
    )
    assert card.stability is not None
    assert card.difficulty is not None
    wait = int(card.due.timestamp()) - now
    if right:  # Make each wait longer than the last. After misses, FSRS alone would keep giving one day.
        longer = memory.due - memory.answered + _DAY if memory else 0
        wait = min(max(wait, longer, _SHORTEST_WAIT), _LONGEST_WAIT)
    return Memory(card.stability, card.difficulty, not right, now, now + wait)
