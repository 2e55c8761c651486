"""Judges a game on several cores, for the command and for Python. A server uses its job runner instead."""

from concurrent.futures import ThreadPoolExecutor

from architects.coach.review.judging import FinishedGame, Judgement, OnJudged, judge
from architects.cores import usable_cores
from architects.job_steps import run_steps

_MOST_THREADS = 4  # More would gain little: a review's reasons are worded in Python, on one core.


def judge_on_threads(game: FinishedGame, on_judged: OnJudged | None = None) -> Judgement:
    with ThreadPoolExecutor(_MOST_THREADS) as pool:
        for _ in range(min(usable_cores(), _MOST_THREADS) - 1):
            pool.submit(run_steps, game.searches.work_ahead())
        try:
            return judge(game, on_judged)
        finally:
            game.searches.dismiss_helpers()
