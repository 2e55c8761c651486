"""The messages that every WebSocket has in common. docs/programmers/protocol.md describes them."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from architects.server import keys
from architects.server.fields import AccessTokenText, StrictModel, Word

Text = TypeAliasType("Text", dict[str, Any])  # A translatable message from `locales/`, opaque here.
_Whole = Annotated[int, Field(ge=-(2**63), lt=2**63)]  # Replies repeat the id, so it is bounded.
_Finite = Annotated[float, Field(allow_inf_nan=False)]


class Hello(StrictModel):
    type: Literal["hello"]
    token: AccessTokenText | None = None

    @property
    def holder(self) -> str | None:
        return None if self.token is None else keys.holder_of(self.token)


class Envelope(StrictModel):
    type: Word
    id: _Whole | _Finite | Annotated[str, Field(max_length=64)] | None = None


class Refused(TypedDict):
    type: Literal["refused"]
    id: float | str | None
    error: Text
    retry: bool


class Bye(TypedDict):
    type: Literal["bye"]
    error: Text
