"""More network inputs per seat: the race to finish, and how visible cards and tokens would change its lead.

The network is least accurate near the end, where one point can decide, so these inputs precompute the scores.
"""

from architects.bots.cards_needed import resources_in_hand
from architects.bots.network.features import USES, Features, Use
from architects.bots.network.inputs import BASIC_INPUTS
from architects.bots.network.rows import Rows, within
from architects.bots.network.sparse import SparseVector, put, put_one
from architects.jit.compiling import inlined, restricted
from architects.jit.structs import int64
from architects.rules.battle import conflict_left, victories_over
from architects.rules.components import (
    CARD_KINDS,
    NONE,
    RESOURCES,
    ROW,
    STAGES,
    TOKEN_KINDS,
    WONDERS,
    Card,
    Token,
)
from architects.rules.decks import left_deck, next_seat, previous_seat, right_deck
from architects.rules.holdings import greens_held, stages_built
from architects.rules.lookups import unsigned
from architects.rules.scoring import (
    BLUE_CAT_POINTS,
    BLUE_POINTS,
    CAT_POINTS,
    EDUCATION_POINTS,
    POLITICS_POINTS,
    VICTORY_POINTS,
    token_points,
)
from architects.rules.state import CENTRAL, Deck, Numbers, Phase, Player, State

_NOW, _NEXT, _LATER, _WHEN = range(4)  # When a seat takes its next card.
_NEAR = 4  # A seat that needs fewer cards than this to finish its wonder is near the end.
_FINE, _WIDE, _GAINS, _EDGE = 7, 10, 10, 2  # Clamping limits: `_EDGE` is in shields, the rest in points.
_FINES, _WIDES, _EDGES = (2 * limit + 1 for limit in (_FINE, _WIDE, _EDGE))

_rows = Rows(BASIC_INPUTS)
RACE = _rows.reserve(_WHEN, _NEAR + 1, _NEAR + 1, 3)
LAST_CARDS_IN_SIGHT = _rows.reserve(_WHEN, 4, _FINES)
# The 3 kinds of unseen card: the central deck's top, a side deck's unrevealed top, or one under a known top.
LAST_CARD_ODDS = _rows.reserve(_WHEN, 3, _FINES)
LEAD_FINISHING = _rows.reserve(_WHEN, _NEAR, _WIDES)
LEAD_IF_RIVAL_FINISHES = _rows.reserve(_WHEN, _NEAR, _WIDES)
GAIN = _rows.reserve(_WHEN, 2, _GAINS)  # The points from the best and the second-best visible card.
NEXT_STAGE = _rows.reserve(WONDERS, STAGES + 1, 4)
BATTLE = _rows.reserve(_WHEN, 4, 3, _EDGES)
TOKEN_GAIN = _rows.reserve(3, _GAINS)  # 3 cases: holds one green card, holds more, or is choosing a token.
TOKEN_IN_SIGHT = _rows.reserve(3, TOKEN_KINDS)
TOKEN_BUILDS = _rows.reserve(3, 4)
DRAWING = _rows.reserve(USES)
CHALLENGER = _rows.reserve(1)  # 1 for the seat that plays against `expert` in training, otherwise 0.

INPUTS = _rows.end


@restricted
def describe_prospects(game: State, seat: int, seat_features: list[Features], vector: SparseVector) -> None:
    mine, when = seat_features[unsigned(seat)], _when(game, seat)
    lead, lead_after_battle, lead_if_rival_finishes, rival_needs = _leads(game, seat, seat_features)
    final = lead + mine.points_to_come
    standing = int64(final >= 0) + (final > 5)
    token_gain = _describe_tokens(game, seat, mine, standing, vector)
    shield_gain = _shield_gain(game, seat, seat_features)

    best = second = last_cards = 0
    reds, builds = 0, False
    for index in range(_list_cards_in_sight(game, seat, mine.in_sight)):
        card = mine.in_sight[unsigned(index)]
        use, gain = mine.plain_uses[unsigned(card)], 0
        if use == Use.TRADES.value:
            gain = token_gain
        elif card == Card.BLUE_3:
            gain = BLUE_POINTS
        elif card == Card.BLUE_CAT:
            gain = _cat_gain(game, seat)
        elif use == Use.STARTS_BATTLE.value:
            gain, reds = lead_after_battle - lead + shield_gain, 2
        elif use >= Use.SHIELD.value:
            gain, reds = shield_gain * (conflict_left(game) == 0), max(reds, 1)
        builds |= use == Use.BUILDS.value or use == Use.GOLD_BUILDS.value
        last_cards += mine.last_cards >> card & 1
        best, second = max(best, gain), max(second, min(best, gain))
    put(vector, GAIN + 2 * when * _GAINS + min(best, _GAINS - 1), best > 0)
    put(vector, GAIN + (2 * when + 1) * _GAINS + min(second, _GAINS - 1), second > 0)

    player = game.players[unsigned(seat)]
    stage = int64(player.wonder) * (STAGES + 1) + stages_built(player)
    put_one(vector, NEXT_STAGE + 4 * stage + min(mine.short, 3))
    _describe_battle(game, seat, seat_features, (4 * when + min(conflict_left(game), 3)) * 3 + reds, vector)
    race = (when * (_NEAR + 1) + min(mine.needs, _NEAR)) * (_NEAR + 1) + min(rival_needs, _NEAR)
    put(vector, RACE + 3 * race + standing, min(mine.needs, rival_needs) < _NEAR)
    if mine.needs < _NEAR:
        put_one(vector, LEAD_FINISHING + (when * _NEAR + mine.needs) * _WIDES + within(final + best, _WIDE))
    if rival_needs < _NEAR:
        after = within(lead_if_rival_finishes + max(best, builds * mine.stage_points), _WIDE)
        put_one(vector, LEAD_IF_RIVAL_FINISHES + (when * _NEAR + rival_needs) * _WIDES + after)
    if mine.needs <= 1:
        in_sight = min(last_cards, 2) if mine.needs else 3
        put_one(vector, LAST_CARDS_IN_SIGHT + (4 * when + in_sight) * _FINES + within(final, _FINE))
        _describe_last_card_odds(game, seat, mine, 3 * when * _FINES + within(final, _FINE), vector)
    if seat == game.seat and game.phase == Phase.DRAW:
        central = game.decks[CENTRAL]
        for card in range(CARD_KINDS):
            put(vector, DRAWING + mine.uses[unsigned(card)], 2 * central.below[card] / central.cards_left)


@inlined
def _when(game: State, seat: int) -> int:
    if seat != game.seat:
        return _NEXT if seat == next_seat(game, game.seat) else _LATER
    has_taken = game.phase == Phase.ACT or game.phase == Phase.TOKEN
    return _LATER if has_taken and game.picks == 0 else _NOW


@inlined
def _leads(game: State, seat: int, seat_features: list[Features]) -> tuple[int, int, int, int]:
    """Returns (lead now, lead after a battle, lead if the nearest rival finishes, cards that rival needs)."""
    best = best_after_battle = finisher = 0
    needs = 99
    due = conflict_left(game) == 0
    for rival in range(game.seats):
        if rival != seat:
            theirs = seat_features[unsigned(rival)]
            points = theirs.points + due * theirs.battle_points
            best = max(best, points)
            best_after_battle = max(best_after_battle, theirs.points + theirs.battle_points)
            if theirs.needs <= needs:
                finisher = max(finisher * (theirs.needs == needs), points + theirs.points_to_come)
                needs = theirs.needs
    mine = seat_features[unsigned(seat)]
    points = mine.points + due * mine.battle_points
    after_battle = mine.points + mine.battle_points - best_after_battle
    return points - best, after_battle, points - max(best, finisher), needs


@inlined
def _list_cards_in_sight(game: State, seat: int, cards: Numbers) -> int:
    """Write the visible cards that the seat could take next into `cards`, and return how many."""
    count, moving = 0, seat == game.seat
    if moving and game.phase == Phase.KEEP:
        for card in range(CARD_KINDS):
            cards[unsigned(count)] = card
            count += game.browsed[card] > 0
    elif moving and game.phase == Phase.ALEXANDRIA:
        for deck in range(game.seats):
            cards[unsigned(count)] = game.decks[unsigned(deck)].top
            count += cards[unsigned(count)] != NONE
    elif not (moving and game.phase == Phase.DRAW):
        for deck in (int64(left_deck(game, seat)), int64(right_deck(game, seat)), int64(CENTRAL)):
            cards[unsigned(count)] = game.decks[unsigned(deck)].top
            count += (cards[unsigned(count)] != NONE) & (
                (deck != CENTRAL) | (game.cat == seat) | game.seen_by >> seat & 1
            )
    return count


@inlined
def _cat_gain(game: State, seat: int) -> int:
    """The points that a cat card would add to the seat's lead. With two seats, the rival may lose the cat."""
    cats = 0 if game.cat == seat else 1 + (game.seats == 2 and game.cat != NONE)
    return (
        BLUE_CAT_POINTS
        + POLITICS_POINTS * game.players[unsigned(seat)].tokens[Token.POLITICS]
        + CAT_POINTS * cats
    )


@inlined
def _shield_gain(game: State, seat: int, seat_features: list[Features]) -> int:
    """The points that one more shield would add to the seat's lead in a battle."""
    mine, left = seat_features[unsigned(seat)].shields, seat_features[unsigned(next_seat(game, seat))].shields
    victories = victories_over(game, mine + 1, left) - seat_features[unsigned(seat)].spoils
    if game.seats == 2:
        victories += victories_over(game, left, mine) - victories_over(game, left, mine + 1)
    else:
        victories += victories_over(
            game, mine + 1, seat_features[unsigned(previous_seat(game, seat))].shields
        )
    return VICTORY_POINTS * victories


@inlined
def _describe_battle(
    game: State, seat: int, seat_features: list[Features], situation: int, vector: SparseVector
) -> None:
    for side in range(1 if game.seats == 2 else 2):
        rival = previous_seat(game, seat) if side else next_seat(game, seat)
        edge = seat_features[unsigned(seat)].shields - seat_features[unsigned(rival)].shields
        put_one(vector, BATTLE + situation * _EDGES + within(edge, _EDGE))


@inlined
def _describe_tokens(game: State, seat: int, features: Features, standing: int, vector: SparseVector) -> int:
    """Add inputs for the face-up tokens, if the seat may soon take one. Returns the best token's points."""
    player = game.players[unsigned(seat)]
    choosing = seat == game.seat and game.phase == Phase.TOKEN
    if not choosing and greens_held(player) == 0:
        for _ in range(ROW + 2):
            put(vector, TOKEN_GAIN, 0)
        return 0
    nearness, best, builds = 2 if choosing else min(greens_held(player), 2) - 1, 0, False
    for place in range(ROW):
        token = game.row[place]
        put(vector, TOKEN_IN_SIGHT + nearness * TOKEN_KINDS + token, token != NONE)
        if token == Token.ECONOMY or token == Token.ENGINEERING:
            player.tokens[token] += 1
            different, same = resources_in_hand(player)
            player.tokens[token] -= 1
            builds |= different >= features.different + features.short_different
            builds |= same >= features.same + features.short_same
        elif token != NONE:
            best = max(best, _token_gain(player, int64(token)))
    best += EDUCATION_POINTS * player.tokens[Token.EDUCATION]
    put_one(vector, TOKEN_GAIN + nearness * _GAINS + min(best, _GAINS - 1))
    put(vector, TOKEN_BUILDS + 4 * nearness + (standing if stages_built(player) == STAGES - 1 else 3), builds)
    return best


@inlined
def _token_gain(player: Player, token: int) -> int:
    player.tokens[token] += 1
    after = token_points(player, token)
    player.tokens[token] -= 1
    return after - token_points(player, token)


@inlined
def _describe_last_card_odds(
    game: State, seat: int, features: Features, row: int, vector: SparseVector
) -> None:
    """For each deck in reach, add an input for the odds that its next unseen card would finish the wonder."""
    for place in (int64(left_deck(game, seat)), int64(right_deck(game, seat)), int64(CENTRAL)):
        deck = game.decks[unsigned(place)]
        kind = 2 if deck.top != NONE else int64(place != CENTRAL)
        put(vector, LAST_CARD_ODDS + row + kind * _FINES, 2 * _odds(deck, features.last_cards))


@inlined
def _odds(deck: Deck, cards: int) -> float:
    count = 0
    for card in range(RESOURCES):
        count += deck.below[card] * (cards >> card & 1)
    return count / max(deck.cards_left - (deck.top != NONE), 1)
