"""Reads what a player's pages show of their results. None of it takes longer with more games."""

from sqlalchemy import Connection

from architects.players.sql.players import SignedIn
from architects.profiles.model.form import Form, accuracies, weaknesses
from architects.profiles.model.my_page import MyGames, MyOpponents, MyPage, my_game, rivals
from architects.profiles.model.result import Kind, Moment, Result
from architects.profiles.model.totals import BOT, PERSON, Totals
from architects.profiles.sql import lessons, result_lists

PAGE_OF_GAMES = 20
GAMES_CHARTED = 100


def games(
    player: str, kind: Kind | None, before: Moment | None, connection: Connection, count: int = PAGE_OF_GAMES
) -> MyGames:
    return _games(
        result_lists.latest(player, count + 1, connection, kind, before),
        count,
        result_lists.totals_of(player, connection),
    )


def opponents(player: str, connection: Connection, game: str | None = None) -> MyOpponents:
    """The player's crowns and next opponent, and what `game` was for them."""
    result = result_lists.one(player, game, connection) if game else None
    ladder = result_lists.totals_of(player, connection).ladder
    return {**ladder.opponents(), "bout": result.bout if result else None}


def form(player: str, connection: Connection) -> Form:
    latest = lessons.latest(player, GAMES_CHARTED, connection)
    return {
        "accuracies": accuracies(latest),
        "weaknesses": weaknesses(latest[: lessons.GAMES_COUNTED]),
        "waiting": len(lessons.unstudied(player, connection)),
    }


def page(me: SignedIn, connection: Connection) -> MyPage:
    totals = result_lists.totals_of(me.id, connection)
    best_games = result_lists.among(me.id, {best.game for best in totals.bests.values()}, connection)
    return {
        **_games(result_lists.latest(me.id, PAGE_OF_GAMES + 1, connection), PAGE_OF_GAMES, totals),
        "name": me.name,
        "career": totals.career.figures(),
        "streak": totals.streak,
        "bests": [
            {"what": what, "value": best.value, "game": my_game(best_games[best.game])}
            for what, best in sorted(totals.bests.items())
            if best.game in best_games
        ],
        "people": rivals(totals, PERSON),
        "animals": rivals(totals, BOT),
        "opponents": totals.ladder.opponents(),
        "form": form(me.id, connection),
    }


def _games(found: list[Result], count: int, totals: Totals) -> MyGames:
    """`found` has one more than `count` if there is another page."""
    more = "{}_{}".format(*found[count - 1].moment) if len(found) > count else None
    kinds = {str(kind): games for kind, games in totals.kinds.items()}
    return {"games": list(map(my_game, found[:count])), "more": more, "kinds": kinds}
