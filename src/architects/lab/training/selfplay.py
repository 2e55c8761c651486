"""The network plays itself, and each position that it met becomes a lesson.

A lesson's target is a TD(λ) return with most of the noise taken out. At a choice the network is corrected
towards its best move, averaged over every card that the move could draw. So the card that really came, and a
move made only to explore, say nothing about the positions before them.
"""

from typing import Annotated

import numpy as np

from architects.bots.lookahead import count_moves, is_draw
from architects.bots.search.evaluation import Scales, appraise, best_at_a_glance, copy_chances, expect
from architects.jit.compiling import compiled
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import Floats, record_type, wide
from architects.rules.actions import ACTIONS
from architects.rules.cat import has_seen
from architects.rules.chance import deal, is_chance
from architects.rules.components import MAX_SEATS, SWITCHES
from architects.rules.dealer import DEALER, Dealer, roll
from architects.rules.scoring import win_share, winners
from architects.rules.setup import deal_wonders, set_up
from architects.rules.state import STATE, Numbers, Phase, State
from architects.rules.steps import step

LAMBDA = 0.8
_EXPLORE_ONE_IN = 25


class Lesson:
    states: Annotated[list[State], STATE, (1,)]  # With the cat's card, if anybody has seen it.
    chances: Annotated[Floats, np.float32, (MAX_SEATS,)]  # What the network said...
    target: Annotated[Floats, np.float32, (MAX_SEATS,)]  # ...and what it should have.
    is_choice: Annotated[bool, np.bool_]


class Classroom:
    dealer: Annotated[Dealer, DEALER]
    games: Annotated[list[State], STATE, (1,)]
    moves: Annotated[Numbers, np.int16, (ACTIONS,)]
    wonders: Annotated[Numbers, np.int64, (MAX_SEATS,)]
    switches: Annotated[Numbers, np.int64, (SWITCHES,)]


LESSON, CLASSROOM = record_type(Lesson), record_type(Classroom)
LONGEST_GAME = 2000  # In lessons: no card or token makes more than a few.


@compiled
def play_lessons(
    seats: int, rooms: list[Classroom], scale: list[Scales], weights: Floats, lessons: list[Lesson]
) -> int:
    """Play one game, write its lessons from the start of `lessons`, and return how many."""
    room, scales = rooms[0], scale[0]
    _lay_table(seats, room)
    game, length = room.games[0], 0
    while game.phase != Phase.OVER:
        count = 0 if is_chance(game) else count_moves(game, room.moves)
        if count == 1:
            step(game, wide(room.moves[0]))
            continue
        lesson = lessons[length]
        length += 1
        copy_state(scales.states, game)
        appraise(scales, weights)
        copy_state(lesson.states, scales.states[0])
        lesson.is_choice = count > 0
        copy_chances(lesson.chances, scales.chances)
        if count:
            move = _best_move(count, room, scales, weights, lesson.target)
            if roll(room.dealer, _EXPLORE_ONE_IN) == 0:
                move = room.moves[roll(room.dealer, count)]
            step(game, wide(move))
        if count == 0 or is_draw(game):
            step(game, wide(deal(game, room.dealer)))
    _set_targets(lessons, length, winners(game))
    return length


@woven
def _lay_table(seats: int, room: Classroom) -> None:
    """Of eight games five are official, two are club, and one has switches at random."""
    rules = roll(room.dealer, 8)
    for switch in range(SWITCHES):
        room.switches[switch] = roll(room.dealer, 2) if rules == 0 else rules <= 2
    deal_wonders(room.dealer, room.wonders[:seats])
    set_up(room.games, wide(0), room.wonders[:seats], room.switches)


@woven
def _best_move(count: int, room: Classroom, scales: Scales, weights: Floats, target: Floats) -> int:
    """The best move by what the mover knows. `target` gets its worth by all that anybody knows."""
    game = room.games[0]
    best = best_at_a_glance(game, room.moves, count, scales, weights)
    copy_chances(target, scales.best)
    if game.seen_by and not has_seen(game, game.seat):
        expect(game, best, scales, weights)
        copy_chances(target, scales.expected)
    return best


@compiled
def _set_targets(lessons: list[Lesson], length: int, winning: int) -> None:
    for seat in range(MAX_SEATS):
        later, correction = win_share(winning, seat), 0.0
        for index in range(length - 1, -1, -1):
            lesson = lessons[index]
            target = (lesson.target[seat] if lesson.is_choice else later) + LAMBDA * correction
            lesson.target[seat] = target
            later = lesson.chances[seat]
            correction = target - later
