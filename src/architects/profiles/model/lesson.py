"""What the coach found in one of a player's games: their accuracy, and their slips by theme."""

from typing import Annotated

from pydantic import BaseModel, Field

from architects.coach.hints.goals import Theme
from architects.profiles.model.puzzle_history import Id, SeatNumber


class Slips(BaseModel):
    slips: Annotated[int, Field(ge=0, le=10_000)]
    loss: Annotated[float, Field(ge=0, le=10_000)]  # The chance of winning that they cost in all.


class Lesson(BaseModel):
    game: Id
    seat: SeatNumber
    finished: Annotated[float, Field(ge=0, le=2**34)]
    accuracy: Annotated[float, Field(ge=0, le=100)] | None
    themes: dict[Theme, Slips]
