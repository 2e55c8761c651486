"""The challenges that a player has done. Each is worked out from a stored game, also when it is imported."""

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, delete, select, update

from architects.coach.challenges.catalogue import CHALLENGES
from architects.coach.challenges.challenge import Challenge
from architects.coach.challenges.measures import PLAYER
from architects.game.game import Game
from architects.locales import Problem
from architects.profiles.model.challenge_page import ChallengesLine, challenge_at, line_of
from architects.profiles.model.puzzle_history import Id
from architects.profiles.sql.deal_schema import challenges_done as done
from architects.profiles.sql.file_section import Loading, Row, Section
from architects.server.database.upsert import dialect_insert
from architects.server.fields import Word
from architects.study.sql.games import finished_record
from architects.tables.model.finished_games import FinishedGame


class FiledChallenge(BaseModel):
    challenge: Word
    game: Id


def done_by(player: str | None, connection: Connection) -> dict[str, str]:
    """Maps the id of each challenge that the player has done to the game that did it."""
    query = select(done.c.challenge, done.c.game_id).filter_by(player_id=player).order_by(done.c.challenge)
    return {challenge: game for challenge, game in connection.execute(query) if challenge in CHALLENGES}


def line(player: str | None, connection: Connection) -> ChallengesLine:
    """For the home page and My page."""
    return line_of(done_by(player, connection))


def finish(finished: Sequence[FinishedGame], connection: Connection) -> None:
    for game in finished:
        challenge, player = challenge_at(game.summary["occasion"]), game.players[PLAYER]
        if challenge and player:
            _judge(player, challenge, game.id, game.record, connection)


def merge(gone: str, kept: str, connection: Connection) -> None:
    lacking = done.c.challenge.not_in(done_by(kept, connection))
    connection.execute(update(done).filter_by(player_id=gone).where(lacking), {"player_id": kept})
    erase(gone, connection)


def erase(player: str, connection: Connection) -> None:
    connection.execute(delete(done).filter_by(player_id=player))


def _judge(
    player: str, challenge: Challenge, game: str, record: Mapping[str, Any], connection: Connection
) -> None:
    is_its_game = record["wonders"] == challenge.wonders and record["bots"][1:] == challenge.bots
    if is_its_game and challenge.progress(Game.from_record(record))["status"] == "met":
        row = {"player_id": player, "challenge": challenge.id, "game_id": game}
        connection.execute(dialect_insert(done, connection).on_conflict_do_nothing(), row)


def _dump(player: str, connection: Connection) -> list[Row]:
    return [{"challenge": challenge, "game": game} for challenge, game in done_by(player, connection).items()]


def _load(loading: Loading, filed: list[FiledChallenge], connection: Connection) -> int:
    before = done_by(loading.player, connection)
    claimed = {each.challenge: loading.game_ids.get(each.game) for each in filed}
    for challenge in CHALLENGES.values():
        if challenge.id not in before and (game := claimed.get(challenge.id)):
            with contextlib.suppress(Problem):  # The file has no record of the game.
                _judge(loading.player, challenge, game, finished_record(game, connection), connection)
    return len(done_by(loading.player, connection)) - len(before)


SECTION = Section("challenges", FiledChallenge, 1000, _dump, lambda each: each, _load, at_once=3)
