"""Listing the legal moves, and making a move."""

from architects.jit.compiling import compiled, inlined
from architects.rules.actions import (
    BROWSE_LEFT,
    BUILD,
    GO_ON,
    KEEP,
    PASS,
    TAKE_CENTRAL,
    TAKE_LEFT,
    TAKE_RIGHT,
    TAKE_STACK,
    TAKE_TOKEN,
    TRADE_PAIR,
)
from architects.rules.building import build
from architects.rules.cards import gain_card
from architects.rules.decks import deck_taken, has_card, list_takes, remove_top
from architects.rules.lookups import deck_at, mover
from architects.rules.progress import list_tokens, take_from_row
from architects.rules.science import trade
from architects.rules.state import CENTRAL, Numbers, Phase, State
from architects.rules.turn import carry_on, hold_battle, list_acts, start_turn, stop_acting
from architects.rules.wonders import (
    browse,
    list_any_deck,
    list_browses,
    list_keeps,
    shuffle_back,
    start_effect,
)


@inlined
def list_moves(game: State, moves: Numbers) -> int:
    """Write the legal moves into `moves` and return how many: 0 at a chance step or the end."""
    if game.phase == Phase.PICK:
        return list_takes(game, moves, 0)
    if game.phase == Phase.NEW_TURN or game.phase == Phase.BATTLE:
        moves[0] = GO_ON
        return 1
    return _list_later_moves(game, moves)


@compiled
def _list_later_moves(game: State, moves: Numbers) -> int:
    if game.phase == Phase.ACT:
        return list_acts(game, moves)
    if game.phase == Phase.TOKEN:
        return list_tokens(game, moves)
    if game.phase == Phase.ALEXANDRIA:
        return list_any_deck(game, moves)
    if game.phase == Phase.BROWSE:
        return list_browses(game, moves)
    if game.phase == Phase.KEEP:
        return list_keeps(game, moves)
    if game.phase == Phase.EPHESUS:
        moves[0] = TAKE_CENTRAL
    elif game.phase == Phase.OLYMPIA_LEFT:
        moves[0] = TAKE_LEFT
    elif game.phase == Phase.OLYMPIA_RIGHT:
        moves[0] = TAKE_RIGHT
    else:
        return 0
    return 1


@inlined
def make_move(game: State, move: int) -> None:
    """Make a move that `list_moves` gave. Stops at the next step, even if that step is forced."""
    if game.phase == Phase.NEW_TURN:
        start_turn(game)
    elif move == TAKE_CENTRAL:  # Only for speed: this hard-to-predict branch need not wait for `deck_taken`.
        _take(game, CENTRAL)
    elif move < BROWSE_LEFT:
        _take(game, deck_taken(game, move))
    else:
        _make_other_move(game, move)


@compiled
def _make_other_move(game: State, move: int) -> None:
    if move == GO_ON:
        hold_battle(game)
    elif move >= BUILD:
        if not start_effect(game, build(game, move - BUILD)):
            carry_on(game)
    elif move == PASS:
        stop_acting(game)
    elif move == TAKE_STACK:
        game.phase = Phase.DRAW_TOKEN
    elif move >= TAKE_TOKEN:
        _take_token(game, move - TAKE_TOKEN)
    elif move >= TRADE_PAIR:
        trade(mover(game), move)
        game.phase = Phase.TOKEN
    elif move >= KEEP:
        shuffle_back(game, move - KEEP)
        _gain_and_reveal(game, move - KEEP)
    else:
        browse(game, move)


@inlined
def _take(game: State, deck: int) -> None:
    if game.phase == Phase.ACT:
        game.picks -= 1
    game.deck = deck
    if deck == CENTRAL:
        game.phase = Phase.DRAW
    else:
        _gain_and_reveal(game, remove_top(deck_at(game, deck)))


@inlined
def _gain_and_reveal(game: State, card: int) -> None:
    """Give the mover a card from a wonder's deck, then turn over that deck's next card, if it has any."""
    has_next = has_card(game, game.deck)
    gain_card(game, card)
    if has_next:
        game.phase = Phase.REVEAL
    else:
        carry_on(game)


@inlined
def _take_token(game: State, token: int) -> None:
    take_from_row(game, token)
    if game.stack_size > 0:
        game.phase = Phase.OFFER
    else:
        carry_on(game)
