"""Makes a player's result out of a game at one of this server's tables, or at a club's evening."""

from architects.clubs.model.players_games import ClubGame
from architects.profiles.model.result import Result, finishers_in, mark_of
from architects.server import keys
from architects.server.player_names import same_name
from architects.tables.model.finished_games import FinishedGame
from architects.tables.model.table import Terms


def table_result(game: FinishedGame, seat: int, name: str | None) -> Result:
    """The result of the player who has `seat` and is called `name`."""
    summary, seats, mark = game.summary, finishers_in(game.record), mark_of(game.record)
    player = game.players[seat]
    # A device's owner is given its first seat, which may be somebody else's if people passed it round.
    owners = enumerate(zip(summary["holders"], summary["players"], strict=True))
    held = [each for each, (holder, owner) in owners if holder == player and owner in (player, None)]
    if seat in held and len(held) > 1:
        named = [each for each in held if same_name(seats[each].name, name)]
        seat, mark = (named[0], mark) if named else (seat, "shared")
    terms = Terms(**summary.get("terms", {}))
    mark = "teaching" if terms.teaching else "beginner" if seat in terms.beginners else mark
    is_alone = sum(each.bot is None for each in seats) == 1
    return Result(
        game=game.id,
        finished=game.at,
        kind="club" if summary["arranged"] else "bots" if is_alone else "friends",
        seat=seat,
        seats=seats,
        mark=mark,
        helped=seat in summary.get("helped", ()),
        occasion=summary["occasion"] and kept_occasion(summary["occasion"]),
        recorded=True,
    )


def club_result(game: ClubGame, occasion: str, before: Result | None) -> Result:
    """The club says who sat where and what they scored. `before` keeps what only the game's table knew."""
    seats = zip(game.names, game.wonders, game.scores, game.places, strict=True)
    return Result.model_validate(
        {
            "game": game.id,
            "finished": before.finished if before and game.is_on_phones else game.at,
            "kind": "club",
            "seat": game.seat,
            "seats": [dict(zip(("name", "wonder", "score", "place"), each, strict=True)) for each in seats],
            "mark": game.mark,
            "helped": bool(before and before.helped),
            "occasion": occasion,
            "recorded": game.is_on_phones,
        }
    )


def kept_occasion(occasion: str) -> str:
    """An evening's id opens its page, and a result goes into the player's file, so it keeps only a hash."""
    return f"club/{keys.new_id(occasion)}" if occasion.startswith("club/") else occasion
