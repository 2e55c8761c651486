"""The `expert` bot's expectimax search. It spends a node budget, going deepest along the likeliest lines.

The tree holds only what the searching seat knows, and draws nothing at random: the same view gives the
same tree. `hard` looks only at each move and the random draw after it. `expert` searches deeper.
"""

from architects.bots.cards_needed import cards_to_end
from architects.bots.levels import Level
from architects.bots.lookahead import count_moves, is_draw
from architects.bots.network.weights import Network
from architects.bots.search.evaluation import Evaluator, copy_chances, evaluate, fill_odds, greedy_move
from architects.bots.search.tree import Kind, Node, back_up, root_uncertainty, select_child
from architects.bots.search.workspace import MAX_DEPTH, MOST_NODES, Cursor, Workspace, network_for
from architects.jit.compiling import compiled, inlined
from architects.jit.memcpy import memcpy
from architects.jit.structs import int64
from architects.rules.actions import TAKE_CENTRAL
from architects.rules.cat import has_seen, keep_secret_from
from architects.rules.chance import OUTCOMES, is_chance
from architects.rules.components import MIN_SEATS, NONE
from architects.rules.state import CENTRAL, Numbers, Phase, State
from architects.rules.steps import step

# The node budget for two seats. `search` scales it down for more, whose nodes cost more.
EXPERT_NODES = 11_000
_MIN_BUDGET_SHARE = 0.08  # The share of the budget that is spent even when one move is clearly best.


@inlined
def node_budget(level: int) -> int:
    return EXPERT_NODES if level == Level.EXPERT.value else 0


@compiled
def search(states: list[State], budget: int, workspace: Workspace) -> int:
    """Return the best move in `states[0]`. Afterwards the root node's children hold each move's chances."""
    root, nodes, cursor, evaluator = states[0], workspace.nodes, workspace.cursors[0], workspace.evaluators[0]
    network = workspace.networks[network_for(root)]
    budget = min(budget * (MIN_SEATS + 1) // (root.seats + 1), MOST_NODES)
    cursor.node_count = cursor.spent = 0
    cursor.doubt = _doubt(cards_to_end(root))
    _add_node(nodes, cursor, int64(NONE), 1.0)
    game, looked_at = cursor.current[0], 0
    while True:
        memcpy(cursor.current, root)
        keep_secret_from(game, int64(root.seat))
        # Expand the root first, then the chance step after each of its moves, then the most promising leaf.
        opening = cursor.node_count == 1 or looked_at < nodes[0].children
        if not opening and _has_done_enough(nodes, cursor, budget):
            break
        depth, seen_by = _descend(nodes, cursor, looked_at if opening else int64(NONE))
        looked_at += depth > 0
        leaf = cursor.path[depth]
        wanted = not opening or depth == 0 or is_chance(game)
        if game.phase == Phase.OVER:
            # Forced moves ended the game, so replace the leaf's estimated chances with the actual result.
            memcpy(evaluator.states, game)
            _evaluate_node(nodes[leaf], evaluator, network)
        elif wanted and nodes[leaf].children == 0 and not nodes[leaf].proven:
            _expand(leaf, seen_by, nodes, cursor, evaluator, network)
        cursor.spent += 1
        for level in range(depth, -1, -1):
            nodes[cursor.path[level]].visits += 1
            if nodes[cursor.path[level]].children:
                back_up(nodes, cursor.path[level], root.seats)
    return _best_move(nodes)


@inlined
def _has_done_enough(nodes: list[Node], cursor: Cursor, budget: int) -> bool:
    """Whether to stop searching. Stopping at `budget` keeps the tree within the `nodes` buffer."""
    if nodes[0].proven or cursor.spent >= budget:
        return True
    return cursor.spent >= budget * max(root_uncertainty(nodes, cursor.doubt), _MIN_BUDGET_SHARE)


@inlined
def _doubt(to_end: int) -> float:
    """A factor that widens the search near the game's end (`to_end` cards away), where the network errs."""
    return 4.0 if to_end <= 2 else 2.5 if to_end <= 5 else 1.3 if to_end <= 8 else 1.0


@inlined
def _best_move(nodes: list[Node]) -> int:
    root = nodes[0]
    best = int64(root.first)
    for child in range(root.first, root.first + root.children):
        if nodes[child].chances[root.seat] > nodes[best].chances[root.seat]:
            best = child
    return int64(nodes[best].action)


@inlined
def _descend(nodes: list[Node], cursor: Cursor, only: int) -> tuple[int, int]:
    """Follow the tree down to a leaf, or just to the root's child number `only`.

    Returns the depth reached, and a bitmask of the seats that have seen and declined the central card there.
    """
    game, index, depth = cursor.current[0], int64(0), int64(0)
    cursor.path[0] = 0
    seen_by = int64(game.seen_by)
    while nodes[index].children and depth < (MAX_DEPTH - 1 if only == NONE else 1):
        if only == NONE:
            index = int64(select_child(nodes, index, cursor.path[max(depth - 1, 0)], cursor.doubt))
        else:
            index = int64(nodes[0].first + only)
        depth += 1
        cursor.path[depth] = index
        seen_by = _follow(game, int64(nodes[index].action), cursor.moves)
    return depth, seen_by


@compiled
def _follow(game: State, action: int, moves: Numbers) -> int:
    """Apply `action` and any forced steps.

    Returns a bitmask of the seats that have seen the central card, not counting a peek in these steps.
    """
    seen_by = int64(NONE)
    while True:
        peeking = game.phase == Phase.PEEK
        secret = peeking and game.decks[CENTRAL].top == NONE
        if peeking:
            seen_by = int64(game.seen_by)
        step(game, action)
        if secret:
            keep_secret_from(game, int64(NONE))
        central = game.decks[CENTRAL]
        if game.phase == Phase.PEEK or (game.phase == Phase.DRAW and central.top != NONE):
            action = int64(max(central.top, 0))
            while central.top == NONE and central.below[action] == 0:
                action += 1  # Peek at any card in the deck: `keep_secret_from` then hides it again.
        elif not is_chance(game) and count_moves(game, moves) == 1:
            action = int64(moves[0])
        else:
            return game.seen_by if seen_by == NONE else seen_by & game.seen_by


@inlined
def _add_node(nodes: list[Node], cursor: Cursor, action: int, odds: float) -> int:
    node = nodes[cursor.node_count]
    node.action, node.odds = action, odds
    node.children = node.visits = 0
    node.proven = False
    cursor.node_count += 1
    cursor.spent += 1
    return cursor.node_count - 1


@inlined
def _expand(
    index: int, seen_by: int, nodes: list[Node], cursor: Cursor, evaluator: Evaluator, network: Network
) -> None:
    """Add a leaf's children. A move that draws an unseen card or token is expanded into its outcomes too."""
    game, node = cursor.current[0], nodes[index]
    count = 0 if is_chance(game) else _list_choices(game, node, cursor, evaluator, network)
    node.first, node.children = cursor.node_count, count
    for place in range(count):
        _add_node(nodes, cursor, int64(cursor.moves[place]), 1.0)
    for place in range(max(count, 1)):
        child, after = node.first + place if count else index, cursor.child[0]
        memcpy(cursor.child, game)
        if count:
            step(after, int64(nodes[child].action))
        blind = is_draw(after) and (after.phase != Phase.DRAW or after.decks[CENTRAL].top == NONE)
        if blind or count == 0:
            _add_outcomes(after, child, seen_by, nodes, cursor, evaluator, network)
        else:
            memcpy(evaluator.states, after)
            _evaluate_node(nodes[child], evaluator, network)


@inlined
def _list_choices(game: State, node: Node, cursor: Cursor, evaluator: Evaluator, network: Network) -> int:
    count = count_moves(game, cursor.moves)
    node.kind, node.seat = Kind.CHOICE.value, game.seat
    searcher_knows, mover_knows = game.decks[CENTRAL].top != NONE, has_seen(game, game.seat)
    if searcher_knows and not mover_knows:
        # The mover has not seen the central card, so follow only the move that looks best without it.
        cursor.moves[0] = greedy_move(game, cursor.moves, count, evaluator, network)
        cursor.spent += OUTCOMES
        return 1
    for place in range(count):
        if mover_knows and not searcher_knows and cursor.moves[place] == TAKE_CENTRAL:
            node.kind = Kind.INFORMED_CHOICE.value
    return count


@inlined
def _add_outcomes(
    game: State,
    index: int,
    seen_by: int,
    nodes: list[Node],
    cursor: Cursor,
    evaluator: Evaluator,
    network: Network,
) -> None:
    node = nodes[index]
    node.kind, node.seat, node.first = Kind.CHANCE.value, game.seat, cursor.node_count
    fill_odds(game, seen_by, evaluator, network)
    for outcome in range(OUTCOMES):
        if evaluator.odds[outcome] > 0:
            child = _add_node(nodes, cursor, outcome, float(evaluator.odds[outcome]))
            memcpy(evaluator.states, game)
            step(evaluator.states[0], outcome)
            _evaluate_node(nodes[child], evaluator, network)
    node.children = cursor.node_count - node.first
    back_up(nodes, index, game.seats)


@inlined
def _evaluate_node(node: Node, evaluator: Evaluator, network: Network) -> None:
    evaluate(evaluator, network)
    copy_chances(node.chances, evaluator.chances)
    node.proven = evaluator.states[0].phase == Phase.OVER
