"""Has the coach study one seat of a game for a player, and stores the lesson and the puzzles it makes."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from architects.coach.puzzles.lessons import lessons as find_lessons
from architects.players.sql.players import touch
from architects.profiles.model.lesson import Lesson
from architects.profiles.model.puzzle_history import PuzzleHistory, StoredPuzzle
from architects.profiles.model.result import Result
from architects.profiles.sql import lessons, puzzles, result_lists
from architects.profiles.sql.file_section import Row
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.job_runner import Priority
from architects.study.coach_jobs import COACH_SECONDS
from architects.study.shared_reviews import SharedReviews
from architects.study.sql.games import finished_at, finished_record

if TYPE_CHECKING:
    from sqlalchemy import Connection


class Lessons:
    def __init__(self, context: Context, reviews: SharedReviews) -> None:
        self._context, self._reviews = context, reviews

    async def study(self, player: str, game: str, seat: int) -> None:
        """May take seconds. Another seat of a studied game replaces its lesson, and keeps its puzzles."""
        database, jobs = self._context.database, self._context.jobs
        if await database.read(partial(lessons.seats_studied, player, [game])) == {game: seat}:
            return
        record = await database.read(partial(finished_record, game))
        # An imported game's row has the time of its import.
        result = await database.read(partial(result_lists.one, player, game))
        stored_at = await database.read(partial(finished_at, game))
        finished = result.finished if result else stored_at or 0
        judgement = await self._reviews.wait_for(game, record)
        with (
            jobs.place_in("lessons", self._context.limits.reviews_waiting),
            COACH_SECONDS.labels("lessons").time(),
        ):
            review, found = await jobs.run(find_lessons(record, judgement, seat), Priority.SEARCH)
        lesson = Lesson(game=game, seat=seat, finished=finished, **review.to_dict())
        now = int(self._context.clock.now())
        drills = [
            PuzzleHistory(puzzle=StoredPuzzle.of(puzzle), added=now + rank, is_set=True, game=game, seat=seat)
            for rank, puzzle in enumerate(found)  # The costliest slip is asked first.
        ]
        await database.run(partial(_store, player, result, lesson, list(map(puzzles.row_of, drills))))


def _store(
    player: str, result: Result | None, lesson: Lesson, drills: list[Row], connection: "Connection"
) -> None:
    if not touch(player, connection):
        return
    # An entered game may have been corrected or deleted, or given another seat, while the coach looked at it.
    now = result_lists.one(player, lesson.game, connection)
    if result is None or (now and now.seat == result.seat):
        lessons.remove(player, lesson.game, connection)
        lessons.add(player, [lesson], connection)
        puzzles.add(player, drills, connection)
        puzzles.drop_oldest_unanswered(player, connection)


LessonsDep = Annotated[Lessons, from_app_state("lessons")]
