"""Asking to be let in as a player, and the answers: by one of their devices, or by somebody trusted.

A request names no player, only a name. So it is answered alike whether anybody has that name or not.
"""

from functools import partial
from typing import TYPE_CHECKING

from architects.locales import Text
from architects.players.live.service import PlayerService
from architects.players.model import requests as rules
from architects.players.model.device_labels import WayIn, device_label
from architects.players.sql import players, requests
from architects.players.sql.devices import Newcomer
from architects.players.sql.players import SignedIn
from architects.players.sql.requests import SignInRequest
from architects.server import keys
from architects.server.clock import ClockReading
from architects.server.errors import Missing
from architects.server.limits import Limits
from architects.server.push.feed import Reading

if TYPE_CHECKING:
    from sqlalchemy import Connection

MOST_WRONG_NUMBERS = 5
_MOST_FOR_A_NAME = 40  # More than one address can have waiting, so that a stranger cannot fill the list.
_NAMESAKES_WOKEN = 50


def expiry(service: PlayerService) -> float:
    """The time before which a request or a sign-in link has expired."""
    return service.context.clock.now() - service.context.limits.claim_seconds


def ask(service: PlayerService, name: str, newcomer: Newcomer, connection: "Connection") -> str:
    """Returns the number for the asking device to show."""
    fields = {"id": keys.new_id(newcomer.holder), "name": name, "made_at": service.context.clock.now()}
    waiting = requests.made_since(expiry(service), connection, name)
    request = rules.add(
        waiting,
        lambda number: SignInRequest.model_validate(fields | newcomer._asdict() | {"number": number}),
        newcomer.holder,
        _MOST_FOR_A_NAME,
    )
    _wake_namesakes(name, connection)
    requests.add(request, connection)
    return request.number


def withdraw(service: PlayerService, holder: str, connection: "Connection") -> None:
    for request in requests.with_id(keys.new_id(holder), expiry(service), connection):
        end(request, connection)
    if late := players.with_holder(holder, connection):  # The yes came just before.
        players.touch(late.id, connection)
        service.drop(late.device, connection)


async def read_outcome(service: PlayerService, holder: str) -> Reading:
    """What the asking device follows."""
    request_id = keys.new_id(holder)

    def outcome(connection: "Connection") -> str:
        if requests.with_id(request_id, expiry(service), connection):
            return "waiting"
        return "allowed" if players.with_holder(holder, connection) else "declined"

    document = {"outcome": await service.context.database.read(outcome)}
    return Reading({requests.topic_of(request_id)}, lambda _: document)


def for_player(service: PlayerService, me: SignedIn, connection: "Connection") -> list[SignInRequest]:
    """The requests in the player's name that they may still answer."""
    waiting = requests.made_since(expiry(service), connection, me.name) if me.name else []
    return [
        each for each in waiting if each.wrong_numbers < MOST_WRONG_NUMBERS and me.id not in each.declined_by
    ]


def decline(service: PlayerService, me: SignedIn, connection: "Connection") -> None:
    for request in for_player(service, me, connection):
        _decline(request, me, connection)


def _decline(request: SignInRequest, me: SignedIn, connection: "Connection") -> None:
    """Anybody can take a name, so the request ends only when all who have it have said no."""
    namesakes = {each.id for each in players.latest(_NAMESAKES_WOKEN, connection, request.name)}
    if namesakes.issubset(requests.note_decline(request.id, me.id, connection)):
        end(request, connection)
    else:
        _wake_namesakes(request.name, connection)


def allow_own(service: PlayerService, me: SignedIn, typed: str, connection: "Connection") -> bool:
    """A player is not shown the number, but types it: a stranger's request cannot be allowed by a stray tap.

    Returns False for a wrong number. After a few of those no player can allow the request, since a namesake
    might be guessing. The server's computer or a helper still can.
    """
    waiting = for_player(service, me, connection)
    try:
        request = rules.find(waiting, typed)
    except Missing:
        for request in waiting:
            if requests.count_wrong_number(request.id, connection) >= MOST_WRONG_NUMBERS:
                _decline(request, me, connection)
        return False
    grant(service, request, me.id, "device", connection, by=me.device)
    return True


def listed(since: float, connection: "Connection") -> list[rules.Listed]:
    about = partial(Text, "player.asks")
    return [
        rules.Listed(
            each.id, each.number, each.made_at, about(name=each.name, device=device_label(each.user_agent))
        )
        for each in requests.made_since(since, connection)
    ]


def grant(
    service: PlayerService,
    request: SignInRequest,
    player_id: str,
    way_in: WayIn,
    connection: "Connection",
    by: str | None = None,
) -> None:
    if not end(request, connection):
        raise Missing(Text("player.unknown_request"))
    service.admit(player_id, Newcomer(request.holder, request.user_agent), way_in, connection, by)
    if players.with_id(player_id, connection).name is None:
        players.rename(player_id, request.name, connection)


def end(request: SignInRequest, connection: "Connection") -> bool:
    """Returns False if somebody else has just answered it."""
    _wake_namesakes(request.name, connection)
    return requests.remove(request.id, connection)


def delete_expired(clock: ClockReading, limits: Limits, connection: "Connection") -> None:
    for request in requests.made_before(clock.now - limits.claim_seconds, connection):
        end(request, connection)


def _wake_namesakes(name: str, connection: "Connection") -> None:
    for player in sorted(players.latest(_NAMESAKES_WOKEN, connection, name)):
        players.touch(player.id, connection)
