"""Sitting down, late arrivals, adding bots, arranging the seats, and changing settings."""

from collections.abc import Mapping

from architects.bots import tidy_bot_name
from architects.game.settings import read_rules, read_wonder
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.rules.components import MAX_SEATS
from architects.server import keys
from architects.server.errors import Conflict, Forbidden
from architects.server.player_names import clean_name, is_bot_name, is_wonder_name, lookalike_key, same_name
from architects.tables.model import invitations, ownership, seat_help, standings, turn_clock
from architects.tables.model.commands import NewSeat, NewSettings, NewTable, SitDown
from architects.tables.model.draft import Draft
from architects.tables.model.table import Member, Seat, Settings, Table


def empty_table(table_id: str, host: str) -> Table:
    return Table(id=table_id, host=host, owner=host, settings=Settings(rules=read_rules("official")))


def set_up(draft: Draft, wanted: NewTable, players: Mapping[str, str] = {}) -> None:
    """`players` maps the valid ones among the seats' `player` tokens to their players' ids."""
    table = draft.table
    table.members[table.host] = Member(away_since=draft.now)
    if len(wanted.seats) > MAX_SEATS:
        raise Problem(Text("table.too_many", most=MAX_SEATS))
    if any(seat.wonder for seat in wanted.seats):
        table.settings.wonders = "pick"
    change_settings(draft, wanted.settings)
    for seat in wanted.seats:
        _seat_as_asked(draft, seat, players.get(seat.player or ""))
    ownership.link_seat(table, table.host)


def _seat_as_asked(draft: Draft, wanted: NewSeat, player: str | None) -> None:
    if wanted.bot is not None:
        seat = add_bot(draft, wanted.bot)
    else:
        seat = _add_seat(draft.table)
        seat.holder = draft.table.host
        ownership.give_seat(draft.table, seat, player)
        if wanted.name is not None and lookalike_key(wanted.name):
            give_name(draft.table, seat, wanted.name)
    _give_wonder(draft.table, seat, wanted.wonder or None)
    seat_help.change_help(draft.table, seat, wanted)


def sit(draft: Draft, holder: str, wanted: SitDown, player: str | None = None) -> str:
    """Seat a person, and return the seat's id. Idempotent: a retry with the same key gets the same seat."""
    table, key = draft.table, wanted.key and keys.holder_of(wanted.key)
    earlier = (
        seat for seat in table.seats_and_waiting if key and (seat.holder, seat.sit_key) == (holder, key)
    )
    seat = next(earlier, None) or _add_seat(table, waiting=wanted.wait and table.status != "lobby")
    seat.holder, seat.sit_key = holder, key
    if seat.name is None:
        refuse_bots_name(table, wanted.name)
    give_name(table, seat, wanted.name)
    table.members.setdefault(holder, Member(away_since=draft.now))
    ownership.give_seat(table, seat, player)
    ownership.link_seat(table, holder)
    invitations.note_arrivals(table)
    return seat.id


def seat_late_arrivals(table: Table) -> None:
    for seat in table.waiting.copy():
        if len(table.seats) < MAX_SEATS and not any(
            same_name(seat.name, other.name) for other in table.seats
        ):
            table.waiting.remove(seat)
            table.seats.append(seat)


def add_bot(draft: Draft, bot: str) -> Seat:
    seat = _add_seat(draft.table)
    standings.set_level(draft.table, seat, _offered(draft, bot))
    return seat


def set_bot(draft: Draft, seat: Seat, bot: str) -> None:
    require_lobby(draft.table)
    if seat.bot is None:
        raise Conflict(Text("table.not_a_bot"))
    standings.set_level(draft.table, seat, _offered(draft, bot))


def rename(table: Table, holder: str, seat: Seat, name: str) -> None:
    if seat.holder != holder:
        raise Forbidden(Text("table.not_your_seat"))
    refuse_bots_name(table, name)
    give_name(table, seat, name)


def give_name(table: Table, seat: Seat, typed: str) -> None:
    name = clean_name(typed)
    for other in table.seats_and_waiting:
        # Names must be unique, but a player who left this game may wait for the next under the same name.
        has_left = other.is_vacant and seat in table.waiting
        if other is not seat and same_name(other.name, name) and not has_left:
            raise Conflict(Text("table.name_taken", name=other.name or name))
    standings.set_name(table, seat, name)


def refuse_bots_name(table: Table, typed: str) -> None:
    """Refuse a person's name if a bot here has it. (A bot that is added later gets a number instead.)"""
    name = clean_name(typed)
    if any(_is_shown_as(table, seat, name) for seat in table.seats if seat.bot):
        raise Conflict(Text("table.name_of_a_bot", name=name))


def _is_shown_as(table: Table, seat: Seat, name: str) -> bool:
    assert seat.bot is not None
    numbers = {seat.bot_number, standings.shown_number(table, seat)}
    goes_by_wonder = seat.wonder is not None and is_wonder_name(name, seat.wonder)
    return goes_by_wonder or any(is_bot_name(name, seat.bot, number) for number in numbers)


def pick_wonder(table: Table, holder: str, seat: Seat, wonder: str | None) -> None:
    require_lobby(table)
    if holder != table.host:
        if seat.holder != holder:
            raise Forbidden(Text("table.not_your_seat"))
        if table.settings.wonders != "pick":
            raise Forbidden(Text("table.host_only"))
    elif wonder is not None and table.settings.wonders == "random":
        table.settings.wonders = "host"
    _give_wonder(table, seat, wonder)


def reorder(table: Table, seat_ids: list[str]) -> None:
    require_lobby(table)
    if sorted(seat_ids) != sorted(seat.id for seat in table.seats):
        raise Conflict(Text("table.seats_changed"))
    table.seats = [table.seat(seat_id) for seat_id in seat_ids]


def change_settings(draft: Draft, wanted: NewSettings) -> None:
    table = draft.table
    changes = wanted.model_dump(exclude_unset=True)
    if "rules" in changes:
        changes["rules"] = read_rules(wanted.rules)
    if wanted.days:
        changes = {"clock": None, "cover_after": None} | changes
    before, after = table.settings, table.settings.model_copy(update=changes)
    if table.status == "playing" and (before.rules, before.wonders) != (after.rules, after.wonders):
        raise Conflict(Text("table.rules_fixed"))
    if after.days and (after.clock or after.cover_after):
        raise Problem(Text("table.slow_has_no_clock"))
    if table.status == "playing" and before.days and not after.days:
        _require_everybody(table)
    table.settings = after
    if after.wonders == "random":
        for seat in table.seats:
            seat.picked = None
    if (after.clock, after.days) != (before.clock, before.days):
        table.missed_in_a_row = 0
        turn_clock.restart(draft)
    for seat in table.seats:
        if after.days and seat.covered_for_absence:
            seat.covered = seat.covered_for_absence = False


def _require_everybody(table: Table) -> None:
    """Without its days, a game's host could cover or take the seat of anybody who is away."""
    for seat in table.seats:
        if seat.holder and not (seat.holder == table.host or seat.missed or table.is_looking(seat.holder)):
            raise Conflict(Text("table.days_need_everybody"))


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Conflict(Text("table.started"))


def _add_seat(table: Table, waiting: bool = False) -> Seat:
    if not waiting:
        require_lobby(table)
    seats = table.waiting if waiting else table.seats
    if len(seats) >= MAX_SEATS:
        raise Conflict(Text("table.waiting_full" if waiting else "table.full", most=MAX_SEATS))
    table.seats_made += 1
    seats.append(Seat(id=f"s{table.seats_made}"))
    return seats[-1]


def _give_wonder(table: Table, seat: Seat, typed: str | None) -> None:
    wonder = None if typed is None else read_wonder(typed)
    if wonder and any(other.picked == wonder for other in table.seats if other is not seat):
        raise Conflict(Text("table.wonder_taken", wonder=Text(f"wonder.{wonder}")))
    seat.picked = wonder


def _offered(draft: Draft, typed: str) -> str:
    if typed in draft.bots:
        return typed
    for name in draft.bots:
        if tidy_bot_name(name) == tidy_bot_name(typed):
            return name
    raise Problem(Text("table.unknown_bot", name=quoted(typed), names=list(draft.bots)))
