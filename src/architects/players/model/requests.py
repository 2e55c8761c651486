"""A request to be let in: to a table's seat, a club's name or a player.

The device that asks shows a short number. Whoever may answer checks it, and so knows which device is asking.
A request is stored with the thing that it asks for, and a yes grants that thing alone.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from pydantic import BaseModel

from architects.locales import Text
from architects.server import keys
from architects.server.errors import Limited, Missing

DIGITS = 4


class Request(BaseModel):
    number: str
    holder: str  # Who asks: a player's id, or the hash of a token.
    made_at: float = 0


class Listed(NamedTuple):
    """A request as the server's own computer is shown it."""

    place: str  # The id of what stores the request: a table, an evening, or a request to sign in.
    number: str
    made_at: float
    about: Text
    warning: Text | None = None  # To be confirmed before a yes.


R = TypeVar("R", bound=Request)


def add(requests: list[R], make: Callable[[str], R], holder: str, most: int) -> R:
    """Add the request that `make` builds around a new number. It replaces the holder's earlier request."""
    others = [request for request in requests if request.holder != holder]
    if len(others) >= most:
        raise Limited(Text("limit.waiting_requests", most=most))
    requests[:] = [*others, make(new_number(requests))]
    return requests[-1]


def new_number(requests: Iterable[Request]) -> str:
    taken = {request.number for request in requests}
    while (number := keys.new_digits(DIGITS)) in taken:
        pass
    return number


def find(requests: Iterable[R], typed: str) -> R:
    number = keys.read_digits(typed)
    for request in requests:
        if request.number == number:
            return request
    raise Missing(Text("player.unknown_request"))
