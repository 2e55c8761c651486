"""The facts of one player and one puzzle, and when they make it due again. Times are Unix seconds."""

from dataclasses import asdict
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field

from architects.coach.hints.goals import Theme
from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.puzzles.spaced_repetition import Memory, after_answer, is_due
from architects.game.positions.text import LONGEST_TEXT
from architects.rules.actions import ACTIONS
from architects.rules.components import MAX_SEATS
from architects.server import keys

Timestamp = Annotated[int, Field(ge=0, le=2**34)]
UtcOffset = Annotated[int, Field(ge=-16 * 3600, le=16 * 3600)]  # Seconds ahead of UTC.
Id = Annotated[str, Field(pattern="^[a-z0-9]+$", max_length=16)]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
PuzzleName = Annotated[str, Field(max_length=30)]  # Of a built-in puzzle: "gold/3" or "daily/2027-01-31".
_Move = Annotated[str, Field(max_length=100)]
MOST_ANSWERS = 200


class StoredPuzzle(BaseModel):
    position: Annotated[str, Field(max_length=LONGEST_TEXT)]
    theme: Theme
    slip: _Move
    chances: Annotated[dict[_Move, Annotated[float, Field(ge=0, le=1)]], Field(max_length=ACTIONS)]

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(**asdict(puzzle))

    def to_puzzle(self) -> Puzzle:
        return Puzzle(**dict(self))


class StoredMemory(BaseModel):
    stability: Annotated[float, Field(gt=0, le=10**9)]
    difficulty: Annotated[float, Field(ge=1, le=10)]
    missed: bool
    answered: Timestamp
    due: Timestamp


class Answer(BaseModel):
    id: Id  # Chosen by the page, so that an answer which is sent twice counts once.
    right: bool
    at: Timestamp
    utc_offset: UtcOffset = 0
    name: PuzzleName | None = None


class Schedule(NamedTuple):
    is_drill: bool  # Whether the puzzle is repeated until it is learnt.
    memory: Memory | None  # None until a drill has been answered.


class PuzzleHistory(BaseModel):
    puzzle: StoredPuzzle
    added: Timestamp
    is_set: bool = False  # Whether it was set as a drill, and not only missed.
    game: Id | None = None  # The game and the seat whose slip it was made from.
    seat: SeatNumber | None = None
    # The schedule that a browser had reached, in the releases that kept no answers.
    inherited: StoredMemory | None = None
    forgotten: Timestamp | None = None  # Only a miss after this makes it a drill again.
    answers: list[Answer] = Field(default=[], max_length=MOST_ANSWERS, fail_fast=True)

    @property
    def id(self) -> str:
        return puzzle_id(self.puzzle.position)

    def joined(self, other: "PuzzleHistory") -> Self:
        """The facts of both. Joining the same facts again changes nothing."""
        by_id: dict[str, Answer] = {}
        for answer in (*self.answers, *other.answers):
            by_id.setdefault(answer.id, answer)
        answers = sorted(by_id.values(), key=lambda answer: answer.at)
        # Beyond the limit, keep the first answers, which are scored, and the latest, which set the schedule.
        del answers[10 : max(10, len(answers) - MOST_ANSWERS + 10)]
        source = self if self.game else other
        inherited = [each.inherited for each in (self, other) if each.inherited]
        facts = {
            "added": min(self.added, other.added),
            "is_set": self.is_set or other.is_set,
            "game": source.game,
            "seat": source.seat,
            "inherited": max(inherited, key=lambda memory: memory.answered, default=None),
            "forgotten": max(self.forgotten or 0, other.forgotten or 0) or None,
            "answers": answers,
        }
        return self.model_copy(update=facts)

    def schedule(self) -> Schedule:
        is_drill, memory, since = self.is_set, None, -1
        if self.forgotten:
            is_drill, since = False, self.forgotten
        elif self.inherited:
            is_drill, memory, since = True, Memory(**dict(self.inherited)), self.inherited.answered
        for answer in self.answers:
            # A right answer before the drill is due proves little, and does not move its schedule.
            counts = not answer.right or (is_drill and is_due(memory, answer.at, answer.utc_offset))
            if counts and answer.at > since:
                is_drill, memory = True, after_answer(memory, answer.right, answer.at)
        return Schedule(is_drill, memory)

    def first_answers(self) -> dict[str, bool]:
        """Whether the first answer was right, under each name that the puzzle was answered by."""
        return {answer.name: answer.right for answer in reversed(self.answers) if answer.name}


def puzzle_id(position: str) -> str:
    return keys.new_id(f"puzzle {position}")
