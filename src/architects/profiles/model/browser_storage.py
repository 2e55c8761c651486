"""Reads what a browser kept for a person in the releases before there were players, an entry at a time."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from architects.coach.puzzles.shipped import named_puzzle
from architects.profiles.model.entered_games import BoxGame, box_game
from architects.profiles.model.lesson import Lesson
from architects.profiles.model.notes import Key, Kind, Note
from architects.profiles.model.puzzle_history import Answer, PuzzleHistory, StoredPuzzle
from architects.profiles.model.result import Bout, Result, bare_result
from architects.server import keys
from architects.server.json_text import encode
from architects.server.player_names import same_name

Part = Literal["result", "helped", "lesson", "drill", "answer", "entered", "study", "guide", "plan"]


class _Keyed(BaseModel):
    key: Key


class _FirstAnswer(BaseModel):
    name: Annotated[str, Field(max_length=30)]
    right: bool


@dataclass
class Found:
    """The facts in a browser's entries. Reading the same entry again gives the same facts."""

    name: str | None  # The player's.
    now: float
    results: list[Result] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    puzzles: list[PuzzleHistory] = field(default_factory=list)
    notes: list[tuple[Note, BoxGame | None]] = field(default_factory=list)

    def read(self, part: Part, entry: Any) -> None:
        """Raises `ValueError`, `TypeError`, `LookupError` or `AttributeError` if the entry is damaged."""
        match part:
            case "result":
                bout = Bout.model_validate(entry)
                self.results.append(bare_result(entry["game"], entry["finished"], bout.bots, bout.outcome))
            case "helped":
                self.results.append(bare_result(entry, helped=True))
            case "lesson":
                if not entry.get("outdated"):  # Its game was corrected since, and will be studied again.
                    self.lessons.append(Lesson.model_validate(entry))
            case "drill":
                facts = {"added": 0, "is_set": True, "inherited": entry.get("memory")}
                source = {name: entry.get(name) for name in ("puzzle", "game", "seat")}
                self.puzzles.append(PuzzleHistory.model_validate(facts | source))
            case "answer":
                # A browser kept no time. Any later answer or schedule counts for more.
                first = _FirstAnswer.model_validate(entry)
                answer = Answer(id=keys.new_id(first.name), right=first.right, at=0, name=first.name)
                puzzle = StoredPuzzle.of(named_puzzle(first.name))
                self.puzzles.append(PuzzleHistory(puzzle=puzzle, added=0, answers=[answer]))
            case "entered":
                named = [
                    seat for seat, name in enumerate(entry["names"]) if same_name(name or None, self.name)
                ]
                entry = ({"seat": named[0]} if len(named) == 1 else {}) | entry
                self._note(part, entry["id"], entry)
            case "study":
                self._note(part, entry["start"], entry)
            case "guide" | "plan":
                self._note(part, part, entry)

    def _note(self, kind: Kind, key: object, value: Any) -> None:
        stamp = int(1000 * self.now) + len(self.notes)
        note = Note(kind, _Keyed.model_validate({"key": key}).key, stamp, encode(value)).check()
        self.notes.append((note, box_game(note)))
