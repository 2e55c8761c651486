"""Arranged games: another feature (the arranger, such as a club) seats the players and gets the result."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from architects.game.seat_help import Help
from architects.locales import Text
from architects.server import keys
from architects.server.errors import Conflict
from architects.tables.model import claims, commands, lobby, play, seat_help, turn_clock
from architects.tables.model.draft import Draft
from architects.tables.model.table import Arrangement, Claim, Member, Table, Terms

# Commands refused in an arranged game: the arranger decides who plays and with what help, and the result
# must not be lost.
_REFUSED = (commands.Rematch, commands.Close, commands.Remove, commands.Rename, commands.ChangeHelp)


class ArrangedResult(NamedTuple):
    """What the arranger is told when its game finishes."""

    table_id: str
    game_id: str
    arrangement: Arrangement
    at: float


def set_up(draft: Draft, reference: str, seats: Sequence[commands.NewSeat], rules: dict[str, bool]) -> None:
    """Seat the players and start at once. Each seat gets a dummy access token until its player arrives."""
    table = draft.table
    lobby.set_up(draft, commands.NewTable(seats=list(seats), settings=commands.NewSettings(rules=rules)))
    for seat in table.seats[1:]:
        seat.holder = keys.holder_of(secrets.token_urlsafe())
        table.members[seat.holder] = Member(away_since=draft.now)
    zeros = [0] * len(seats)
    table.arrangement = Arrangement(
        reference=reference, scores=zeros, stages=zeros, choices=zeros, bot_choices=zeros
    )
    play.start(draft)


def hand_seat(draft: Draft, seat_index: int, holder: str) -> None:
    """Give a seat to a device that the arranger has authenticated. The previous device loses the seat."""
    table = draft.table
    seat = table.seats[seat_index]
    if seat.holder != holder:
        table.members.setdefault(holder, Member(away_since=draft.now))
        table.farewells.pop(holder, None)
        claims.grant(draft, Claim(number="", seat_id=seat.id, holder=holder, made_at=draft.now))


def set_terms(draft: Draft, terms: Terms, helps: Sequence[Help]) -> None:
    """Follow the arranger's changes. The seats keep the head starts that the game began with."""
    table = draft.table
    if table.arrangement:
        table.arrangement.terms = terms
    if table.status == "playing":
        for seat, wanted in zip(table.seats, helps, strict=True):
            seat.help = wanted.model_copy(update={"head_start": seat.help.head_start})
        seat_help.note_help(table)


def call_off(draft: Draft, on: bool) -> None:
    """Pause a game that the arranger cancelled, or resume it if `on` is false. Ignores finished games."""
    table = draft.table
    if table.arrangement and table.status == "playing" and table.arrangement.called_off != on:
        table.arrangement.called_off = on
        turn_clock.restart(draft)


def require_allowed(table: Table, command: commands.Command) -> None:
    if table.is_called_off and isinstance(command, commands.MakeMove | commands.Cover):
        raise Conflict(Text("table.called_off"))
    is_slowed = isinstance(command, commands.ChangeSettings) and command.settings.days is not None
    if table.arrangement and (is_slowed or isinstance(command, _REFUSED)):
        raise Conflict(Text("table.of_a_club"))
