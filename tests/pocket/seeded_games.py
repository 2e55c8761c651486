"""Plays seeded games, and hashes all that the engine says of them. It runs natively and in Pyodide alike."""

import hashlib
from collections import defaultdict

import numpy as np

from architects.bots import LEVELS, make_bot
from architects.coach.hints import advise
from architects.coach.outlook import outlooks
from architects.coach.previews import previews
from architects.coach.puzzles.rollouts import roll_out
from architects.coach.review import Review
from architects.coach.review.judging import FinishedGame, judge
from architects.game.game import Game
from architects.game.replay import Replay
from architects.job_steps import run_steps


def hashes(seats, seed):
    """A hash for each kind of answer in one game. `repr` gives a float's every bit."""
    found = defaultdict(hashlib.sha256)

    def note(kind, answer):
        found[kind].update(repr(answer).encode())

    game = Game(players=seats, rules=("official", "club")[seed % 2], seed=seed)
    bots = [make_bot(LEVELS[(seats * seats + seed + seat) % len(LEVELS)], seed=seed) for seat in range(seats)]
    while not game.is_over:
        view = game.view(game.to_move)
        note("previews", (previews(view), outlooks(view)))
        if view.to_move == 0:
            advice = advise(view)
            note("hints", (list(advice.chances.values()), advice.to_dict()))
            note("positions", Game.from_position(view.position(), seed=seed).record())
        if "rollouts" not in found and view.to_dict()["seen_by"] not in ([], [view.to_move]):
            note("rollouts", roll_out(view, view.legal_moves(), 2, np.random.default_rng(seed)).tolist())
        game.play(bots[view.to_move].choose(view))
    note("moves", game.record())
    finished = FinishedGame(Replay(game.record()))
    judgement = judge(finished)
    note("reviews", (judgement, run_steps(Review(finished, judgement).to_dict_in_steps())))
    return {kind: each.hexdigest() for kind, each in found.items()}
