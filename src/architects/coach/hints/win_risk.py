"""The risk of a move: the chance that it leaves a face-up card that lets a rival force a win.

A depth-first search of the rest of the mover's turn, in which the mover minimises that chance. At each leaf,
the rival's turn is searched as if it came next.
"""

from collections.abc import Collection
from enum import IntEnum
from typing import Annotated, Any, NamedTuple

import numpy as np

from architects.bots.cards_needed import cards_to_finish
from architects.bots.lookahead import count_moves
from architects.jit.compiling import compiled, inlined, inlined_early
from architects.jit.structs import Int16, int64, struct_type
from architects.rules.actions import ACTIONS, BROWSE_LEFT, KEEP, PASS, TAKE_LEFT, TAKE_RIGHT
from architects.rules.chance import OUTCOMES, is_chance, list_odds
from architects.rules.components import BROWSED_CARDS, NONE
from architects.rules.decks import deck_taken, has_card, left_deck, right_deck
from architects.rules.scoring import winners
from architects.rules.state import CENTRAL, Phase, State
from architects.rules.steps import step

_MOST_STEPS = 400_000  # The most game steps that one search may play.
_DEEPEST = 160  # The maximum depth, in steps over both turns.
_MOST_SURE_CARDS = 4  # Skip the search if the rival needs more cards than this to end the game.
_TOKENS = CENTRAL + 1  # The tokens' bit in `_Frame.used`, after the decks' bits.

Float64 = Annotated[float, np.float64]  # Double precision, so that a risk close to 1 is not rounded to 1.


class Risk(NamedTuple):
    chance: float
    is_settled: bool  # True if the player has no more choices in this turn after the move.
    # If the risk depends only on the next card turned up in a deck: how many cards that deck has. Else 0.
    turned: int


class _Question(IntEnum):
    ANY_CARD = 0
    TOPS = 1
    WAY_OUT = 2  # Like TOPS (only the current top cards count), but stop at the first safe line of play.


class Rival:
    """An opponent of the seat to move. The methods measure the risk that a move lets this opponent win."""

    def __init__(self, states: list[State], seat: int) -> None:
        self._states, self._seat = states, seat
        left, right, cards = _size_up(states, seat)
        self.decks = [left, right]
        self.may_end_the_game = cards <= _MOST_SURE_CARDS

    def risk_of_any(self, move: int) -> Risk | None:
        """The risk from any face-up card, newly revealed ones included. None if the search is too large."""
        return self._risk(move, self.decks, _Question.ANY_CARD)

    def risk_of_tops(self, move: int, decks: Collection[int]) -> Risk | None:
        """The risk from these decks' current top cards only. Cheaper: the search stops once they are gone."""
        return self._risk(move, decks, _Question.TOPS)

    def may_be_stopped(self, move: int) -> bool:
        """Whether the turn can go on from `move` so that neither current top card lets the rival win."""
        risk = self._risk(move, self.decks, _Question.WAY_OUT)
        return risk is not None and risk.chance < 1

    def _risk(self, move: int, decks: Collection[int], question: _Question) -> Risk | None:
        frames: Any = np.empty(_DEEPEST, _FRAME)
        bits = sum(1 << deck for deck in decks)
        chance, choices, draws = _search(self._states, move, self._seat, bits, question.value, frames)
        if chance < 0:
            return None
        first = frames[:1]["game"]  # A slice, since a record's fields are slow to read.
        one_card = (
            (choices, draws) == (0, 1) and first["phase"][0] == Phase.REVEAL and first["deck"][0] in decks
        )
        return Risk(chance, choices == 0, int(frames["ways"][0].sum()) if one_card else 0)


class _Fork(IntEnum):
    CHOICE = 0
    CHANCE = 1
    BROWSING = 2  # Halicarnassus keeps one card and returns the rest, so branch only on the kind kept.


class _Frame:
    game: State
    is_rivals: bool  # Whether this step is in the rival's turn.
    fork: int
    branches: Annotated[list[Int16], ACTIONS]
    count: Int16
    done: Int16
    ways: Annotated[list[Int16], OUTCOMES]  # The number of copies of each card or token.
    risks: Annotated[list[Float64], OUTCOMES]  # The risk after drawing each card or token.
    used: Int16  # A bitmask of the decks taken from in this subtree. Bit `_TOKENS` means a token was taken.
    risk: Float64  # The risk so far. In the rival's turn it is 1 for a sure win, and otherwise 0.


_FRAME = struct_type(_Frame)


@compiled
def _size_up(states: list[State], rival: int) -> tuple[int, int, int]:
    """The rival's two decks, and the fewest cards with which they could end the game."""
    game, cards_left = states[0], 0
    for deck in range(CENTRAL + 1):
        cards_left += int64(game.decks[deck].cards_left)
    fewest = min(cards_to_finish(game.players[rival]), cards_left)
    return left_deck(game, rival), right_deck(game, rival), fewest


@compiled
def _search(
    states: list[State], move: int, rival: int, decks: int, question: int, frames: list[_Frame]
) -> tuple[float, int, int]:
    """Returns (risk, choice nodes, chance nodes in the mover's turn). Risk is -1 if the tree is too big."""
    start, depth, action, choices, draws = states[0], 0, move, 0, 0
    frames[0].game, frames[0].is_rivals = start, False
    for _ in range(_MOST_STEPS):
        frame = frames[depth]
        takes = action < KEEP and not is_chance(frame.game)
        step(frame.game, action)
        frame.used = takes << frame.game.deck | (frame.game.phase == Phase.TOKEN) << _TOKENS
        counted = decks if question == _Question.ANY_CARD else _untouched(start, frame.game, decks)
        _open(frame, rival, counted)
        if frame.count and not frame.is_rivals:
            choices += frame.fork != _Fork.CHANCE and frame.count > 1
            draws += frame.fork == _Fork.CHANCE
        while frames[depth].done == frames[depth].count:
            if depth == 0:
                return frames[0].risk, choices, draws
            depth -= 1
            if question == _Question.WAY_OUT and not frames[depth].is_rivals and frames[depth + 1].risk < 1:
                return 0.0, choices, draws
            _back_up(frames[depth], frames[depth + 1])
        if depth + 1 == len(frames):
            break
        depth += 1
        action = _enter(frames[depth - 1], frames[depth])
    return -1.0, choices, draws


@inlined
def _untouched(start: State, game: State, decks: int) -> int:
    """The `decks` that keep their original top card: not taken from, and not shuffled by Halicarnassus."""
    for deck in range(game.seats):
        is_browsed = game.deck == deck and (game.phase == Phase.LEAF or game.phase == Phase.KEEP)
        if is_browsed or game.decks[deck].cards_left != start.decks[deck].cards_left:
            decks &= ~(1 << deck)
    return decks


@inlined_early
def _open(frame: _Frame, rival: int, decks: int) -> None:
    """List a frame's branches. If it has none, set `frame.risk` to its result."""
    game = frame.game
    frame.fork, frame.count, frame.done, frame.risk = _Fork.CHOICE.value, 0, 0, 0.0
    if game.phase == Phase.OVER:
        frame.risk = 1.0 if frame.is_rivals and winners(game) >> rival & 1 else 0.0
    elif not frame.is_rivals and decks == 0:
        pass
    elif game.phase == Phase.NEW_TURN:
        if not frame.is_rivals:
            _hand_over(frame, rival, decks)
    elif is_chance(game):
        list_odds(game, frame.ways)
        frame.fork = _Fork.BROWSING.value if game.phase == Phase.LEAF else _Fork.CHANCE.value
        for outcome in range(OUTCOMES):
            frame.branches[frame.count] = outcome
            is_top = game.phase == Phase.LEAF and outcome == game.decks[game.deck].top
            frame.count += frame.ways[outcome] > 0 or is_top
    else:
        frame.count, frame.risk = count_moves(game, frame.branches), 0.0 if frame.is_rivals else 1.0
        _likeliest_first(frame, 0 if frame.is_rivals else decks)


@inlined
def _hand_over(frame: _Frame, rival: int, decks: int) -> None:
    game = frame.game
    game.seat, game.phase, frame.is_rivals = rival, Phase.PICK, True
    for take in range(TAKE_LEFT, TAKE_RIGHT + 1):
        deck = deck_taken(game, take)
        frame.branches[frame.count] = take
        frame.count += decks >> deck & 1 == 1 and has_card(game, deck)


@inlined
def _likeliest_first(frame: _Frame, decks: int) -> None:
    """Move ordering: try first a pass, or a take from the rival's `decks`. These often prune the rest."""
    for place in range(frame.count - 1, 0, -1):
        move = int64(frame.branches[place])
        if move == PASS or (move < BROWSE_LEFT and decks >> deck_taken(frame.game, move) & 1):
            frame.branches[0], frame.branches[place] = move, frame.branches[0]


@inlined_early
def _enter(parent: _Frame, frame: _Frame) -> int:
    """Set `frame` up for the parent's next branch, and return the action that starts that branch."""
    frame.game, frame.is_rivals = parent.game, parent.is_rivals
    branch, game = int64(parent.branches[parent.done]), frame.game
    if parent.fork != _Fork.BROWSING:
        return branch
    if not game.browsed[branch]:
        step(game, branch)
    game.phase = Phase.KEEP
    return KEEP + branch


@inlined
def _back_up(frame: _Frame, child: _Frame) -> None:
    """Merge `child`'s risk into its parent `frame`. Prune the other branches if they cannot matter."""
    branch, risk, game = frame.branches[frame.done], child.risk, frame.game
    frame.done += 1
    frame.used |= child.used
    turned = game.deck if game.phase == Phase.REVEAL else _TOKENS if game.phase == Phase.OFFER else NONE
    if (
        turned != NONE and not child.used >> turned & 1
    ):  # Nobody took what was turned up, so the other outcomes have the same risk.
        frame.risk, frame.done = risk, frame.count
    elif frame.fork == _Fork.CHOICE:
        frame.risk = max(frame.risk, risk) if frame.is_rivals else min(frame.risk, risk)
        if frame.risk == (1 if frame.is_rivals else 0):
            frame.done = frame.count
    elif frame.fork == _Fork.CHANCE and frame.is_rivals:
        frame.risk = risk
        if risk == 0:
            frame.done = frame.count
    else:
        frame.risks[branch] = risk
        if frame.done == frame.count:
            frame.risk = _mean(frame) if frame.fork == _Fork.CHANCE else _after_browsing(frame)


@inlined
def _mean(frame: _Frame) -> float:
    weighted, total = 0.0, 0
    for place in range(frame.count):
        outcome = frame.branches[place]
        weighted += frame.ways[outcome] * frame.risks[outcome]
        total += frame.ways[outcome]
    return weighted / total


@inlined
def _after_browsing(frame: _Frame) -> float:
    """The risk when Halicarnassus looks at a deck's top cards and keeps one.

    In the rival's turn, the risk is 1 if those cards are certain to include a winning card, and otherwise 0.
    """
    game = frame.game
    shown, below = frame.risks[game.decks[game.deck].top], game.decks[game.deck].cards_left - 1
    looked, risk, level = min(BROWSED_CARDS - 1, below), 0.0, 0.0
    if frame.is_rivals:
        return 1.0 if shown == 1 or below - _ways_above(frame, 0.0) < looked else 0.0
    # The player keeps the card with the lowest risk. To get the mean of that minimum, step `level` through
    # the risks, and weight each step by the probability that every card seen is riskier than `level`.
    while level < shown:
        higher, above, odds = shown, _ways_above(frame, level), 1.0
        for place in range(frame.count):
            if level < frame.risks[frame.branches[place]] < higher:
                higher = frame.risks[frame.branches[place]]
        for drawn in range(looked):
            odds *= max(0, above - drawn) / (below - drawn)
        risk, level = risk + (higher - level) * odds, higher
    return risk


@inlined
def _ways_above(frame: _Frame, level: float) -> int:
    ways = 0
    for place in range(frame.count):
        outcome = frame.branches[place]
        ways += frame.ways[outcome] * (frame.risks[outcome] > level)
    return ways
