"""Expectimax on a budget of nodes, deepest where play is likeliest to go.

The tree holds only what the searching seat knows, and draws nothing at random: the same view gives the
same tree. `hard` stops once each move is averaged over the chance that follows it; `expert` goes on.
"""

from architects.bots.lookahead import count_moves, is_draw
from architects.bots.search.evaluation import Scales, appraise, best_at_a_glance, copy_chances, weigh_outcomes
from architects.bots.search.tree import Kind, Node, back_up, doubt, most_deserving
from architects.bots.search.workspace import DEEPEST, MOST_NODES, Mind, Trail, network_for
from architects.jit.compiling import compiled, inlined
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import Floats, wide
from architects.rules.actions import TAKE_CENTRAL
from architects.rules.cat import has_seen, keep_secret_from
from architects.rules.chance import OUTCOMES, is_chance
from architects.rules.components import MIN_SEATS, NONE
from architects.rules.state import CENTRAL, Numbers, Phase, State
from architects.rules.steps import step

EXPERT_NODES = 12_000  # With two seats. A node costs more at a larger table, which gets fewer in proportion.
_LEAST_SHARE = 0.08  # Of the budget, spent even when one move stands out.


@compiled
def search(states: list[State], budget: int, mind: Mind) -> int:
    """The best move at a choice. The children of `mind.nodes[0]` are the legal moves, with their chances."""
    root, nodes, trail, scales = states[0], mind.nodes, mind.trails[0], mind.scales[0]
    weights = mind.networks[network_for(root)]
    budget = min(budget * MIN_SEATS // root.seats, MOST_NODES)
    trail.length = trail.spent = 0
    _add_node(nodes, trail, wide(NONE), 1.0)
    game, looked_at = trail.line[0], 0
    while True:
        copy_state(trail.line, root)
        keep_secret_from(game, wide(root.seat))
        # First the root, then the chance after each of its moves, then wherever it matters most.
        opening = trail.length == 1 or looked_at < nodes[0].children
        if not opening and (nodes[0].proven or trail.spent >= budget * max(doubt(nodes), _LEAST_SHARE)):
            break
        depth, seers = _descend(nodes, trail, looked_at if opening else wide(NONE))
        looked_at += depth > 0
        leaf = trail.path[depth]
        wanted = not opening or depth == 0 or is_chance(game)
        if wanted and nodes[leaf].children == 0 and not nodes[leaf].proven:
            _expand(leaf, seers, nodes, trail, scales, weights)
        trail.spent += 1
        for level in range(depth, -1, -1):
            nodes[trail.path[level]].visits += 1
            if nodes[trail.path[level]].children:
                back_up(nodes, trail.path[level])
    return _best_move(nodes)


@inlined
def _best_move(nodes: list[Node]) -> int:
    root = nodes[0]
    best = wide(root.first)
    for child in range(root.first, root.first + root.children):
        if nodes[child].chances[root.seat] > nodes[best].chances[root.seat]:
            best = child
    return wide(nodes[best].action)


@woven
def _descend(nodes: list[Node], trail: Trail, only: int) -> tuple[int, int]:
    """Play down to a leaf, or just the root's move number `only`.

    Returns the depth reached, and the seats that have seen the central card there and left it.
    """
    game, index, depth = trail.line[0], wide(0), wide(0)
    trail.path[0] = 0
    seers = wide(game.seen_by)
    while nodes[index].children and depth < (DEEPEST - 1 if only == NONE else 1):
        if only == NONE:
            index = wide(most_deserving(nodes, index, trail.path[max(depth - 1, 0)]))
        else:
            index = wide(nodes[0].first + only)
        depth += 1
        trail.path[depth] = index
        seers = _follow(game, wide(nodes[index].action), trail.moves)
    return depth, seers


@compiled
def _follow(game: State, action: int, moves: Numbers) -> int:
    """Take a step and all that is forced after it. Returns who had seen the central card before any peek."""
    seers = wide(NONE)
    while True:
        peeking = game.phase == Phase.PEEK
        secret = peeking and game.decks[CENTRAL].top == NONE
        if peeking:
            seers = wide(game.seen_by)
        step(game, action)
        if secret:
            keep_secret_from(game, wide(NONE))
        central = game.decks[CENTRAL]
        if game.phase == Phase.PEEK or (game.phase == Phase.DRAW and central.top != NONE):
            action = wide(max(central.top, 0))
            while central.top == NONE and central.below[action] == 0:
                action += 1  # Any card will do: it is put back unseen.
        elif not is_chance(game) and count_moves(game, moves) == 1:
            action = wide(moves[0])
        else:
            return game.seen_by if seers == NONE else seers & game.seen_by


@inlined
def _add_node(nodes: list[Node], trail: Trail, action: int, odds: float) -> int:
    node = nodes[trail.length]
    node.action, node.odds = action, odds
    node.children = node.visits = 0
    node.proven = False
    trail.length += 1
    trail.spent += 1
    return trail.length - 1


@woven
def _expand(index: int, seers: int, nodes: list[Node], trail: Trail, scales: Scales, weights: Floats) -> None:
    """Give a leaf its children. A move that draws blind gets its own at once: the network is not asked."""
    game, node = trail.line[0], nodes[index]
    count = 0 if is_chance(game) else _list_choices(game, node, trail, scales, weights)
    node.first, node.children = trail.length, count
    for place in range(count):
        _add_node(nodes, trail, wide(trail.moves[place]), 1.0)
    for place in range(max(count, 1)):
        child, after = node.first + place if count else index, trail.next[0]
        copy_state(trail.next, game)
        if count:
            step(after, wide(nodes[child].action))
        blind = is_draw(after) and (after.phase != Phase.DRAW or after.decks[CENTRAL].top == NONE)
        if blind or count == 0:
            _add_outcomes(after, child, seers, nodes, trail, scales, weights)
        else:
            copy_state(scales.states, after)
            _judge(nodes[child], scales, weights)


@woven
def _list_choices(game: State, node: Node, trail: Trail, scales: Scales, weights: Floats) -> int:
    count = count_moves(game, trail.moves)
    node.kind, node.seat = Kind.CHOICE.value, game.seat
    searcher_knows, mover_knows = game.decks[CENTRAL].top != NONE, has_seen(game, game.seat)
    if searcher_knows and not mover_knows:
        # The mover must choose without the card, so only the move that looks best to them is followed.
        trail.moves[0] = best_at_a_glance(game, trail.moves, count, scales, weights)
        trail.spent += OUTCOMES
        return 1
    for place in range(count):
        if mover_knows and not searcher_knows and trail.moves[place] == TAKE_CENTRAL:
            node.kind = Kind.INFORMED_CHOICE.value
    return count


@woven
def _add_outcomes(
    game: State, index: int, seers: int, nodes: list[Node], trail: Trail, scales: Scales, weights: Floats
) -> None:
    node = nodes[index]
    node.kind, node.seat, node.first = Kind.CHANCE.value, game.seat, trail.length
    weigh_outcomes(game, seers, scales, weights)
    for outcome in range(OUTCOMES):
        if scales.odds[outcome] > 0:
            child = _add_node(nodes, trail, outcome, float(scales.odds[outcome]))
            copy_state(scales.states, game)
            step(scales.states[0], outcome)
            _judge(nodes[child], scales, weights)
    node.children = trail.length - node.first
    back_up(nodes, index)


@woven
def _judge(node: Node, scales: Scales, weights: Floats) -> None:
    appraise(scales, weights)
    copy_chances(node.chances, scales.chances)
    node.proven = scales.states[0].phase == Phase.OVER
