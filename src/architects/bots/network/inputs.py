"""The network's basic inputs: a sparse vector for the board, and one from each seat's perspective.

Each input has a fixed row in the weight matrix, so a change here would invalidate all trained weights. Add
new inputs to `lead_inputs.py` instead.
"""

import numpy as np

from architects.bots.cards_needed import WONDER_COST
from architects.bots.network.features import GROUPS, USES, Features
from architects.bots.network.rows import Rows, clamped, within
from architects.bots.network.sparse import LARGEST, ONE, SparseVector, put, put_one, put_whole
from architects.jit.bits import lowest_bit
from architects.jit.compiling import inlined, restricted
from architects.jit.structs import int64
from architects.rules.battle import conflict_left, horned_shields
from architects.rules.components import (
    CARD_KINDS,
    HORNS,
    MAX_SEATS,
    NONE,
    ROW,
    STAGES,
    SWITCHES,
    TOKEN_COPIES,
    TOKEN_KINDS,
    WONDERS,
    Card,
    Token,
)
from architects.rules.decks import left_deck, next_seat, previous_seat, right_deck
from architects.rules.holdings import (
    FINISHED,
    greens_held,
    stages_built,
    tokens_held,
)
from architects.rules.lookups import deck_at, unsigned
from architects.rules.scoring import VICTORY_POINTS
from architects.rules.state import CENTRAL, Deck, Phase, State

_FAR = WONDER_COST + 1  # One input for each count of cards still needed to finish a wonder, 0 included.
_FULL_STACK = int(TOKEN_COPIES.sum()) - ROW
# Clamping limits for a lead: `_LEAD` and `_CLOSE` are in points, `_EDGE` is in shields.
_LEAD, _CLOSE, _EDGE = 20, 10, 4
_FACE_DOWN, _EMPTY, _TOPS = USES, USES + 1, USES + 2
_WHEN = 3  # A seat moves now, next or later.
_THIN = 8  # A deck with fewer cards is thin.
_PERIODS = 3  # The endgame, the middle game and the opening.

# By the number of unseen cards in a deck: the input that one of them makes, with 8 more binary places.
_SHARES = 2 * ONE * 256 // np.maximum(np.arange(128), 1)
_MOST_LEAD = 4 * LARGEST  # Leads are inputs in units of 4 or 8 points.

_rows = Rows()
SEATS = _rows.reserve(MAX_SEATS + 1)
SWITCH = _rows.reserve(SWITCHES)
TO_END = _rows.reserve(_FAR)
PEACE = _rows.reserve(MAX_SEATS)
OFFERED = _rows.reserve(TOKEN_KINDS)
CULTURES_STACKED = _rows.reserve(1)
STACK = _rows.reserve(1)
CENTRAL_SHARE = _rows.reserve(3)

WONDER = _rows.reserve(WONDERS, FINISHED + 1)
TO_FINISH = _rows.reserve(_FAR)
SHORT = _rows.reserve(STAGES + 1, STAGES)
HAND = _rows.reserve(6, 6, 3)
GREEN = _rows.reserve(4, _PERIODS)
TOKEN = _rows.reserve(_PERIODS, TOKEN_KINDS)
BOTH_CULTURES = _rows.reserve(1)
CULTURE_OFFERED = _rows.reserve(1)
OFFER_POINTS = _rows.reserve(3)
ORDER = _rows.reserve(MAX_SEATS)
CAT = _rows.reserve(2, 2, _WHEN)
LEAD = _rows.reserve(2 * _LEAD + 1)
LEAD_BY_END = _rows.reserve(_FAR)
ABOVE_MEAN = _rows.reserve(_PERIODS)
LEAD_AFTER_BATTLE = _rows.reserve(MAX_SEATS)
LEAD_ON_FINISHING = _rows.reserve(4, 2 * _CLOSE + 1)
EDGE = _rows.reserve(2, 2 * _EDGE + 1)
LASTING_EDGE = _rows.reserve(2 * _EDGE + 1)
SHIELDS = _rows.reserve(7)
SPOILS = _rows.reserve(5, 4)
TOP = _rows.reserve(_WHEN, 4, _TOPS)  # 4: the left, right, unseen central and seen central top card.
NEIGHBOUR_TOP = _rows.reserve(2, _TOPS)
UNSEEN = _rows.reserve(3, 2, GROUPS)
THIN_DECK = _rows.reserve(3)
PHASE = _rows.reserve(len(Phase))
PICKS = _rows.reserve(3)
USED = _rows.reserve(TOKEN_KINDS)
ON_SHOW = _rows.reserve(USES)
BROWSING = _rows.reserve(2)

BASIC_INPUTS = _rows.end


@restricted
def describe_board(game: State, to_end: int, vector: SparseVector) -> None:
    vector.length = 0
    put_one(vector, SEATS + game.seats)
    put_one(vector, TO_END + to_end)
    put_one(vector, PEACE + conflict_left(game))
    for switch in range(SWITCHES):
        put(vector, SWITCH + switch, game.switches[switch])
    for place in range(ROW):
        put(vector, OFFERED + game.row[place], game.row[place] != NONE)
    put(vector, CULTURES_STACKED, game.stack[Token.CULTURE] * 4 / max(game.stack_size, 2))
    put(vector, STACK, 1 - game.stack_size / _FULL_STACK)
    central = game.decks[CENTRAL]
    share = 4 / max(central.cards_left, 4)
    put(vector, CENTRAL_SHARE, share * central.below[Card.GOLD])
    put(vector, CENTRAL_SHARE + 1, share * central.below[Card.BLUE_CAT])
    horns = 0
    for card in range(CARD_KINDS):
        horns += HORNS[card] * central.below[card]
    put(vector, CENTRAL_SHARE + 2, share * horns)


@restricted
def describe_seat(
    game: State, seat: int, seat_features: list[Features], to_end: int, vector: SparseVector
) -> None:
    """Start a seat's vector with the inputs that every position has."""
    vector.length = 0
    mine = seat_features[unsigned(seat)]
    order = seat - int64(game.seat) + game.seats * (seat < game.seat)
    when, period = min(order, _WHEN - 1), _period(to_end)
    seen = int64(game.seen_by) >> seat & 1
    put_one(vector, ORDER + order)
    put_one(vector, CAT + (2 * (game.cat == seat) + seen) * _WHEN + when)
    _describe_holdings(game, seat, mine, period, vector)
    _describe_lead(game, seat, seat_features, to_end, period, vector)
    _describe_army(game, seat, seat_features, vector)
    left, right = deck_at(game, left_deck(game, seat)), deck_at(game, right_deck(game, seat))
    tops = TOP + 4 * when * _TOPS
    _describe_deck(left, tops, 0, mine, vector)
    _describe_deck(right, tops + _TOPS, 1, mine, vector)
    _describe_deck(game.decks[CENTRAL], tops + (2 + seen) * _TOPS, 2, mine, vector)
    put_one(vector, NEIGHBOUR_TOP + _top_use(left, seat_features[unsigned(next_seat(game, seat))]))
    put_one(
        vector, NEIGHBOUR_TOP + _TOPS + _top_use(right, seat_features[unsigned(previous_seat(game, seat))])
    )


@restricted
def describe_occasional(
    game: State, seat: int, seat_features: list[Features], to_end: int, vector: SparseVector
) -> None:
    """End a seat's vector with the inputs that come and go, since each moves all that follow it."""
    mine = seat_features[unsigned(seat)]
    _describe_tokens(game, seat, mine, _period(to_end), vector)
    for side, deck in enumerate(
        (int64(left_deck(game, seat)), int64(right_deck(game, seat)), int64(CENTRAL))
    ):
        if deck_at(game, deck).cards_left < _THIN:
            put(vector, THIN_DECK + side, (_THIN - deck_at(game, deck).cards_left) / _THIN)
    if seat == game.seat and game.phase != Phase.PICK:
        _describe_turn(game, mine, vector)


@inlined
def _period(to_end: int) -> int:
    return int64(to_end > 3) + (to_end > 8)


@inlined
def _describe_holdings(game: State, seat: int, features: Features, period: int, vector: SparseVector) -> None:
    player = game.players[unsigned(seat)]
    put_one(vector, WONDER + int64(player.wonder) * (FINISHED + 1) + player.built)
    put_one(vector, TO_FINISH + features.to_finish)
    put_one(vector, SHORT + stages_built(player) * STAGES + features.short)
    hand = 6 * min(features.different, 5) + min(features.same, 5)
    put_one(vector, HAND + 3 * hand + min(player.cards[Card.GOLD], 2))
    put_one(vector, GREEN + min(greens_held(player), 3) * _PERIODS + period)


@inlined
def _describe_tokens(game: State, seat: int, features: Features, period: int, vector: SparseVector) -> None:
    player, held = game.players[unsigned(seat)], features.tokens
    while held:
        put_one(vector, TOKEN + period * TOKEN_KINDS + lowest_bit(held))
        held &= held - 1
    if player.tokens[Token.CULTURE] == 2:
        put_one(vector, BOTH_CULTURES)
    # Inputs for the face-up tokens whose points depend on what this seat holds.
    for place in range(ROW):
        token = game.row[place]
        if token == Token.CULTURE:
            put(vector, CULTURE_OFFERED, player.tokens[token])
        elif token == Token.POLITICS:
            put(vector, OFFER_POINTS, player.cards[Card.BLUE_CAT] / 3)
        elif token == Token.STRATEGY:
            put(vector, OFFER_POINTS + 1, min(player.victories / 3, LARGEST))
        elif token == Token.EDUCATION:
            put(vector, OFFER_POINTS + 2, tokens_held(player) / 2)


@inlined
def _describe_lead(
    game: State, seat: int, seat_features: list[Features], to_end: int, period: int, vector: SparseVector
) -> None:
    """Add inputs for the seat's lead over its best rival: now, after a battle, and if the seat finishes."""
    mine = seat_features[unsigned(seat)]
    best = best_after_battle = total = 0
    for rival in range(game.seats):
        if rival != seat:
            theirs = seat_features[unsigned(rival)]
            best = max(best, theirs.points)
            best_after_battle = max(best_after_battle, theirs.points + VICTORY_POINTS * theirs.spoils)
            total += theirs.points
    lead = mine.points - best
    lead_after_battle = mine.points + VICTORY_POINTS * mine.spoils - best_after_battle
    put_one(vector, LEAD + within(lead, _LEAD))
    put(vector, LEAD_BY_END + to_end, clamped(lead, 2 * _MOST_LEAD) / 8)
    put(vector, ABOVE_MEAN + period, clamped(mine.points - total / (game.seats - 1), 2 * _MOST_LEAD) / 8)
    put(vector, LEAD_AFTER_BATTLE + conflict_left(game), clamped(lead_after_battle - lead, _MOST_LEAD) / 4)
    final = within(mine.points_to_come + (lead if conflict_left(game) else lead_after_battle), _CLOSE)
    near = mine.to_finish <= 4
    put(vector, LEAD_ON_FINISHING + near * (min(mine.to_finish, 3) * (2 * _CLOSE + 1) + final), near)


@inlined
def _describe_army(game: State, seat: int, seat_features: list[Features], vector: SparseVector) -> None:
    mine = seat_features[unsigned(seat)]
    put_one(vector, SHIELDS + min(mine.shields, 6))
    put_one(vector, SPOILS + 4 * mine.spoils + min(conflict_left(game), 3))
    for side in range(1 if game.seats == 2 else 2):
        rival = previous_seat(game, seat) if side else next_seat(game, seat)
        edge = mine.shields - seat_features[unsigned(rival)].shields
        put_one(vector, EDGE + side * (2 * _EDGE + 1) + within(edge, _EDGE))
        lasting = (
            edge
            - horned_shields(game.players[unsigned(seat)])
            + horned_shields(game.players[unsigned(rival)])
        )
        put_one(vector, LASTING_EDGE + within(lasting, _EDGE))


@inlined
def _top_use(deck: Deck, features: Features) -> int:
    if deck.top != NONE:
        return features.uses[unsigned(deck.top)]
    return _FACE_DOWN if deck.cards_left else _EMPTY


@inlined
def _describe_deck(deck: Deck, tops: int, side: int, features: Features, vector: SparseVector) -> None:
    """Add the top card, and the odds that the next unseen card is a useful resource, a green card, etc."""
    counts = 0
    for card in range(CARD_KINDS):
        counts += deck.below[card] * features.groups[card]
    face_up = deck.top != NONE
    share = _SHARES[unsigned(int64(deck.cards_left) - face_up)]
    put_one(vector, tops + _top_use(deck, features))
    for group in range(GROUPS):
        put_whole(
            vector, UNSEEN + (2 * side + face_up) * GROUPS + group, share * (counts >> 8 * group & 255) >> 8
        )


@inlined
def _describe_turn(game: State, features: Features, vector: SparseVector) -> None:
    """Add inputs for a turn in progress: phase, extra picks, used tokens, and the cards an effect offers."""
    put_one(vector, PHASE + game.phase)
    put_one(vector, PICKS + min(game.picks + game.right_deck_owed, 2))
    for token in range(TOKEN_KINDS):
        if game.used[token]:
            put_one(vector, USED + token)
    if game.phase == Phase.ALEXANDRIA:
        for deck in range(game.seats):
            if game.decks[deck].top != NONE:
                put_one(vector, ON_SHOW + features.uses[game.decks[deck].top])
    elif game.phase == Phase.KEEP or game.phase == Phase.LEAF:
        put_one(vector, BROWSING + (game.deck == left_deck(game, game.seat)))
        for card in range(CARD_KINDS):
            if game.browsed[card]:
                put_one(vector, ON_SHOW + features.uses[card])
