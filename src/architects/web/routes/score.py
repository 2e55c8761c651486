"""The score pad's route. It stores nothing: the pad lives in the browser."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import AfterValidator, BaseModel, Field

from architects.game import names
from architects.game.scorepad import PadColumn, score_pad
from architects.rules.components import MAX_SEATS, MIN_SEATS, TOKEN_COPIES
from architects.web.errors import Json
from architects.web.json_body import read_body

router = APIRouter(prefix="/api/v1")


def _one_of(known: tuple[str, ...]) -> AfterValidator:
    def check(name: str) -> str:
        if name not in known:
            raise ValueError(f"not one of {', '.join(known)}")
        return name

    return AfterValidator(check)


Count = Annotated[int, Field(ge=0, le=99)]


class SentColumn(BaseModel):
    name: str = Field("", max_length=80)
    wonder: Annotated[str, _one_of(names.WONDERS)] | None = None
    built: list[Annotated[str, _one_of(names.STAGES)]] = Field([], max_length=len(names.STAGES))
    blue_3: Count = 0
    blue_cat: Count = 0
    victories: Count = 0
    tokens: list[Annotated[str, _one_of(names.TOKENS)]] = Field([], max_length=int(TOKEN_COPIES.sum()))
    cat: bool = False


class Pad(BaseModel):
    players: list[SentColumn] = Field(min_length=MIN_SEATS, max_length=MAX_SEATS)


@router.post("/score")
async def score(request: Request) -> Json:
    pad = await read_body(request, Pad)
    result = score_pad([PadColumn(**column.model_dump()) for column in pad.players])
    return Json(
        {
            "scores": result.scores,
            "winners": result.winners,
            "tie": result.tie,
            "faults": [
                {"seats": fault.seats, "part": fault.part, "text": fault.text.to_dict()}
                for fault in result.faults
            ],
            "reminders": [text.to_dict() for text in result.reminders],
        }
    )
