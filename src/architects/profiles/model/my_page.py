"""What a player's own page shows, worked out from their totals and latest results. Times are Unix seconds."""

from typing_extensions import TypedDict

from architects.profiles.model.form import Form
from architects.profiles.model.ladder import Opponents
from architects.profiles.model.result import Bout, Finisher, Kind, Mark, Result
from architects.profiles.model.totals import BOT, PERSON, Totals
from architects.study.career import CareerFigures, most_met


class MyGame(TypedDict):
    game: str
    finished: int
    kind: Kind | None
    wonder: str | None
    score: int
    place: int
    seat: int
    seats: list[Finisher]
    mark: Mark | None
    helped: bool
    occasion: str | None
    recorded: bool  # It has a replay and a review.
    has_pad: bool  # It is a play from the score pad, which can be corrected.


class MyGames(TypedDict):
    games: list[MyGame]  # Newest first.
    more: str | None  # The `before` of the next page. None on the last.
    kinds: dict[str, int]  # How many games of each kind the player has.


class Rival(TypedDict):
    name: str | None
    bot: str | None
    games: int
    ahead: int
    behind: int


class PersonalBest(TypedDict):
    what: str
    value: int
    game: MyGame


class MyOpponents(Opponents):
    bout: Bout | None  # What the game that was asked about was for the ladder.


class MyPage(MyGames):
    name: str | None
    career: CareerFigures
    streak: int
    bests: list[PersonalBest]
    people: list[Rival]
    animals: list[Rival]
    opponents: Opponents
    form: Form


def my_game(result: Result) -> MyGame:
    own = result.own
    return {
        "game": result.game,
        "finished": int(result.finished),
        "kind": result.kind,
        "wonder": own.wonder,
        "score": own.score,
        "place": own.place,
        "seat": result.seat,
        "seats": result.seats,
        "mark": result.mark,
        "helped": result.helped,
        "occasion": result.occasion,
        "recorded": result.recorded,
        "has_pad": result.pad is not None,
    }


def rivals(totals: Totals, prefix: str) -> list[Rival]:
    """The bots or the people that the player has met most often."""
    met = most_met(rival for rival in totals.career.rivals.items() if rival[0].startswith(prefix))
    return [
        {
            "name": totals.names[key] if prefix == PERSON else None,
            "bot": key.removeprefix(BOT) if prefix == BOT else None,
            "games": games,
            "ahead": ahead,
            "behind": behind,
        }
        for key, (games, ahead, behind) in met
    ]
