"""Self-play: the network plays itself, and each position becomes a training example.

An example's target is a TD(λ) return with most of the noise taken out. At a choice the network is corrected
towards its best move, averaged over every card that the move could draw. So the card that really came, and a
move made only to explore, say nothing about the positions before them.
"""

from typing import Annotated

from architects.bots.lookahead import count_moves, is_draw
from architects.bots.search.evaluation import Evaluator, copy_chances, evaluate, evaluate_move, greedy_move
from architects.jit.compiling import compiled, inlined_early
from architects.jit.memcpy import memcpy
from architects.jit.structs import Floats, Int16, Int64, int64, struct_type
from architects.rules.actions import ACTIONS
from architects.rules.cat import has_seen
from architects.rules.chance import deal, is_chance
from architects.rules.components import MAX_SEATS, SWITCHES
from architects.rules.dealer import Dealer, roll
from architects.rules.scoring import win_share, winners
from architects.rules.setup import deal_wonders, set_up
from architects.rules.state import Phase, State
from architects.rules.steps import step

LAMBDA = 0.8
_EXPLORE_ONE_IN = 25


class Example:
    states: Annotated[list[State], 1]  # With the cat's card, if anybody has seen it.
    chances: Annotated[Floats, MAX_SEATS]  # What the network said...
    target: Annotated[Floats, MAX_SEATS]  # ...and what it should have.
    is_choice: bool


class SelfPlay:
    dealer: Dealer
    games: Annotated[list[State], 1]
    moves: Annotated[list[Int16], ACTIONS]
    wonders: Annotated[list[Int64], MAX_SEATS]
    switches: Annotated[list[Int64], SWITCHES]


EXAMPLE, SELF_PLAY = struct_type(Example), struct_type(SelfPlay)
LONGEST_GAME = 2000  # In examples: no card or token makes more than a few.


@compiled
def play_game(
    seats: int,
    selfplays: list[SelfPlay],
    evaluators: list[Evaluator],
    weights: Floats,
    examples: list[Example],
) -> int:
    """Play one game, write its examples from the start of `examples`, and return how many."""
    selfplay, evaluator = selfplays[0], evaluators[0]
    _set_up_game(seats, selfplay)
    game, length = selfplay.games[0], 0
    while game.phase != Phase.OVER:
        count = 0 if is_chance(game) else count_moves(game, selfplay.moves)
        if count == 1:
            step(game, int64(selfplay.moves[0]))
            continue
        example = examples[length]
        length += 1
        memcpy(evaluator.states, game)
        evaluate(evaluator, weights)
        memcpy(example.states, evaluator.states[0])
        example.is_choice = count > 0
        copy_chances(example.chances, evaluator.chances)
        if count:
            move = _best_move(count, selfplay, evaluator, weights, example.target)
            if roll(selfplay.dealer, _EXPLORE_ONE_IN) == 0:
                move = selfplay.moves[roll(selfplay.dealer, count)]
            step(game, int64(move))
        if count == 0 or is_draw(game):
            step(game, int64(deal(game, selfplay.dealer)))
    _set_targets(examples, length, winners(game))
    return length


@inlined_early
def _set_up_game(seats: int, selfplay: SelfPlay) -> None:
    """Of eight games five are official, two are club, and one has switches at random."""
    rules = roll(selfplay.dealer, 8)
    for switch in range(SWITCHES):
        selfplay.switches[switch] = roll(selfplay.dealer, 2) if rules == 0 else rules <= 2
    deal_wonders(selfplay.dealer, selfplay.wonders[:seats])
    set_up(selfplay.games, int64(0), selfplay.wonders[:seats], selfplay.switches)


@inlined_early
def _best_move(count: int, selfplay: SelfPlay, evaluator: Evaluator, weights: Floats, target: Floats) -> int:
    """The best move by what the mover knows. `target` gets its chances by all that anybody knows."""
    game = selfplay.games[0]
    best = greedy_move(game, selfplay.moves, count, evaluator, weights)
    copy_chances(target, evaluator.best)
    if game.seen_by and not has_seen(game, game.seat):
        evaluate_move(game, best, evaluator, weights)
        copy_chances(target, evaluator.expected)
    return best


@compiled
def _set_targets(examples: list[Example], length: int, winning: int) -> None:
    for seat in range(MAX_SEATS):
        later, correction = win_share(winning, seat), 0.0
        for index in range(length - 1, -1, -1):
            example = examples[index]
            target = (example.target[seat] if example.is_choice else later) + LAMBDA * correction
            example.target[seat] = target
            later = example.chances[seat]
            correction = target - later
