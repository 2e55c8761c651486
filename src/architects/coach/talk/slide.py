"""One slide of the talk, as the page gets it."""

from dataclasses import dataclass, field, replace
from typing import Any

from architects.coach.talk.staging import Played

ANSWER = "_answer"


@dataclass(frozen=True)
class Slide:
    """In talk.json, the caption is under `words`, and the teacher's line under `words` plus ".say".

    Words are named and not translated here, so that only the screens that show them download them.
    """

    name: str  # The same at every table size and under all rules.
    scene: str  # Which picture the page draws.
    played: Played
    variant: str = ""  # Chooses among words that depend on the table size or the rules.
    facts: dict[str, int] = field(default_factory=dict)  # The numbers in the words.
    look: str = ""  # The parts of the picture that stand out, separated by spaces.
    shown: dict[str, Any] = field(default_factory=dict)  # What the scene needs besides the table.
    options: tuple[str, ...] = ()  # A question's: names of cards, or numbers.
    right: str | None = None  # The right option, on the slide that follows the question.

    @property
    def words(self) -> str:
        return f"{self.name}_{self.variant}" if self.variant else self.name

    @property
    def question(self) -> str | None:
        """The name of the question that this slide asks or answers."""
        return self.name.removesuffix(ANSWER) if self.options else None

    def with_answer(self, right: str, variant: str = "") -> list["Slide"]:
        return [self, replace(self, name=self.name + ANSWER, variant=variant, right=right)]

    def to_dict(self) -> dict[str, Any]:
        plain = {name: getattr(self, name) for name in ("name", "scene", "words", "facts", "shown", "right")}
        return plain | {"look": self.look.split(), "options": [*self.options], "frames": self.played.frames}
