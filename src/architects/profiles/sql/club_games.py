"""Keeps a player's results in step with the evenings of the clubs in which they are a person."""

from collections.abc import Sequence

from sqlalchemy import Connection

from architects.clubs.model.players_games import EveningGames
from architects.profiles.model.sources import club_result, kept_occasion
from architects.profiles.sql import result_lists, results


def follow(evenings: Sequence[EveningGames], connection: Connection) -> None:
    for evening in evenings:
        player, occasion = evening.player, kept_occasion(evening.occasion)
        had = {each.game: each for each in result_lists.at_occasion(player, occasion, connection)}
        wanted = [club_result(game, occasion, had.get(game.id)) for game in evening.games]
        results.replace(player, wanted, connection, is_charged=False)
        results.remove(player, had.keys() - {each.game for each in wanted}, connection)
