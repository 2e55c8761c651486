"""The turns of a slow game that a bot played, as a table and a record keep them."""

from pydantic import BaseModel


class MissedTurn(BaseModel):
    """A turn that ran out of time. A bot's moves made the events from `start` up to `end`."""

    seat: int
    start: int
    end: int
