"""The fuzzer's checks: of a position, of a finished game, and of the lab's loops."""

import json
import math

import numpy as np

from architects import Game, evaluate, make_bot
from architects.bots.levels import NUMBERED_LEVELS
from architects.bots.network.lead_inputs import INPUTS
from architects.bots.network.sparse import CAPACITY, LARGEST, ONE
from architects.bots.search.expectimax import EXPERT_NODES
from architects.bots.search.workspace import thread_workspace
from architects.bots.win_chances import position_chances
from architects.coach.hints import hint
from architects.coach.outlook import outlook
from architects.coach.previews import previews
from architects.coach.puzzles.rollouts import roll_out
from architects.coach.review import Review
from architects.coach.review.judging import FinishedGame, judge
from architects.game.internal import states_of
from architects.game.replay import Replay
from architects.game.settings import read_rules
from architects.job_steps import run_steps
from architects.lab.batched import BatchedEnv
from architects.lab.bot_specs import Entrant
from architects.lab.envs.observation import named_parts, observation_of, rewards_of
from architects.lab.gymnasium import ArchitectsVectorEnv
from architects.lab.simulation.batches import play_batch
from architects.lab.simulation.plan import Plan
from architects.lab.training.loop import Trainer, TrainingPlan
from architects.rules.actions import ACTIONS
from architects.rules.chance import OUTCOMES
from architects.study import analysis_board

SHORT_SEARCH = 250  # Nodes: enough to reach the end where few cards are left.


def assert_shares(chances):
    """A NaN fails both comparisons."""
    assert all(0 <= chance <= 1.0001 for chance in chances), chances
    assert abs(sum(chances) - 1) < 1e-3, chances


def assert_finite(answer):
    json.dumps(answer, allow_nan=False)


def _search(view, nodes):
    before, after = position_chances(states_of(view), nodes)
    assert len(after) == len(view.legal_moves())
    for chances in (before, *after.values()):
        assert_shares(chances.tolist())
    workspace = thread_workspace()
    count = workspace.cursors[0].node_count
    tree = workspace.nodes[:count]
    assert abs(tree["chances"].sum(axis=1) - 1).max() < 1e-3
    # The root's moves and their draws are always searched, and the last expansion may pass the budget.
    widest = int(tree["children"].max())
    assert count <= nodes + (len(after) + widest + 1) * (OUTCOMES + 1)
    # `sum_rows` is written in LLVM's language, where Numba checks no bounds.
    for layer in workspace.evaluators[0].activations.first[: len(view.players)]:
        entries = layer.inputs.entries[: layer.inputs.length]
        assert len(entries) < CAPACITY // 2
        assert (entries & 0xFFFF).max(initial=0) < INPUTS
        assert abs(entries >> 16).max(initial=0) <= LARGEST * ONE


def short_search(game, view, rng):
    _search(view, SHORT_SEARCH)


def expert_search(game, view, rng):
    _search(view, EXPERT_NODES)


def onlookers_search(game, view, rng):
    """The mover may know a central card that the onlooker does not."""
    assert_shares(evaluate(game.view(None)).chances)


def _choose(level, view, rng):
    assert make_bot(level, seed=rng.getrandbits(32)).choose(view) in view.legal_moves()


def quick_bots(game, view, rng):
    for level in ("random", "easy", "normal", "hard", rng.choice(NUMBERED_LEVELS[:-1])):
        _choose(level, view, rng)


def slow_bots(game, view, rng):
    for level in ("flat", "expert"):
        _choose(level, view, rng)


def observations(game, view, rng):
    _, [seats] = named_parts(observation_of(states_of(game), view.seat), len(game.wonders))
    scores = game.scores
    assert seats["score"].tolist() == [min(score, 255) for score in scores[view.seat :] + scores[: view.seat]]


def preview(game, view, rng):
    found = previews(view)
    assert list(found["moves"]) == [str(move) for move in view.legal_moves()]
    assert_finite([found, outlook(view)])


def hints(game, view, rng):
    assert_finite(hint(view))


def rollouts(game, view, rng):
    results = roll_out(view, [rng.choice(view.legal_moves())], 2, np.random.default_rng(rng.getrandbits(32)))
    assert np.isfinite(results).all()


def analysis(game, view, rng):
    text = view.position()
    assert Game.from_position(text).view(view.seat).position() == text
    assert_finite(analysis_board.play(text, str(rng.choice(view.legal_moves())), [], draw=False))


# Each check, and the share of positions that get it. The slow ones cost a hundred times the quick.
AT_A_CHOICE = {
    short_search: 1,
    quick_bots: 1,
    observations: 1,
    preview: 0.5,
    rollouts: 0.02,
    analysis: 0.01,
    expert_search: 0.005,
    hints: 0.005,
    onlookers_search: 0.003,
    slow_bots: 0.003,
}


def rewards(game, rng):
    assert math.isclose(sum(rewards_of(states_of(game))), 0, abs_tol=1e-9)


def reviews(game, rng):
    finished = FinishedGame(Replay(game.record()))
    reviewed = Review(finished, judge(finished))
    for chances in reviewed.chances:
        assert_shares(chances)
    assert_finite(run_steps(reviewed.to_dict_in_steps()))


AT_THE_END = {rewards: 1, reviews: 0.005}


def simulation(rng):
    names = rng.choices(("random", "random", "easy", "normal", "hard", "level-1"), k=rng.randint(1, 6))
    plan = Plan(tuple(map(Entrant, ["level-5", *names])), 4, rng.getrandbits(32), (read_rules("club"),), True)
    batch = play_batch(plan, range(4))
    totals = batch.seat_results["points"].sum(axis=-1)[0].tolist()
    assert totals == [json.loads(record)["events"][-1]["scores"] for record in batch.records]


def batched_games(rng):
    env = BatchedEnv(8, rng.randint(2, 7), rng.choice(("official", "club")), rng.getrandbits(32))
    env.reset()
    for _ in range(200):
        step = env.step(env.random_actions())
        np.testing.assert_allclose(step.rewards.sum(axis=1), 0, atol=1e-5)


def learners_games(rng):
    """Some actions are illegal. The bots that search are slow to compile, and left to `simulation`."""
    opponents = rng.choices(("random", "easy", "normal"), k=rng.randint(1, 6))
    envs = ArchitectsVectorEnv(8, rules=rng.choice(("official", "club")), opponents=opponents)
    _, info = envs.reset(seed=rng.getrandbits(32))
    for _ in range(100):
        legal = [np.flatnonzero(mask).tolist() for mask in info["action_mask"]]
        actions = [
            rng.choice(each) if each and rng.random() > 0.01 else rng.randrange(ACTIONS) for each in legal
        ]
        _, rewards, ended, _, info = envs.step(actions)
        assert (info["action_mask"].any(axis=1) != ended).all()
        assert not rewards[~ended].any()


def training(rng):
    plan = TrainingPlan((rng.randint(2, 7),), 3, rng.getrandbits(32), 0.001)
    assert math.isfinite(Trainer(plan).play_round())


IN_THE_LAB = {
    simulation: 0.01,
    batched_games: 0.01,
    learners_games: 0.01,
    training: 0.002,
}  # Beside each game.
