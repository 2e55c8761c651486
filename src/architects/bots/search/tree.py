"""The search tree: its nodes, selecting the child to search next, and propagating chances up to the root."""

import math
from enum import IntEnum
from typing import Annotated

import numpy as np

from architects.bots.search.evaluation import copy_chances
from architects.jit.compiling import compiled, inlined
from architects.jit.structs import Floats, Int16, Int32, struct_type
from architects.rules.actions import TAKE_CENTRAL
from architects.rules.components import MAX_SEATS
from architects.rules.lookups import byte, unsigned

# Margins of win probability, at the root and below it. In an even game, a move that trails the best move by
# the margin gets a quarter as many visits. After the opening, the search scales the margins by `doubt`.
_ROOT_MARGIN, _MARGIN = 0.025, 0.02
_BUDGET_MARGIN = 0.016  # If the best move leads by this margin, the search uses only a quarter of its budget.


class Kind(IntEnum):
    CHANCE = 0
    CHOICE = 1
    # A choice by a rival who has peeked at the central card, which the searching bot has not seen.
    # For each card that it could be, the rival takes it only if that beats their other moves.
    # Those other moves are searched with the card unknown, so that their values cannot depend on it.
    INFORMED_CHOICE = 2


class Node:
    chances: Annotated[Floats, MAX_SEATS]
    odds: float  # This outcome's probability, if the parent is a chance node. Otherwise 1.
    first: Int32  # The index of the first child. The others follow it.
    visits: Int32
    children: Int16
    action: Int16  # The move or outcome that leads here.
    kind: Int16  # 16 bits, so that a node's size is a multiple of 8.
    seat: int  # Whose turn it is.
    proven: bool  # The chances are exact, because the search has reached the end of the game from here.


NODE = struct_type(Node)


@inlined
def _closeness(best: float, chance: float, margin: float) -> float:
    """How close `chance` is to `best`, from 1 (equal) down to 0. The margin narrows in a lopsided game."""
    gap = max(0.0, best - chance) / (margin * (0.1 + 1.8 * math.sqrt(max(0.0, best * (1 - best)))))
    return 1 / (1 + gap * gap) ** 2


@inlined
def _best_child(nodes: list[Node], node: Node) -> int:
    """The mover's best child. An informed choice's TAKE_CENTRAL is left out: `back_up` weighs it apart."""
    best = -1
    for child in range(node.first, node.first + node.children):
        if _is_secret(node, nodes[unsigned(child)]):
            continue
        if (
            best < 0
            or nodes[unsigned(child)].chances[byte(node.seat)]
            > nodes[unsigned(best)].chances[byte(node.seat)]
        ):
            best = child
    return best


@inlined
def _is_secret(node: Node, child: Node) -> bool:
    return node.kind == Kind.INFORMED_CHOICE.value and child.action == TAKE_CENTRAL


@compiled
def select_child(nodes: list[Node], index: int, parent: int, doubt: float) -> int:
    """The child to search next: the least visited, relative to how likely it is to be played or drawn."""
    node = nodes[unsigned(index)]
    best = 0.0
    if node.kind != Kind.CHANCE.value:
        best = nodes[_best_child(nodes, node)].chances[byte(node.seat)]
    elif _is_secret(nodes[unsigned(parent)], node):
        best = nodes[_best_child(nodes, nodes[unsigned(parent)])].chances[byte(node.seat)]
    margin = doubt * (_MARGIN if index else _ROOT_MARGIN)
    chosen, highest = node.first + 0, -1.0
    for place in range(node.first, node.first + node.children):
        child = nodes[unsigned(place)]
        priority = child.odds * _closeness(best, child.chances[byte(node.seat)], margin)
        if _is_secret(node, child):
            priority = 1.0
        priority /= 0.5 + child.visits
        if priority > highest and not child.proven:
            chosen, highest = place, priority
    return chosen


@compiled
def back_up(nodes: list[Node], index: int, seats: int) -> None:
    """Recompute a node's chances from its children's."""
    node = nodes[unsigned(index)]
    node.proven = True
    for child in range(node.first, node.first + node.children):
        node.proven &= nodes[unsigned(child)].proven
    if node.kind == Kind.CHANCE.value:
        _average(nodes, node, node, node, seats)
        return
    best = nodes[_best_child(nodes, node)]
    copy_chances(node.chances, best.chances)
    node.proven |= best.proven and best.chances[byte(node.seat)] >= 1
    for child in range(node.first, node.first + node.children):
        if _is_secret(node, nodes[unsigned(child)]):
            _average(nodes, node, nodes[unsigned(child)], best, seats)


@inlined
def _average(nodes: list[Node], node: Node, draw: Node, instead: Node, seats: int) -> None:
    """Set `node.chances` to the mean over the outcomes of the chance node `draw`.

    A mover who has peeked at the card avoids each outcome that is no better than `instead`, another move.
    """
    informed = node.kind == Kind.INFORMED_CHOICE.value
    for seat in range(seats, MAX_SEATS):
        node.chances[unsigned(seat)] = 0
    for seat in range(seats):
        total = mass = 0.0
        for place in range(draw.first, draw.first + draw.children):
            outcome = nodes[unsigned(place)]
            declined = informed and instead.chances[byte(node.seat)] >= outcome.chances[byte(node.seat)]
            total += np.float64(outcome.odds) * (instead.chances[seat] if declined else outcome.chances[seat])
            mass += outcome.odds
        node.chances[seat] = total / mass


@compiled
def root_uncertainty(nodes: list[Node], doubt: float) -> float:
    """How close the root's second-best move is to its best, from 0 to 1."""
    root = nodes[0]
    best, closest = _best_child(nodes, root), 0.0
    for child in range(root.first, root.first + root.children):
        if child != best:
            chance = nodes[unsigned(child)].chances[root.seat]
            closest = max(
                closest, _closeness(nodes[unsigned(best)].chances[root.seat], chance, doubt * _BUDGET_MARGIN)
            )
    return closest
