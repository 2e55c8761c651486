"""Saves, corrects and deletes a play with the box, for all of a device's players at once."""

import contextlib
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from architects.locales import Text
from architects.players.sql import players
from architects.profiles.model.play import PlayOnDevice
from architects.profiles.model.result import Result
from architects.profiles.sql import result_lists, results
from architects.server.errors import BadAccessToken, Conflict, Missing


def save(me: str, play: PlayOnDevice, wanted: Sequence[Result | None], connection: Connection) -> None:
    by_player: dict[str, Result | None] = {}
    for player, result in zip(_on_device(me, play, connection), wanted, strict=True):
        if player:
            by_player[player] = (
                by_player.get(player) or result
            )  # Two tokens may be one player's, after a merge.
        elif result:
            raise Conflict(
                Text("play.signed_out", name=result.own.name or Text("pad.player", number=result.seat + 1))
            )
    for player, result in sorted(by_player.items()):  # Lock rows in id order, to avoid deadlocks.
        if result:
            results.replace(player, [result], connection)
        elif result_lists.one(player, play.game, connection):
            results.remove(player, [play.game], connection)


def read(me: str, play: PlayOnDevice, connection: Connection) -> dict[str, Any]:
    """The asker's play, in the form in which it is saved."""
    found = [
        player and result_lists.one(player, play.game, connection)
        for player in _on_device(me, play, connection)
    ]
    if not (own := found[0]) or not own.pad:
        raise Missing(Text("play.unknown"))
    seats = [each.seat if each else None for each in found]
    return {"game": own.game, "pad": own.pad, "finished": own.finished, "seats": seats}


def _on_device(me: str, play: PlayOnDevice, connection: Connection) -> list[str | None]:
    """The asker, then the others. None stands for a player who is no longer signed in on the device."""

    def player_with(token: str) -> str | None:
        with contextlib.suppress(BadAccessToken):
            return players.with_token(token, connection).id
        return None

    return [me, *map(player_with, play.others)]
