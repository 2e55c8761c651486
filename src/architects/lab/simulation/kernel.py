"""The compiled half of a simulation: a bench on which one game after another is laid out and played."""

from typing import Annotated, TypeAlias

import numpy as np

from architects.bots.choosing import choose, seed_dice
from architects.bots.scratch import Desks
from architects.bots.search.workspace import Mind
from architects.game.history import Sitting, lay_out, log_step
from architects.game.names import SCORE_PARTS
from architects.jit.compiling import compiled, inlined
from architects.jit.structs import wide
from architects.rules.actions import GO_ON
from architects.rules.chance import deal, deals_token, is_chance, resolve
from architects.rules.components import MAX_SEATS, NONE, SWITCHES, TOKEN_KINDS
from architects.rules.dealer import Dealer, scramble
from architects.rules.holdings import stages_built
from architects.rules.moves import list_moves, make_move
from architects.rules.progress import take_from_stack
from architects.rules.scoring import score_parts, winners
from architects.rules.state import CENTRAL, Phase, State, layout
from architects.rules.turn import start_turn

OWN = -1  # In place of a level: a user's bot, which Python must ask.

# Each deck and the token stack has a dealer of its own, so a deal's cards come in the same order whoever
# takes them and whenever.
_STACK = CENTRAL + 1
DEALERS = _STACK + 1


class Bench:
    sittings: Annotated[list[Sitting], 1]
    dealers: Annotated[list[Dealer], DEALERS]
    dice: Dealer
    # The plan...
    seed: Annotated[int, np.uint64]
    seats: int
    games_a_deal: int
    gift: int
    switches: Annotated[list[int], SWITCHES]
    entrants: Annotated[list[int], MAX_SEATS]  # Their levels.
    # ...and the game under way.
    levels: Annotated[list[int], MAX_SEATS]  # By seat.
    wonders: Annotated[list[int], MAX_SEATS]
    decisions: Annotated[int, np.int16]
    battles: int


class Result:
    """One seat's game."""

    wonder: int
    points: Annotated[list[int], len(SCORE_PARTS)]
    stages: int
    tokens: Annotated[list[int], TOKEN_KINDS]


class Outcome:
    turns: Annotated[int, np.int16]
    decisions: Annotated[int, np.int16]
    battles: int
    winners: int  # A bit for each seat.
    results: Annotated[list[Result], MAX_SEATS]


Benches: TypeAlias = list[Bench]
BENCH, OUTCOME = layout(Bench), layout(Outcome)


@inlined
def dealer_for(game: State, dealers: list[Dealer]) -> Dealer:
    return dealers[_STACK if deals_token(game) else game.deck]


@inlined
def _derived(seed: int, number: int) -> int:
    """63 bits, so that any signed number can hold it."""
    return wide(np.right_shift(scramble(np.add(scramble(seed), np.uint64(number))), np.uint64(1)))


@compiled
def start_game(benches: Benches, number: int) -> None:
    """Entrant 0 sits in seat `number`, counted round the table, and the others follow in order."""
    bench = benches[0]
    deal_seed = _derived(bench.seed, number // bench.games_a_deal)
    for place in range(DEALERS):
        bench.dealers[place].seed = _derived(deal_seed, place)
    seed_dice(bench.dice, _derived(bench.seed, number))
    for entrant in range(bench.seats):
        bench.levels[(entrant + number) % bench.seats] = bench.entrants[entrant]
        bench.wonders[entrant] = NONE
    bench.decisions = bench.battles = 0
    lay_out(bench.sittings, bench.wonders[: bench.seats], bench.switches, wide(deal_seed))
    if bench.gift != NONE:
        game = bench.sittings[0].states[0]
        game.seat = number % bench.seats
        take_from_stack(game, bench.gift)
        game.seat = 0


@compiled
def play_on(benches: Benches, move: int, desks: Desks, mind: Mind | None) -> bool:
    """Make `move`, unless it is NONE, and go on: True when a user's bot must choose, False at the end."""
    bench = benches[0]
    sitting = bench.sittings[0]
    game = sitting.states[0]
    while True:
        if move != NONE:
            bench.battles += game.phase == Phase.BATTLE
            log_step(sitting, move)
            make_move(game, move)
        while is_chance(game):
            outcome = deal(game, dealer_for(game, bench.dealers))
            log_step(sitting, outcome)
            resolve(game, outcome)
        if game.phase == Phase.NEW_TURN:  # Here and not as a move, since the processor then expects it.
            log_step(sitting, GO_ON)
            start_turn(game)
        count = list_moves(game, sitting.moves)
        move = wide(sitting.moves[0] if count else NONE)
        if count > 1:
            bench.decisions += 1
            if bench.levels[game.seat] == OWN:
                return True
            move = choose(bench.levels[game.seat], game, sitting.moves, count, bench.dice, desks, mind)
        elif game.phase == Phase.OVER:
            return False


@compiled
def note_outcome(benches: Benches, outcomes: list[Outcome], index: int) -> None:
    bench, outcome = benches[0], outcomes[index]
    game = bench.sittings[0].states[0]
    outcome.turns, outcome.winners = game.turn, winners(game)
    outcome.decisions, outcome.battles = bench.decisions, bench.battles
    for seat in range(game.seats):
        player, result = game.players[seat], outcome.results[seat]
        result.wonder, result.stages = player.wonder, stages_built(player)
        for part, points in enumerate(score_parts(game, seat)):
            result.points[part] = points
        for token in range(TOKEN_KINDS):
            result.tokens[token] = player.tokens[token]


@compiled
def play_games(
    benches: Benches, first: int, outcomes: list[Outcome], desks: Desks, mind: Mind | None
) -> None:
    """A game for each of `outcomes`, with no user's bot."""
    for index in range(len(outcomes)):
        start_game(benches, first + index)
        play_on(benches, wide(NONE), desks, mind)
        note_outcome(benches, outcomes, index)
