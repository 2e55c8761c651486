"""Keeps a player's results in step with the evenings of the clubs in which they are a person."""

from collections.abc import Sequence
from itertools import groupby

from sqlalchemy import Connection

from architects.clubs.model.players_games import EveningGames
from architects.profiles.model.sources import club_result, kept_occasion
from architects.profiles.sql import result_lists, results
from architects.server import quota


def follow(evenings: Sequence[EveningGames], connection: Connection) -> None:
    # Write once for each player: a first check-in may bring years, and each write may redo the totals.
    for player, own in groupby(evenings, key=lambda evening: evening.player):
        wanted, gone = [], set()
        for evening in own:
            occasion = kept_occasion(evening.occasion)
            had = {each.game: each for each in result_lists.at_occasion(player, occasion, connection)}
            wanted += [club_result(game, occasion, had.get(game.id)) for game in evening.games]
            gone |= had.keys() - {game.id for game in evening.games}
        with quota.waived():  # No quota may refuse a game's last move.
            results.replace(player, wanted, connection)
        results.remove(player, gone, connection)
