"""Self-play: the network plays itself, and each position becomes a training example.

An example's target is a TD(λ) return with reduced variance. At a choice the target is the best move's value,
so an exploratory move does not bias earlier positions. At a random draw, the luck of the draw is subtracted.
Luck matters most in close endings, so there it is computed by evaluating every possible card. Elsewhere that
would be too slow, so `card_luck.py` estimates the luck.
"""

from typing import Annotated

from architects.bots.lookahead import count_moves
from architects.bots.network.layers import weigh
from architects.bots.network.weights import Network
from architects.bots.search.evaluation import Evaluator, copy_chances, evaluate
from architects.bots.search.expectimax import EXPERT_NODES, search
from architects.bots.search.workspace import Workspace
from architects.coach.review.luck import add_luck
from architects.jit.compiling import compiled, inlined, inlined_early
from architects.jit.memcpy import memcpy
from architects.jit.structs import Floats, Int16, Int64, int64, struct_type
from architects.lab.training.card_luck import note_surprise
from architects.lab.training.examples import Example
from architects.rules.actions import ACTIONS
from architects.rules.cat import has_seen, keep_secret_from
from architects.rules.chance import deal, is_chance
from architects.rules.components import MAX_SEATS, NONE, SWITCHES
from architects.rules.dealer import Dealer, roll
from architects.rules.setup import deal_wonders, set_up
from architects.rules.state import CENTRAL, Phase, State
from architects.rules.steps import step

_EXPLORE_ONE_IN = 16
# In one game in this many, one seat makes half its moves at random, so the network also sees lopsided games.
_WEAK_SEAT_ONE_IN = 6
# An ending is close if a seat is within 2 cards of finishing, and no seat's winning chance exceeds 0.95.
_ENDING, _DECIDED = 2, 0.95


class SelfPlay:
    dealer: Dealer
    games: Annotated[list[State], 1]
    moves: Annotated[list[Int16], ACTIONS]
    wonders: Annotated[list[Int64], MAX_SEATS]
    switches: Annotated[list[Int64], SWITCHES]


SELF_PLAY = struct_type(SelfPlay)
LONGEST_GAME = 2000  # An upper bound on a game's examples: each card or token adds only a few.


@compiled
def play_game(
    seats: int,
    selfplays: list[SelfPlay],
    evaluators: list[Evaluator],
    network: Network,
    examples: list[Example],
    expert: Workspace | None,
) -> int:
    """Play one game, write its examples from the start of `examples`, and return how many.

    `set_targets` fills in their targets later. If `expert` is a workspace, the `expert` bot plays every seat
    except one, the "challenger", which the network in training plays.
    """
    selfplay, evaluator = selfplays[0], evaluators[0]
    _set_up_game(seats, selfplay)
    game, length = selfplay.games[0], 0
    weak_seat = roll(selfplay.dealer, seats * _WEAK_SEAT_ONE_IN)
    if expert is not None:
        weak_seat = NONE
        evaluator.activations.challengers = 1 << roll(selfplay.dealer, seats)
    while game.phase != Phase.OVER:
        count = 0 if is_chance(game) else count_moves(game, selfplay.moves)
        action = int64(selfplay.moves[0] if count else deal(game, selfplay.dealer))
        if count != 1 and not (game.phase == Phase.DRAW and has_seen(game, game.seat)):
            example = examples[length]
            length += 1
            _start_example(game, count > 0, evaluator, network, example)
            if count:
                if expert is not None:  # noqa: SIM102 (Numba drops the branch only when the test stands alone.)
                    if not example.challengers >> game.seat & 1:
                        selfplay.moves[0], count = search(selfplay.games[:], int64(EXPERT_NODES), expert), 1
                action = _best_move(count, selfplay, evaluator, network, example.target)
                if roll(selfplay.dealer, 2 if game.seat == weak_seat else _EXPLORE_ONE_IN) == 0:
                    action = int64(selfplay.moves[roll(selfplay.dealer, count)])
            else:
                _note_luck(game, action, evaluator, network, example)
        step(game, action)
    memcpy(examples[length].states, game)
    return length


@inlined_early
def _set_up_game(seats: int, selfplay: SelfPlay) -> None:
    """Deal a new game. The rule switches are all off in 5 games of 8, all on in 2, and random in 1."""
    rules = roll(selfplay.dealer, 8)
    for switch in range(SWITCHES):
        selfplay.switches[switch] = roll(selfplay.dealer, 2) if rules == 0 else rules <= 2
    deal_wonders(selfplay.dealer, selfplay.wonders[:seats])
    set_up(selfplay.games, int64(0), selfplay.wonders[:seats], selfplay.switches)


@inlined_early
def _start_example(
    game: State, is_choice: bool, evaluator: Evaluator, network: Network, example: Example
) -> None:
    memcpy(evaluator.states, game)
    evaluate(evaluator, network)
    memcpy(example.states, evaluator.states[0])
    copy_chances(example.chances, evaluator.chances)
    example.challengers = evaluator.activations.challengers
    example.is_choice, example.surprise.takers = is_choice, 0
    for seat in range(MAX_SEATS):
        example.luck[seat] = 0
    for seat in range(game.seats):
        example.margins[seat] = weigh(evaluator.activations.combined[seat], network.margins)
    example.is_blind = game.phase == Phase.DRAW and game.decks[CENTRAL].top != NONE
    if example.is_blind:
        memcpy(example.states, game)
        keep_secret_from(example.states[0], int64(NONE))


@inlined_early
def _best_move(count: int, selfplay: SelfPlay, evaluator: Evaluator, network: Network, target: Floats) -> int:
    """Return the best move, judged by what the mover knows.

    Writes each seat's winning chance after that move to `target`. These chances use any card that was peeked
    at, even by another seat.
    Unlike the `hard` bot, this evaluates a blind draw once, not once for each of the 14 kinds of card.
    """
    game, best = selfplay.games[0], int64(NONE)
    kept_secret = game.seen_by != 0 and not has_seen(game, game.seat)
    for index in range(count + kept_secret):
        move, last = int64(selfplay.moves[index] if index < count else best), index == count
        memcpy(evaluator.states, game)
        if kept_secret and not last:
            keep_secret_from(evaluator.states[0], int64(game.seat))
        step(evaluator.states[0], move)
        evaluate(evaluator, network)
        if index == 0 or last or evaluator.chances[game.seat] > target[game.seat]:
            best = move
            copy_chances(target, evaluator.chances)
    return best


@inlined_early
def _note_luck(game: State, dealt: int, evaluator: Evaluator, network: Network, example: Example) -> None:
    """Record a draw's luck. Call it while `evaluator` still holds the example's features."""
    seat_features = evaluator.activations.seat_features
    to_end = seat_features[0].needs
    for seat in range(1, game.seats):
        to_end = min(to_end, seat_features[seat].needs)
    if game.phase == Phase.DRAW_TOKEN or (to_end <= _ENDING and _is_open(example.chances)):
        add_luck(game, dealt, evaluator, network, example.luck)  # type: ignore[arg-type]
    else:
        note_surprise(game, dealt, int64(example.states[0].seat), to_end, seat_features, example.surprise)


@inlined
def _is_open(chances: Floats) -> bool:
    for seat in range(MAX_SEATS):
        if chances[seat] > _DECIDED:
            return False
    return True
