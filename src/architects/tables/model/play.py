"""A table's games: the start, the moves, cover, the result and the rematch."""

from typing import Any

from architects.game.game import Game
from architects.locales import Problem, Text
from architects.locales.user_text import tidy
from architects.rules.components import MIN_SEATS
from architects.tables.model import event_log, keys
from architects.tables.model.commands import Move
from architects.tables.model.draft import Draft
from architects.tables.model.errors import Conflict, Forbidden
from architects.tables.model.lobby import require_lobby
from architects.tables.model.table import Seat, Table

GAMES_LISTED = 50
# However late in the turn, a player who has just moved gets this long for the choice that follows.
FOLLOW_UP_SECONDS = 10


def start(draft: Draft) -> None:
    table = draft.table
    require_lobby(table)
    if len(table.seats) < MIN_SEATS:
        raise Conflict(Text("table.too_few", fewest=MIN_SEATS))
    _begin(draft, Game(wonders=[seat.picked for seat in table.seats], rules=table.settings.rules))


def start_from(draft: Draft, game: Game) -> None:
    """Go on from a position of another game."""
    table = draft.table
    if game.is_over:
        raise Problem(Text("table.position_over"))
    if len(table.seats) != len(game.wonders):
        raise Problem(Text("table.position_seats", count=len(game.wonders)))
    table.settings.rules = game.rules
    _begin(draft, game)
    table.practice = True


def _begin(draft: Draft, game: Game) -> None:
    table = draft.table
    for seat, wonder in zip(table.seats, game.wonders, strict=True):
        seat.wonder = wonder
    draft.game = game
    table.status, table.game_id, table.step, table.practice = "playing", keys.new_id(), 0, False
    table.round += 1
    table.to_move, table.moved_at = game.to_move, draft.now
    restart_clock(draft)


def restart_clock(draft: Draft) -> None:
    clock = draft.table.settings.clock
    draft.table.deadline = draft.now + clock if clock else None


def person_moves(draft: Draft, holder: str, command: Move) -> None:
    table = draft.table
    held = [table.seats[index] for index in table.seats_of(holder)]
    made = (command.game, command.step, tidy(command.move))
    if any(seat.last_move == made for seat in held):
        return
    if (command.game, command.step) != (table.game_id, table.step) or table.to_move is None:
        raise Conflict(Text("table.stale_move"))
    seat = table.seats[table.to_move]
    if seat.holder != holder:
        raise Conflict(Text("table.not_your_turn"))
    seat.last_move, seat.covered = made, False
    if table.deadline and table.settings.clock:
        table.deadline = max(table.deadline, draft.now + min(table.settings.clock, FOLLOW_UP_SECONDS))
    advance(draft, command.move)


def advance(draft: Draft, move: str) -> None:
    """Play `move` for the seat to move."""
    assert draft.game is not None
    table = draft.table
    before, game = draft.game, draft.game.copy()
    game.play(move)
    draft.game = game
    table.step += 1
    table.to_move, table.moved_at = game.to_move, draft.now
    if game.is_over:
        _finish(table, game)
    elif any(event["type"] == "turn" for event in event_log.added(before, game)):
        restart_clock(draft)


def _finish(table: Table, game: Game) -> None:
    assert table.game_id is not None
    table.status, table.deadline = "finished", None
    table.finished_games = [*table.finished_games, table.game_id][-GAMES_LISTED:]
    for index, seat in enumerate(table.seats):
        seat.games += 1
        seat.wins += index in game.winners
        seat.points += game.scores[index]


def cover(draft: Draft, holder: str, seat: Seat, on: bool) -> None:
    table = draft.table
    if seat.holder is None or (seat.holder != holder and holder != table.host):
        raise Forbidden(Text("table.not_your_seat"))
    if seat.holder != holder and table.is_connected(seat.holder):
        raise Conflict(Text("table.holder_here"))
    if table.status != "playing":
        raise Conflict(Text("table.not_playing"))
    set_cover(draft, seat, on)


def set_cover(draft: Draft, seat: Seat, on: bool) -> None:
    table = draft.table
    if seat.covered != on and table.to_move is not None and table.seats[table.to_move] is seat:
        table.moved_at = draft.now
        restart_clock(draft)
    seat.covered = on


def rematch(draft: Draft, lobby: bool) -> None:
    table = draft.table
    if table.status != "finished":
        raise Conflict(Text("table.not_finished"))
    rotated = [*table.seats[1:], table.seats[0]]
    table.seats = [seat for seat in rotated if seat.bot or seat.holder]
    for seat in table.seats:
        seat.wonder, seat.covered = None, False
    table.status, table.game_id, table.step, table.practice = "lobby", None, 0, False
    table.claims = [claim for claim in table.claims if any(s.id == claim.seat_id for s in table.seats)]
    draft.game = None
    if not lobby and len(table.seats) >= MIN_SEATS:
        start(draft)


def seat_list(table: Table) -> list[dict[str, Any]]:
    return [{"name": s.name, "bot": s.bot, "wonder": s.wonder or s.picked} for s in table.seats]
