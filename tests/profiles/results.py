"""Results made up for tests."""

from architects.profiles.model.result import Finisher, Result


def level(bot):
    return f"level-{bot}" if isinstance(bot, int) else bot


def placed(place, *others, game="g", finished=0, kind=None, wonder="giza", **more):
    """The player, in seat 0, takes this place. The others, best first, are bots or people's "@names"."""
    seats = [Finisher(wonder=wonder, score=51 - 2 * place, place=place)]
    for rank, other in enumerate(others, 1):
        who = {"name": other[1:]} if str(other).startswith("@") else {"bot": level(other)}
        seats.append(Finisher(**who, score=50 - 2 * rank, place=rank + (rank >= place)))
    kind = kind or ("friends" if any(seat.name for seat in seats) else "bots")
    return Result(game=game, finished=finished, kind=kind, seats=seats, **more)


def in_order(*results):
    return [each.model_copy(update={"game": f"g{at}", "finished": at}) for at, each in enumerate(results)]
