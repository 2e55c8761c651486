"""A result: what one finished game was for one player.

This is a stored format, and a part of the player's file: a new field needs a default.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from architects.bots.levels import STRENGTHS
from architects.game.final_places import places_in
from architects.game.name_types import WonderName
from architects.profiles.model.puzzle_history import Id, SeatNumber
from architects.rules.components import MAX_SEATS, MIN_SEATS
from architects.server.fields import Word
from architects.study.score_pad import Pad

Kind = Literal["bots", "friends", "club", "box"]
# Why a game says little about the player: it began at a studied position, somebody had a child's help,
# the player's device held several seats and none of them had the player's name, it was at a club's teaching
# table, or it was the player's first evening.
Mark = Literal["practice", "family", "shared", "teaching", "beginner"]
Outcome = Literal["won", "helped", "midfield", "lost"]  # `helped`: won with a hint or a stand-in bot.
# Unix seconds, rounded so that a page of games can name its last one in a few digits.
Timestamp = Annotated[float, Field(ge=0, le=2**34), AfterValidator(lambda seconds: round(seconds, 3))]


class Finisher(BaseModel):
    """How one seat finished. Other people are known by name alone, so nothing here depends on their rows."""

    name: Word | None = None
    bot: Word | None = None
    wonder: WonderName | None = None  # A score pad need not name it.
    score: Annotated[int, Field(ge=0, le=9999)]
    place: Annotated[int, Field(ge=1, le=MAX_SEATS)]


class Bout(BaseModel):
    """A game alone against bots, as the ladder of opponents sees it."""

    bots: Annotated[list[Word], Field(min_length=1, max_length=MAX_SEATS)]
    outcome: Outcome

    @property
    def levels(self) -> set[int]:
        return {level for bot in self.bots if (level := STRENGTHS.get(bot))}


class Moment(NamedTuple):
    """The order of a player's results."""

    finished: float
    game: str


class Result(BaseModel):
    game: Id
    finished: Timestamp
    kind: Kind | None = None  # None for a bare result: see `bare_result`.
    seat: SeatNumber = 0
    seats: Annotated[list[Finisher], Field(max_length=MAX_SEATS)] = []
    mark: Mark | None = None
    helped: bool = False  # The player took a hint, or a bot moved for them.
    occasion: Annotated[str, Field(max_length=64, pattern="^[!-~]+$")] | None = None  # Such as today's deal.
    recorded: bool = False  # Whether the game's record is stored, to replay and review.
    imported: bool = False  # It came from a file, so this server cannot vouch for it.
    pad: Pad | None = None  # The score pad of a play with the box.
    remembered: Bout | None = None  # What a browser noted of this game, when browsers kept the results.

    @model_validator(mode="after")
    def _has_its_seats(self) -> Self:
        fits = max(self.seat + 1, MIN_SEATS) <= len(self.seats) if self.kind else not self.seats
        if not fits or (self.pad and len(self.pad.players) != len(self.seats)):
            raise ValueError("the seats do not fit the result")
        return self

    @property
    def own(self) -> Finisher:
        return self.seats[self.seat]

    @property
    def others(self) -> list[Finisher]:
        return self.seats[: self.seat] + self.seats[self.seat + 1 :]

    @property
    def moment(self) -> Moment:
        return Moment(self.finished, self.game)

    @property
    def is_challenge(self) -> bool:
        """A challenge has a goal of its own, so a move that lowers the chance of winning may be right."""
        return (self.occasion or "").startswith("challenge/")

    @property
    def counts(self) -> bool:
        """Whether the game is in the player's wins, bests and rivals."""
        return self.kind is not None and self.mark in (None, "family") and not self.is_challenge

    @property
    def shows_skill(self) -> bool:
        """Whether the game's review is in the player's accuracy and weaknesses."""
        return self.recorded and self.mark is None and not self.is_challenge

    @property
    def bout(self) -> Bout | None:
        """None if the game is not on the ladder. One with an occasion is not: its cards may be known."""
        if self.remembered or self.kind != "bots" or self.mark or self.occasion:
            return self.remembered
        bots = [other.bot for other in self.others if other.bot]
        if not any(map(STRENGTHS.get, bots)):
            return None
        ahead = sum(other.score > self.own.score or other.place == 1 for other in self.others)
        if self.own.place == 1 and not ahead:
            return Bout(bots=bots, outcome="helped" if self.helped else "won")
        # Wins are rare with many players, so only a finish in the lower half is a loss.
        return Bout(bots=bots, outcome="lost" if self.own.place > 1 and ahead > len(bots) / 2 else "midfield")

    @property
    def authority(self) -> tuple[bool, bool, bool]:
        """This server's own result is better than an imported one, which is better than a bare one."""
        is_whole = self.kind is not None
        return is_whole, is_whole and not self.imported, is_whole or self.remembered is not None

    def joined_with(self, other: "Result") -> "Result":
        """One result from two of the same game. This one stands, unless `other` has more authority."""
        takes_over = other.authority > self.authority
        both = {"helped": self.helped or other.helped, "remembered": self.remembered or other.remembered}
        return (other if takes_over else self).model_copy(update=both)


def bare_result(
    game: str,
    finished: float = 0,
    bots: Sequence[str] = (),
    outcome: Outcome | None = None,
    helped: bool = False,
) -> Result:
    """What a browser knew of a game that this server may lack. It is on the ladder, and in no list."""
    remembered = Bout(bots=list(bots), outcome=outcome) if outcome and bots else None
    return Result(game=game, finished=finished, helped=helped or outcome == "helped", remembered=remembered)


def finishers_in(record: Mapping[str, Any]) -> list[Finisher]:
    """How each seat finished, by a stored record of a finished game."""
    seats = zip(record["names"], record["bots"], record["wonders"], places_in(record), strict=True)
    return [
        Finisher(name=name, bot=bot, wonder=wonder, score=score, place=place)
        for name, bot, wonder, (score, place) in seats
    ]


def mark_of(record: Mapping[str, Any]) -> Mark | None:
    return "practice" if record.get("practice") else "family" if record.get("family") else None
