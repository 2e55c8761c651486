"""Game reviews being computed. Clients asking for the same game share a job, cancelled if all disconnect."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from architects.coach.review import Review
from architects.coach.review.choice import Choice
from architects.coach.review.judging import FinishedGame, Judgement, judge_in_steps
from architects.game.replay import Replay
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Busy
from architects.server.job_runner import Priority
from architects.study.coach_jobs import COACH_SECONDS
from architects.study.sql import reviews


@dataclass
class SharedReview:
    askers: int = 0
    total: int = 0  # Zero until the search starts.
    first: int = 0  # As in `FinishedGame`.
    judged: list[dict[str, Any]] = field(default_factory=list)  # The choices so far, as the page shows them.
    # Set once a person waits for it. A review in the background gets no spare cores.
    is_awaited: asyncio.Event = field(default_factory=asyncio.Event)
    judgement: Judgement = field(init=False)  # Set before the `for_page` task finishes.
    for_page: "asyncio.Task[dict[str, Any]]" = field(init=False)

    def note_judged(self, choice: Choice, chances: list[float]) -> None:
        told = {"seat": choice.view.seat, "turn": choice.view.turn, "grade": choice.grade, "chances": chances}
        self.judged.append(told | {"slip": choice.to_dict() if choice.is_slip else None})


class SharedReviews:
    def __init__(self, context: Context) -> None:
        self._database, self._jobs, self._limits = context.database, context.jobs, context.limits
        self._by_game: dict[str, SharedReview] = {}

    @contextmanager
    def join(self, game_id: str, record: dict[str, Any]) -> Iterator[SharedReview]:
        """Start the review, or share a running one. Raises `Limited` if too many are running."""
        if game_id not in self._by_game:
            place = ExitStack()
            place.enter_context(self._jobs.place_in("review", self._limits.reviews_waiting))
            new = self._by_game[game_id] = SharedReview()
            new.for_page = asyncio.create_task(self._review(game_id, record, new))
            new.for_page.add_done_callback(lambda _: place.close())
        shared = self._by_game[game_id]
        shared.askers += 1
        try:
            yield shared
        finally:
            shared.askers -= 1
            if not shared.askers:
                self._by_game.pop(game_id).for_page.cancel()

    async def wait_for(self, game_id: str, record: dict[str, Any]) -> Judgement:
        """Return the game's stored search results, or run the review if none are stored."""
        if stored := await self._database.read(partial(reviews.load, game_id)):
            return stored
        with self.join(game_id, record) as shared:
            await asyncio.shield(shared.for_page)
        return shared.judgement

    async def _review(self, game_id: str, record: dict[str, Any], shared: SharedReview) -> dict[str, Any]:
        search = partial(self._jobs.run, priority=Priority.SEARCH)
        game = await self._jobs.run(lambda: FinishedGame(Replay(record)))
        judgement = await self._database.read(partial(reviews.load, game_id))
        if judgement is None:
            with COACH_SECONDS.labels("review").time():
                async with self._jobs.one_at_a_time("review"):
                    shared.total, shared.first = len(game.choices), game.first
                    helping = asyncio.create_task(self._help(game, shared))
                    try:
                        judgement = await search(judge_in_steps(game, shared.note_judged))
                    finally:
                        helping.cancel()
            with suppress(Busy):  # Storing only saves time later. A full disk need not cost the review.
                await asyncio.shield(self._database.run(partial(reviews.save, game_id, judgement)))
        shared.judgement = judgement
        review = await search(partial(Review, game, judgement))
        return await search(review.to_dict_in_steps())

    async def _help(self, game: FinishedGame, shared: SharedReview) -> None:
        await shared.is_awaited.wait()
        await self._jobs.run_on_spare_cores(game.searches.work_ahead)


ReviewsDep = Annotated[SharedReviews, from_app_state("reviews")]
