"""Threats: what a neighbour could do in their turn, on the board that a move leaves behind."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from architects.coach.forecast import MOST_FOR_MOVE, Scratch, fill_forecasts, new_buffers
from architects.coach.forecast.measures import Measure
from architects.coach.forecast.turn_tree import Bound, TurnNode
from architects.coach.hints.goals import Goal, Odds, can_assure, gains
from architects.jit.compiling import compiled, inlined
from architects.jit.memcpy import memcpy
from architects.jit.structs import Int16, int64, struct_type
from architects.rules.actions import TAKE_LEFT, TAKE_RIGHT
from architects.rules.components import CARD_KINDS, NONE, Wonder
from architects.rules.decks import deck_taken, left_deck, right_deck, turn_over
from architects.rules.state import STATE, Numbers, Phase, State

# The goals to check for a neighbour, each with the amount needed. Wins are checked in `win_risk.py`.
THREATS = {"build": 1, "token": 1, "victory": 1, "nearer": 1, "green": 1, "points": 2}

_NEW_CARD = CARD_KINDS
_EVERY_CARD = (1 << CARD_KINDS) - 1
_can_assure = inlined(can_assure)


class Threat(NamedTuple):
    odds: Odds  # The odds that the neighbour can reach the goal, over the cards that the move may reveal.
    card: int = NONE  # A card that is already face up and reaches the goal, if there is one.


class _Tally:
    """What is known so far of one goal."""

    measure: int
    amount: int
    is_building: bool
    is_known: bool  # Whether every ending so far gives the same threat, which is the next three fields.
    hits: Int16
    total: Int16
    card: int
    # In the ending that is being tried:
    count: Int16  # How many of the cards that may turn up let the neighbour reach the goal.
    face_up: Int16  # A bitmask of the face-up cards that reach it, whichever card turns up.
    # With the card that has turned up:
    reaching: Int16  # A bitmask of the cards that reach it. The new card has the bit `_NEW_CARD`.
    is_unsure: bool


_TALLY = struct_type(_Tally)
_BLANK = (0,) * 7  # The fields after `is_known`.


@cache
def threat_goals(seat: int) -> list[Goal]:
    return [goal._replace(amount=THREATS[goal.name]) for goal in gains(seat) if goal.name in THREATS]


def threats(endings: list[TurnNode], seat: int, goals: list[Goal]) -> dict[Goal, Threat]:
    """The odds that the neighbour `seat` can reach each goal by taking a face-up card.

    `endings` are the states in which the current turn may end. A goal is omitted unless they all agree on it.
    """
    if not (len(endings) and goals):
        return {}
    rows = [(goal.measure, goal.amount, goal.theme == "building", True, *_BLANK) for goal in goals]
    tallies: Any = np.array(rows, _TALLY)
    boards: Any = np.empty(1, STATE)
    _tally(endings, seat, tallies, boards, *new_buffers([TAKE_LEFT], MOST_FOR_MOVE))
    return {
        goal: Threat(Odds(hits, total, True), card)
        for goal, (_, _, _, is_known, hits, total, card, *_) in zip(goals, tallies.tolist(), strict=True)
        if is_known
    }


@compiled
def _tally(
    endings: list[TurnNode],
    seat: int,
    tallies: list[_Tally],
    boards: list[State],
    moves: Numbers,
    heads: Any,
    bounds: Any,
    nodes: list[TurnNode],
    scratches: list[Scratch],
) -> None:
    """In each ending, forecast the seat's face-up picks, once for each card that may turn up beside it."""
    board = boards[0]
    for ending in endings:
        near = 1 << left_deck(ending.game, seat) | 1 << right_deck(ending.game, seat)
        new, total = ending.placeholder_decks & near, 0
        for tally in tallies:
            tally.count, tally.face_up = 0, _EVERY_CARD
            tally.is_known &= ending.game.phase != Phase.OVER and new != near
        for card in range(CARD_KINDS if new else 1):
            if not _is_any_known(tallies):
                return
            memcpy(boards, ending.game)
            board.seat, board.phase = seat, Phase.PICK
            ways = _turn_up(board, new, card)
            for take in range(TAKE_LEFT, TAKE_RIGHT + 1):
                deck = deck_taken(board, take)
                if ways and board.decks[deck].top != NONE:
                    moves[0] = take
                    fill_forecasts(
                        boards, moves, heads, bounds, nodes, MOST_FOR_MOVE, MOST_FOR_MOVE, scratches
                    )
                    taken = _NEW_CARD if new >> deck & 1 else board.decks[deck].top
                    _drop_open_goals(tallies, ending, seat, near, nodes[0])
                    _note_pick(tallies, int64(taken), nodes[0])
            if ways:
                total += ways
                _note_board(tallies, ways)
        for tally in tallies:
            _note_ending(tally, total)


@inlined
def _is_any_known(tallies: list[_Tally]) -> bool:
    is_known = False
    for tally in tallies:
        is_known |= tally.is_known
    return is_known


@inlined
def _turn_up(board: State, new: int, card: int) -> int:
    """Put `card` in place of the placeholder on the deck whose bit is `new`. Returns its number of copies."""
    for place in range(board.seats):
        if new == 1 << place:
            deck = board.decks[place]
            deck.below[deck.top] += 1
            deck.top, ways = NONE, int64(deck.below[card])
            turn_over(deck, card)
            return ways
    return 1


@inlined
def _drop_open_goals(tallies: list[_Tally], ending: TurnNode, seat: int, near: int, pick: TurnNode) -> None:
    """Give up the goals that may depend on a progress token, or a distant deck's card, not revealed yet."""
    most = pick.bounds[Bound.MOST]
    by_token = ending.placeholder_token != 0 and most[Measure.TOKENS] != 0
    reaches_far = ending.game.players[seat].wonder == Wonder.ALEXANDRIA and most[Measure.BUILDS] != 0
    by_card = reaches_far and ending.placeholder_decks & ~near != 0
    for tally in tallies:
        if (by_token and tally.measure != Measure.TOKENS) or (by_card and not tally.is_building):
            tally.is_known = False


@inlined
def _note_pick(tallies: list[_Tally], card: int, pick: TurnNode) -> None:
    assured, risked, most = pick.bounds[Bound.ASSURED], pick.bounds[Bound.RISKED], pick.bounds[Bound.MOST]
    for tally in tallies:
        does = _can_assure(tally.measure, tally.amount, assured, risked, most)
        if does is None:
            tally.is_unsure = True
        elif does:
            tally.reaching |= 1 << card


@inlined
def _note_board(tallies: list[_Tally], ways: int) -> None:
    for tally in tallies:
        tally.is_known &= tally.reaching != 0 or not tally.is_unsure
        tally.count += ways * (tally.reaching != 0)
        tally.face_up &= tally.reaching
        tally.reaching, tally.is_unsure = 0, False


@inlined
def _note_ending(tally: _Tally, total: int) -> None:
    hits, card = int64(tally.count), NONE
    if hits in (0, total):
        hits, total = min(hits, 1), 1
    for each in range(CARD_KINDS - 1, -1, -1):
        card = each if tally.face_up >> each & 1 else card
    if tally.total:
        tally.is_known &= tally.hits == hits and tally.total == total and tally.card == card
    tally.hits, tally.total, tally.card = hits, total, card
