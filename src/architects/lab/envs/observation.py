"""Observations and rewards for reinforcement learning.

All the environments use this module. The fields are public: see docs/programmers/environments.md.
"""

from functools import cache
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from architects.game.names import CHOICES
from architects.jit.compiling import compiled, inlined
from architects.jit.memcpy import memcpy
from architects.jit.structs import struct_type
from architects.rules.battle import shields
from architects.rules.cat import has_seen
from architects.rules.components import CARD_KINDS, NONE, ROW, STAGES, SWITCHES, TOKEN_KINDS, WONDERS
from architects.rules.decks import next_seat
from architects.rules.scoring import score, win_share, winners
from architects.rules.state import CENTRAL, Phase, State

Bytes: TypeAlias = NDArray[np.uint8]

ASKED = tuple(CHOICES)
_QUESTION = np.array([ASKED.index(phase) if phase in ASKED else NONE for phase in Phase])


class BoardSeen:
    asked: Annotated[list[int], len(ASKED)]
    switches: Annotated[list[int], SWITCHES]
    flipped: int
    picks: int
    used: Annotated[list[int], TOKEN_KINDS]
    row: Annotated[list[int], TOKEN_KINDS]
    stack: Annotated[list[int], TOKEN_KINDS]
    browsed: Annotated[list[int], CARD_KINDS]
    central_top: Annotated[list[int], CARD_KINDS]
    central_unseen: Annotated[list[int], CARD_KINDS]
    central_size: int


class SeatSeen:
    to_move: int
    wonder: Annotated[list[int], WONDERS]
    built: Annotated[list[int], STAGES]
    cards: Annotated[list[int], CARD_KINDS]
    tokens: Annotated[list[int], TOKEN_KINDS]
    victories: int
    shields: int
    score: Annotated[int, np.uint8]
    cat: int
    saw_central: int
    deck_browsed: int
    deck_top: Annotated[list[int], CARD_KINDS]
    deck_unseen: Annotated[list[int], CARD_KINDS]
    deck_size: int


@cache
def observation_layout(players: int) -> np.dtype[Any]:
    """An observation's dtype: the shared table, then each seat in turn order, starting with the observer."""
    return np.dtype([("table", struct_type(BoardSeen)), ("seats", struct_type(SeatSeen), (players,))])


def observation_size(players: int) -> int:
    return observation_layout(players).itemsize


def named_parts(observations: Bytes, players: int) -> tuple[Any, Any]:
    """View raw observations as structs, without copying: `BoardSeen[game]` and `SeatSeen[game, seat]`."""
    named = observations.reshape(-1).view(observation_layout(players))
    return named["table"], named["seats"]


def observation_of(states: Any, seat: int | None) -> Bytes:
    """The observation of `states[0]` by `seat`, or by an onlooker if `seat` is None."""
    players = states["seats"].item(0)
    observation = np.zeros(observation_size(players), np.uint8)
    _observe_first(states, NONE if seat is None else seat, *named_parts(observation, players))
    return observation


def rewards_of(states: Any) -> list[float]:
    """Each seat's reward in `states[0]`, which must be a finished game."""
    rewards = np.zeros(states["seats"].item(0))
    _reward_first(states, rewards)  # type: ignore[arg-type]
    return rewards.tolist()  # type: ignore[no-any-return]


@compiled
def _observe_first(states: list[State], seat: int, tables: list[BoardSeen], seats: Any) -> None:
    observe(states[0], seat, tables[0], seats[0])


@compiled
def _reward_first(states: list[State], rewards: list[float]) -> None:
    reward(states[0], rewards)


@inlined
def reward(game: State, rewards: list[float]) -> None:
    winning = winners(game)
    for seat in range(game.seats):
        rewards[seat] = reward_for(game, win_share(winning, seat))


@inlined
def reward_for(game: State, share_of_win: float) -> float:
    """A sole winner gets 1 and the others share -1, so that every game sums to zero."""
    return (game.seats * share_of_win - 1) / (game.seats - 1)


@inlined
def observe(game: State, observer: int, table: BoardSeen, seats: list[SeatSeen]) -> None:
    """Fill in `table` and `seats`, which must be zeroed. `observer` is a seat, or NONE for an onlooker."""
    if _QUESTION[game.phase] != NONE:
        table.asked[_QUESTION[game.phase]] = 1
    table.flipped = game.flipped
    table.picks = game.picks
    memcpy(table.switches, game.switches)
    memcpy(table.used, game.used)
    memcpy(table.stack, game.stack)
    memcpy(table.browsed, game.browsed)
    for place in range(ROW):
        if game.row[place] != NONE:
            table.row[game.row[place]] += 1

    central = game.decks[CENTRAL]
    table.central_size = central.cards_left
    memcpy(table.central_unseen, central.below)
    if central.top != NONE:
        if has_seen(game, observer):
            table.central_top[central.top] = 1
        else:  # Only other seats peeked at the top card, so it counts as unseen for this observer.
            table.central_unseen[central.top] += 1

    seat = 0 if observer == NONE else observer
    for place in range(game.seats):
        _observe_seat(game, seat, seats[place])
        seat = next_seat(game, seat)


@inlined
def _observe_seat(game: State, seat: int, seen: SeatSeen) -> None:
    player, deck = game.players[seat], game.decks[seat]
    seen.to_move = seat == game.seat and game.phase != Phase.OVER
    seen.wonder[player.wonder] = 1
    built = player.built
    for stage in range(STAGES):
        seen.built[stage] = built >> stage & 1
    memcpy(seen.cards, player.cards)
    memcpy(seen.tokens, player.tokens)
    seen.victories = player.victories
    seen.shields = shields(player)
    seen.score = min(score(game, seat), 255)  # Only a hand-edited position can score over 255.
    seen.cat = game.cat == seat
    seen.saw_central = has_seen(game, seat)
    seen.deck_browsed = game.phase == Phase.KEEP and game.deck == seat
    if deck.top != NONE:
        seen.deck_top[deck.top] = 1
    memcpy(seen.deck_unseen, deck.below)
    seen.deck_size = deck.cards_left
