"""`normal`: a sound club player. It weighs each card, what it leaves behind, and how the game would end."""

from architects.bots.distances import cards_short, cards_to_end, cards_to_finish
from architects.bots.heuristics.card_values import AVERAGE_CARD, LONGEST, card_worth, token_worth
from architects.bots.lookahead import hurry, needs_face_down_card
from architects.bots.scratch import Desk
from architects.jit.compiling import compiled
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import wide
from architects.rules.actions import (
    BROWSE_LEFT,
    BUILD,
    KEEP,
    NEEDS_ECONOMY,
    NEEDS_ENGINEERING,
    PASS,
    PAYMENT_CARDS,
    PAYMENT_STAGE,
    TAKE_STACK,
    TAKE_TOKEN,
    TRADE_PAIR,
    TRADE_SET,
)
from architects.rules.components import CARD_KINDS, NONE, STAGE_EFFECT, STAGE_POINTS, TOKEN_KINDS, Card
from architects.rules.dealer import Dealer, roll
from architects.rules.decks import deck_taken, left_deck, next_seat, previous_seat, right_deck
from architects.rules.holdings import has_finished, stages_built
from architects.rules.scoring import win_share, winners
from architects.rules.state import CENTRAL, Phase, State
from architects.rules.steps import step

_GAME = 100.0  # Winning or losing on the spot, in points.
_FIRST = 10.0  # Builds and trades come before extra picks, which may then profit from them.


@woven
def choose_normal(desk: Desk, count: int, dice: Dealer) -> int:
    game = desk.known[0]
    ahead = cards_to_end(game) / LONGEST
    best, best_worth = 0, -2 * _GAME
    for index in range(count):
        move = wide(desk.moves[index])
        worth = _move_worth(desk, move, ahead) + roll(dice, 100) / 10_000
        if _end_is_near(game):
            worth += _GAME * _ending(desk, move)
        if worth > best_worth:
            best, best_worth = index, worth
    return desk.moves[best]


@compiled
def _move_worth(desk: Desk, move: int, ahead: float) -> float:
    game = desk.known[0]
    seat = wide(game.seat)
    if move < BROWSE_LEFT:
        return _take_worth(game, deck_taken(game, move), ahead)
    if move < KEEP:
        deck = left_deck(game, seat) if move == BROWSE_LEFT else right_deck(game, seat)
        return max(_take_worth(game, deck, ahead), AVERAGE_CARD) + min(game.decks[deck].cards_left, 5)
    if move < TRADE_PAIR:
        return card_worth(game, seat, move - KEEP, ahead)
    if move <= TRADE_SET:
        return _FIRST + (move != TRADE_SET)  # A pair costs a card less.
    if move < TAKE_STACK:
        return token_worth(game, seat, move - TAKE_TOKEN, ahead)
    if move == TAKE_STACK:
        total = 0.0
        for token in range(TOKEN_KINDS):
            total += game.stack[token] * token_worth(game, seat, token, ahead)
        return total / game.stack_size
    return 0.0 if move == PASS else _build_worth(desk, move)


@compiled
def _take_worth(game: State, deck: int, ahead: float) -> float:
    """The card itself, and keeping it from the neighbour who shares that deck."""
    seat, card = wide(game.seat), wide(game.decks[deck].top)
    if card == NONE:
        total = 0.0
        for unseen in range(CARD_KINDS):
            total += game.decks[deck].below[unseen] * card_worth(game, seat, unseen, ahead)
        return total / game.decks[deck].cards_left
    worth = card_worth(game, seat, card, ahead)
    if deck == CENTRAL:
        return worth
    rival = previous_seat(game, seat) if deck == right_deck(game, seat) else next_seat(game, seat)
    return worth + 0.6 * (card_worth(game, rival, card, ahead) - AVERAGE_CARD) / (game.seats - 1)


@compiled
def _build_worth(desk: Desk, move: int) -> float:
    """Prefer a stage with an effect, and the payment that leaves the best hand."""
    game, payment = desk.known[0], move - BUILD
    wonder, stage = game.players[game.seat].wonder, PAYMENT_STAGE[payment]
    copy_state(desk.trial, game)
    step(desk.trial[0], move)
    worth = _FIRST + 0.2 * STAGE_POINTS[wonder, stage] + STAGE_EFFECT[wonder, stage]
    worth += NEEDS_ECONOMY[payment] + 0.1 * NEEDS_ENGINEERING[payment]
    worth -= 0.5 * PAYMENT_CARDS[payment, Card.GOLD]
    return worth - 0.6 * cards_short(desk.trial[0].players[game.seat])  # type: ignore[no-any-return]


@compiled
def _end_is_near(game: State) -> bool:
    cards_left = wide(game.decks[CENTRAL].cards_left)
    for deck in range(game.seats):
        cards_left += game.decks[deck].cards_left
    player = game.players[game.seat]
    return stages_built(player) >= 4 or cards_to_finish(player) <= 4 or cards_left <= 3


@woven
def _ending(desk: Desk, move: int) -> float:
    """1 if the move wins the game in this turn, -1 if it loses it, and the odds for a blind draw."""
    game = desk.known[0]
    central = game.decks[CENTRAL]
    if move >= BROWSE_LEFT or deck_taken(game, move) != CENTRAL or central.top != NONE:
        return _ending_with(desk, move, wide(NONE))
    total = 0.0
    for card in range(CARD_KINDS):
        if central.below[card]:
            total += central.below[card] * _ending_with(desk, move, card)
    return total / central.cards_left


@compiled
def _ending_with(desk: Desk, move: int, drawn: int) -> float:
    """Play out the turn with the plainest moves, as far as it needs no further card."""
    seat, turn = wide(desk.known[0].seat), desk.known[0].turn
    copy_state(desk.trial, desk.known[0])
    game, moves = desk.trial[0], desk.trial_moves
    step(game, move)
    if drawn != NONE:
        step(game, drawn)
    while True:
        count = hurry(game, moves)
        if count == 0 or game.turn != turn:
            break
        plainest = wide(PASS if moves[count - 1] == PASS else moves[0])
        if needs_face_down_card(game, plainest):
            break
        step(game, plainest)
    if game.phase != Phase.OVER and not has_finished(game.players[seat]):
        return 0.0
    share = win_share(winners(game), seat)
    return share if share else -1.0
