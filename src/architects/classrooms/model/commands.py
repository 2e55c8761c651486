"""The bodies of a classroom's requests. `key` is a device's secret, which the page makes up."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from architects.game.settings import read_rules, read_seats, rules_name
from architects.server import keys
from architects.server.fields import RuleSwitches, StrictModel, Word


class FromDevice(StrictModel):
    key: Annotated[str, Field(min_length=32, max_length=200)]

    @property
    def holder(self) -> str:
        return keys.holder_of(self.key)


class Subject(FromDevice):
    seats: int
    rules: RuleSwitches | Word = "official"

    def read(self) -> tuple[int, str]:
        """The table size and the rules' name. Raises a `Problem` if there is no such game."""
        return len(read_seats(self.seats, None)), rules_name(read_rules(self.rules))


class NewClassroom(Subject):
    evening: Annotated[str, Field(max_length=16, pattern="^[a-z0-9]+$")] | None = None


class Pair(FromDevice):
    code: Word


class Answer(FromDevice):
    question: Word
    option: Word


class Show(FromDevice):
    """Shows a slide from its start. It is ignored if the classroom has moved on since `showing`."""

    type: Literal["show"]
    slide: Word
    showing: int


class ChangeSubject(Subject):
    type: Literal["subject"]


class OfferPairing(FromDevice):
    type: Literal["offer"]
    role: Literal["tv", "remote"] | None  # What the other device is to be. None withdraws the offer.


class End(FromDevice):
    type: Literal["end"]


Command = Show | ChangeSubject | OfferPairing | End
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
