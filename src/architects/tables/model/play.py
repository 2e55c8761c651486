"""Playing at a table: starting a game, moves, and letting a bot play a person's seat."""

from architects.coach.feats import feats
from architects.coach.remarks import remark_on
from architects.game import internal
from architects.game.fixed_order import play_in_order
from architects.game.game import Game
from architects.game.head_starts import start_game
from architects.locales import Problem, Text
from architects.locales.typed_text import tidy
from architects.rules.components import MIN_SEATS
from architects.server import keys
from architects.server.errors import Conflict, Forbidden
from architects.study.missed_turns import MissedTurn
from architects.tables.model import seat_help, turn_clock
from architects.tables.model.commands import MakeMove
from architects.tables.model.draft import Draft, Finished, Moved, Mover, Started
from architects.tables.model.lobby import require_lobby
from architects.tables.model.table import Arrangement, Seat, Table

GAMES_LISTED = 50


def start(draft: Draft) -> None:
    table = draft.table
    require_lobby(table)
    if len(table.seats) < MIN_SEATS:
        raise Conflict(Text("table.too_few", fewest=MIN_SEATS))
    wonders = [seat.picked for seat in table.seats]
    head_starts = [seat.help.head_start for seat in table.seats]
    begin(draft, start_game(wonders, table.settings.rules, head_starts))


def start_from(draft: Draft, game: Game) -> None:
    """Start a practice game from a position of another game."""
    table = draft.table
    if game.is_over:
        raise Problem(Text("table.position_over"))
    if len(table.seats) != len(game.wonders):
        raise Problem(Text("table.position_seats", count=len(game.wonders)))
    table.settings.rules = game.rules
    begin(draft, game)
    table.practice = True


def begin(draft: Draft, game: Game) -> None:
    table = draft.table
    for seat, wonder in zip(table.seats, game.wonders, strict=True):
        seat.wonder, seat.choices, seat.vacant_choices = wonder, 0, 0
        seat.events_seen, seat.missed = 0, False
    draft.game = game
    draft.facts.append(Started(game))
    table.status, table.game_id, table.step, table.practice = "playing", keys.new_id(), 0, False
    table.round, table.stood_in_for = table.round + 1, []
    table.remarks, table.missed_turns, table.missed_in_a_row = [], [], 0
    table.scores, table.invitations, table.settings.start_with = game.scores, [], None
    seat_help.note_help(table)
    table.to_move, table.moved_at = game.to_move, draft.now
    turn_clock.restart(draft)


def person_moves(draft: Draft, holder: str, command: MakeMove) -> None:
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
    seat.last_move = made
    if seat.covered or seat.missed:  # They are back.
        seat.missed = False
        set_cover(draft, seat, False)
    turn_clock.allow_next_choice(draft)
    advance(draft, command.move, "person")


def advance(draft: Draft, move: str, by: Mover) -> None:
    """Play `move` for the seat whose turn it is, and add what happened to `draft.facts`."""
    table, before = draft.table, draft.game
    assert before is not None
    assert table.game_id is not None
    assert table.to_move is not None
    if table.order_key:
        game = draft.game = play_in_order(before, move, table.order_key)
    else:
        game = draft.game = before.copy()
        game.play(move)
    seat = table.seats[table.to_move]
    seat.choices += 1
    if by != "person" and not seat.bot:
        seat.vacant_choices += seat.is_vacant
        table.stood_in_for = sorted({*table.stood_in_for, table.to_move})
    logged = internal.event_count(before)
    events = internal.record_events(game, logged)
    if by == "person":
        seat.events_seen = logged + len(events)
    elif seat.missed and table.is_slow:  # Also their later turns, if the others have a bot cover the seat.
        _note_missed(table, MissedTurn(seat=table.to_move, start=logged, end=logged + len(events)))
    if table.arrangement:
        _note_for_arranger(table.arrangement, game, table.to_move, by, table.hints_are_on)
    table.step, table.scores = table.step + 1, game.scores
    table.to_move, table.moved_at = game.to_move, draft.now
    if remark := remark_on(before, game, [each.bot for each in table.seats], table.remarks, table.game_id):
        table.remarks = [*table.remarks, remark]
    draft.facts.append(Moved(table.step, by, events))
    if game.is_over:
        table.status, table.winners = "finished", game.winners
        turn_clock.restart(draft)
        table.finished_games = [*table.finished_games, table.game_id][-GAMES_LISTED:]
        draft.facts.append(Finished(game))
    elif any(event["type"] == "turn" for event in events):
        if seat.covered_for_turn:
            set_cover(draft, seat, False)
        if table.turn_seconds:
            turn_clock.start_next_turn(draft)


def _note_missed(table: Table, move: MissedTurn) -> None:
    last = table.missed_turns[-1] if table.missed_turns else None
    if last and (last.seat, last.end) == (move.seat, move.start):
        last.end = move.end
    else:
        table.missed_turns.append(move)


def _note_for_arranger(arrangement: Arrangement, game: Game, seat: int, by: Mover, hints: bool) -> None:
    arrangement.scores = game.scores
    arrangement.stages = [len(player.built) for player in game.view(None).players]
    arrangement.choices[seat] += 1
    arrangement.bot_choices[seat] += by != "person"
    arrangement.hints |= hints
    if game.is_over and arrangement.terms.beginners:
        arrangement.feats = [feats(game, each) for each in range(len(game.wonders))]


def cover(draft: Draft, holder: str, seat: Seat, on: bool, one_turn: bool) -> None:
    table = draft.table
    # A slow game has no stand-in host, so the others must be able to go on without a host who has gone.
    is_allowed = holder in (seat.holder, table.host) or (table.is_slow and bool(table.seats_of(holder)))
    if seat.holder is None or not is_allowed:
        raise Forbidden(Text("table.not_your_seat"))
    if table.is_slow and holder != seat.holder and not seat.missed and (on or holder != table.host):
        raise Conflict(Text("table.not_missed"))
    if table.status != "playing":
        raise Conflict(Text("table.not_playing"))
    if holder == seat.holder and seat.covered and not on:
        seat.missed = False  # They are back, so nobody may cover the seat again before they can move.
    set_cover(draft, seat, on, for_turn=on and one_turn)


def set_cover(draft: Draft, seat: Seat, on: bool, for_absence: bool = False, for_turn: bool = False) -> None:
    """Start or stop a bot standing in for a person. It waits its usual delay before moving."""
    table = draft.table
    if on and not seat.covered and table.is_to_move(seat):
        table.moved_at = min(draft.now, table.deadline or draft.now)
    seat.covered, seat.covered_for_absence, seat.covered_for_turn = on, for_absence, for_turn
