"""A parsed entry of a sign-up list, and the lookup of names in the club's roster."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from architects.server.player_names import lookalike_key

# The page preselects only the "coming" entries. "other" marks a line that seems to name nobody.
Status: TypeAlias = Literal["coming", "waiting", "withdrawn", "unsure", "repeated", "other"]


class Entry(NamedTuple):
    name: str
    written: str  # The original text, including any remarks.
    status: Status
    beginner: bool = False  # A remark says that it is their first time.


class Members:
    def __init__(self, names: Mapping[str, str]) -> None:
        """`names` maps the normalised form of every name that a member has had to their current name."""
        self._names = names
        self._by_letters: dict[str, set[str]] = defaultdict(set)
        for known, name in names.items():
            self._by_letters[_letters(known)].add(name)

    def find(self, written: str) -> str | None:
        return self._names.get(lookalike_key(written))

    def find_undecorated(self, written: str) -> str | None:
        """Like `find`, but ignores emoji and punctuation: "小梅🌸" finds 小梅, if only one member matches."""
        letters = _letters(lookalike_key(written))
        alike = self._by_letters.get(letters, set()) if letters else set()
        return self.find(written) or (next(iter(alike)) if len(alike) == 1 else None)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))
