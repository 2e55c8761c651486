"""Per-seat features that feed the network's inputs: points, cards needed, and what each card would do."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from architects.bots.cards_needed import cards_short_of, resources_in_hand
from architects.bots.network.finishing_inputs import cards_needed, last_cards
from architects.jit.compiling import inlined, restricted
from architects.jit.memcpy import memcpy
from architects.jit.simd import is_same
from architects.jit.structs import Int16, Int64, int64
from architects.rules.battle import conflict_left, flips, shields, spoils
from architects.rules.components import (
    CARD_KINDS,
    FIRST_GREEN,
    GREENS,
    GREYS,
    NONE,
    PICK_TOKEN,
    STAGE_COST,
    STAGE_POINTS,
    STAGE_WANTS_SAME,
    STAGES,
    TOKEN_KINDS,
    Card,
    Switch,
    Token,
)
from architects.rules.holdings import greens_held, has_finished, open_stages, stage_points, stages_built
from architects.rules.lookups import unsigned
from architects.rules.scoring import (
    DECOR_FINISHED_POINTS,
    DECOR_POINTS,
    STRATEGY_POINTS,
    VICTORY_POINTS,
    score,
)
from architects.rules.state import Numbers, Player, State


class Use(IntEnum):
    """What a card would do for a seat."""

    SPARE = 0
    FOR_LATER = 1
    HELPS = 2
    BUILDS = 3
    FINISHES = 4
    GOLD_HELPS = 5
    GOLD_BUILDS = 6
    GOLD_FINISHES = 7
    FIRST_GREEN = 8
    SECOND_GREEN = 9
    TRADES = 10
    BLUE = 11
    WINS_CAT = 12
    HAS_CAT = 13
    SHIELD = 14
    ONE_HORN = 15
    TWO_HORNS = 16
    STARTS_BATTLE = 17


WITH_PICK = len(Use)  # An offset added to a `Use` when the card would also give an extra pick.
USES = 2 * WITH_PICK
# Unseen cards are counted in these groups of `Use` values. The counts share one integer, a byte per group.
_GROUPED = (
    range(Use.HELPS, Use.FIRST_GREEN),
    range(Use.FIRST_GREEN, Use.BLUE),
    range(Use.TRADES, Use.BLUE),
    range(Use.BLUE, Use.SHIELD),
    range(Use.SHIELD, WITH_PICK),
)
GROUPS = len(_GROUPED) + 1
_PACKED_COUNTS = np.array(
    [
        sum((use % WITH_PICK in group) << 8 * place for place, group in enumerate(_GROUPED))
        + ((use >= WITH_PICK) << 8 * len(_GROUPED))
        for use in range(USES)
    ]
)
_OUT_OF_REACH = 9
_WONDER_POINTS = STAGE_POINTS.sum(axis=1)


class Features:
    uses: Annotated[list[Int64], CARD_KINDS]
    plain_uses: Annotated[list[Int64], CARD_KINDS]  # The same, without `WITH_PICK`.
    groups: Annotated[list[Int64], CARD_KINDS]  # What a card of each kind adds to the groups' counts.
    tokens: Int64  # A bitmask of the progress tokens held.
    in_sight: Annotated[list[Int64], CARD_KINDS + 1]  # A buffer for the cards that the seat could take.
    points: Int64
    points_to_come: Int64  # Further points from finishing the wonder.
    stage_points: Int64  # The points of the open stage that is closest to being paid for.
    shields: Int64
    spoils: Int64  # The victory tokens that the seat would win in a battle now.
    battle_points: Int64  # The points that `spoils` would score.
    different: Int64  # How many different resources the seat can pay with. `same` counts identical ones.
    same: Int64
    short_different: Int64  # Cards missing for an open "different" stage. `short_same` is for a "same" stage.
    short_same: Int64
    short: Int64  # The lesser of `short_different` and `short_same`.
    to_finish: Int64  # Cards needed for the whole wonder, if every resource held can be used.
    needs: Int64  # Cards needed to finish: exact with up to two stages left, otherwise `to_finish`.
    last_cards: Int64  # A bitmask of the cards that would finish the wonder.
    # What the features were last extracted from.
    occasion: Int64
    player: Annotated[list[Player], 1]
    has_cat: bool
    is_filled: Int16  # 16 bits, so that the struct's size is a multiple of 8.


@restricted
def extract_features(game: State, seat: int, features: Features) -> None:
    player = game.players[unsigned(seat)]
    has_cat = game.cat == seat
    if not (features.is_filled and features.has_cat == has_cat and is_same(features.player[0], player)):
        _holdings_features(game, seat, features)
    features.spoils = spoils(game, seat)
    features.battle_points = features.spoils * (
        VICTORY_POINTS + STRATEGY_POINTS * player.tokens[Token.STRATEGY]
    )
    occasion = _occasion(game, seat, features.tokens)
    if occasion != features.occasion:
        features.occasion = occasion
        _card_uses(game, seat, features)


@inlined
def _occasion(game: State, seat: int, tokens: int) -> int:
    """All that `_card_uses` reads besides the seat's holdings, as one number."""
    used = 0
    if seat == game.seat and tokens:
        for token in range(TOKEN_KINDS):
            used |= int64(game.used[token]) << token
    return (used * 2 + game.switches[Switch.ONE_FLIP_PER_CARD]) * 8 + conflict_left(game)


@restricted
def _card_uses(game: State, seat: int, features: Features) -> None:
    player = game.players[unsigned(seat)]
    _red_card_uses(game, features.plain_uses)
    for card in range(CARD_KINDS):
        token = PICK_TOKEN[card]
        ready = token != NONE and player.tokens[token] > game.used[token] * (seat == game.seat)
        use = features.plain_uses[card] + WITH_PICK * ready
        features.uses[card], features.groups[card] = use, _PACKED_COUNTS[unsigned(use)]


@restricted
def _holdings_features(game: State, seat: int, features: Features) -> None:
    """The features that follow from what the seat holds. In a search they seldom change."""
    player = game.players[unsigned(seat)]
    memcpy(features.player, player)
    features.is_filled, features.has_cat, features.occasion = True, game.cat == seat, NONE
    tokens = 0
    for token in range(TOKEN_KINDS):
        tokens |= int64(player.tokens[token] > 0) << token
    features.tokens = tokens
    features.points = score(game, seat)
    features.shields = shields(player)
    _resource_features(player, features)
    _finishing_features(player, features)
    _green_and_blue_uses(player, features)


@inlined
def _resource_features(player: Player, features: Features) -> None:
    different, same = resources_in_hand(player)
    short_different = short_same = _OUT_OF_REACH
    cost = features.stage_points = 0
    for stage in range(STAGES):
        cost += STAGE_COST[stage] * (1 - (player.built >> stage & 1))
        short = cards_short_of(stage, different, same) if open_stages(player) >> stage & 1 else _OUT_OF_REACH
        if short < min(short_different, short_same):
            features.stage_points = STAGE_POINTS[player.wonder, stage]
        if STAGE_WANTS_SAME[stage]:
            short_same = min(short_same, short)
        else:
            short_different = min(short_different, short)
    short = min(short_different, short_same) if cost else 0
    most = held = 0
    for card in range(GREYS):
        most = max(most, player.cards[card])
        held += player.cards[card]
    features.different, features.same, features.short = different, same, short
    features.short_different, features.short_same = short_different, short_same
    features.to_finish = max(short, cost - held - player.cards[Card.GOLD])

    nearness = (short <= 1) * (1 + (stages_built(player) >= STAGES - 1))
    any_will_do = player.tokens[Token.ENGINEERING] > 0
    for card in range(GREYS):
        is_new, is_most = any_will_do | (player.cards[card] == 0), any_will_do | (player.cards[card] == most)
        helps = is_new & (short_different == short) | is_most & (short_same == short)
        features.plain_uses[card] = (
            Use.HELPS.value + nearness if helps else Use.SPARE.value + (is_new | is_most)
        )
    if player.tokens[Token.ECONOMY] and player.cards[Card.GOLD] == 0 and short == 2:
        nearness = 1 + (stages_built(player) >= STAGES - 1)
    features.plain_uses[Card.GOLD] = Use.GOLD_HELPS.value + nearness


@inlined
def _finishing_features(player: Player, features: Features) -> None:
    decor = (DECOR_FINISHED_POINTS - DECOR_POINTS) * player.tokens[Token.DECOR] * (not has_finished(player))
    features.points_to_come = _WONDER_POINTS[player.wonder] - stage_points(player) + decor
    features.needs, features.last_cards = features.to_finish, 0
    if stages_built(player) >= STAGES - 2:
        features.needs = cards_needed(player)
        if features.needs == 1:
            features.last_cards = last_cards(player)


@inlined
def _green_and_blue_uses(player: Player, features: Features) -> None:
    uses, greens = features.plain_uses, min(greens_held(player), 2)
    for card in range(FIRST_GREEN, FIRST_GREEN + GREENS):
        uses[card] = Use.TRADES.value if player.cards[card] else Use.FIRST_GREEN.value + greens
    uses[Card.BLUE_3] = Use.BLUE.value
    uses[Card.BLUE_CAT] = Use.WINS_CAT.value + features.has_cat


@inlined
def _red_card_uses(game: State, uses: Numbers) -> None:
    for card in range(Card.SHIELD.value, CARD_KINDS):
        horns = flips(game, card)
        starts_battle = 0 < conflict_left(game) <= horns
        uses[card] = Use.STARTS_BATTLE.value if starts_battle else Use.SHIELD.value + horns
