"""A score pad as the page sends it, and as a saved play keeps it."""

from typing import Annotated

from pydantic import BaseModel, Field

from architects.game import names
from architects.game.name_types import StageName, TokenName, WonderName
from architects.game.scorepad import PadColumn, PadResult, score_pad
from architects.rules.components import MAX_SEATS, MIN_SEATS, TOKEN_COPIES

Count = Annotated[int, Field(ge=0, le=99)]


class SentColumn(BaseModel):
    name: str = Field("", max_length=80)
    wonder: WonderName | None = None
    built: list[StageName] = Field([], max_length=len(names.STAGES))
    blue_3: Count = 0
    blue_cat: Count = 0
    victories: Count = 0
    tokens: list[TokenName] = Field([], max_length=int(TOKEN_COPIES.sum()))
    cat: bool = False


class Pad(BaseModel):
    players: list[SentColumn] = Field(min_length=MIN_SEATS, max_length=MAX_SEATS)

    def scored(self) -> PadResult:
        return score_pad([PadColumn(**column.model_dump()) for column in self.players])
