"""The talk's topics and slides in order. Each number, and each question's answer, is read from the engine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from architects.coach.talk.slide import Slide
from architects.coach.talk.staging import LEFT, YOU, Example, Holding, Played, Stage
from architects.game import names
from architects.game.positions.position import ALL_TOKENS, FULL_DECKS
from architects.game.settings import read_rules
from architects.rules import scoring

_FIRST_TWO = "2-different 2-same"
_PAYMENTS = ("wood stone", "clay clay", "wood glass papyrus", "stone stone gold", "wood clay glass papyrus")


@lru_cache(maxsize=16)
def talk(seats: int, rules: str) -> dict[str, list[Slide]]:
    """The slides by topic."""
    stage = Stage(seats, read_rules(rules))
    topics = (_goal, _setup, _turn, _building, _science, _battle, _cat, _end)
    return {topic.__name__.removeprefix("_"): list(topic(stage)) for topic in topics}


def _goal(stage: Stage) -> Iterator[Slide]:
    start = stage.still(Example())
    yield Slide("welcome", "welcome", start, facts={"seats": stage.seats})
    yield Slide("goal", "goal", start, facts={"stages": len(names.STAGES)})


def _setup(stage: Stage) -> Iterator[Slide]:
    start = stage.still(Example())
    facts = {
        "seats": stage.seats,
        "deck": FULL_DECKS[start.table["players"][YOU]["wonder"]].total(),
        "central": FULL_DECKS[names.CENTRAL_DECK].total(),
        "tokens": ALL_TOKENS.total(),
        "row": len(start.table["row"]),
        "conflict": start.table["conflict"]["total"],
    }
    parts = ("wonders", "decks", "central", "tokens", "conflict")
    for count, part in enumerate(parts, 1):
        yield Slide(f"lay_{part}", "ring", start, facts=facts, look=part, shown={"laid": [*parts[:count]]})


def _turn(stage: Stage) -> Iterator[Slide]:
    first = stage.play(Example(moves=("take left",), turns_up="gold"))
    yield Slide("take", "seat", first, look="decks central")
    second = Example(Holding("wood"), tops=("gold", "shield"), mover=LEFT, moves=("take right",))
    yield Slide("share", "seat", stage.play(replace(second, turns_up="stone")), look="decks neighbours")
    points = {"blue": scoring.BLUE_POINTS, "blue_cat": scoring.BLUE_CAT_POINTS}
    yield Slide("colours", "colours", stage.still(Example()), facts=points)


def _building(stage: Stage) -> Iterator[Slide]:
    payments = {cost: cards.split() for cost, cards in zip(names.STAGES, _PAYMENTS, strict=True)}
    yield Slide("costs", "costs", stage.still(Example()), shown={"payments": payments})

    first = stage.play(
        Example(Holding("wood"), tops=("stone", "clay"), moves=("take left",), turns_up="gold")
    )
    yield Slide("build", "seat", first, facts={"points": _score(first)["stages"]}, look="decks")
    second = Example(Holding("clay", "2-different"), tops=("gold", "glass"), moves=("take left",))
    yield Slide("gold", "seat", stage.play(replace(second, turns_up="wood blue-3")), look="decks central")
    yield Slide("effects", "effects", stage.still(Example()))

    asked = Example(Holding("wood stone", _FIRST_TWO))
    for slide in _which_card(stage, "which_builds", asked, ("wood", "gear", "gold"), "build"):
        yield replace(slide, shown={"stage": "3-different"})


def _science(stage: Stage) -> Iterator[Slide]:
    pair = Example(Holding("gear", _FIRST_TWO), tops=("gear", "clay"), moves=("take left",), turns_up="wood")
    traded = stage.play(pair)
    yield Slide("science", "sets", traded, shown={"sets": [["gear"] * 2, [*names.COLOURS["green"]]]})
    may_draw = any(move.token == "stack" for move in traded.choices)
    chosen = stage.play(replace(pair, moves=("take left", "token urbanism")))
    facts = {"row": len(traded.table["row"])}
    yield Slide("token", "seat", chosen, "or_stack" if may_draw else "face_up", facts, look="decks tokens")

    later = Example(
        Holding("", _FIRST_TWO, "urbanism"), tops=("wood", "blue-3"), row="tactics culture economy"
    )
    twice = stage.play(replace(later, moves=("take left", "take right"), turns_up="stone glass"))
    yield Slide("extra", "seat", twice, look="decks")

    asked = Example(Holding("compass gear", _FIRST_TWO))
    yield from _which_card(stage, "which_trades", asked, ("tablet", "gold", "blue-3"), "science")


def _battle(stage: Stage) -> Iterator[Slide]:
    total = stage.still(Example()).table["conflict"]["total"]
    armed = Example(
        Holding("shield", _FIRST_TWO),
        left=Holding("shield shield"),
        right=Holding("shield shield shield"),
        tops=("shield-2-horns", "clay"),
        moves=("take left",),
    )
    flips = stage.play(armed).table["conflict"]["flipped"]
    horns = stage.play(replace(armed, flipped=total - flips - 1, turns_up="shield-1-horn"))
    yield Slide("horns", "seat", horns, "each" if flips > 1 else "one", {"flips": flips}, "decks conflict")

    last = replace(
        armed,
        you=Holding("shield shield-2-horns", _FIRST_TWO),
        tops=("shield-1-horn", "clay"),
        flipped=total - 1,
    )
    frames = stage.play(last).frames
    fought = next(at for at, frame in enumerate(frames) for e in frame["events"] if e["type"] == "battle")
    when = "at_once" if stage.rules["battle_at_once"] else "after_turn"
    yield Slide("war", "seat", Played(frames[:fought], []), when, {"conflict": total}, "decks conflict")

    two, worth = stage.seats == 2, {"victory": scoring.VICTORY_POINTS}
    yield _armies(stage, "compare", (3, 2, 3), "two" if two else "both", worth)
    peace = Played([frames[fought - 1] | {"events": []}, *frames[fought:]], [])
    yield Slide("peace", "seat", peace, look="neighbours conflict")

    doubles = _won_against(stage, 4, 2) > 1
    # Where doubling does not apply, it is shown at the one table size where it does.
    table = stage if doubles else replace(stage, seats=2)
    yield _armies(table, "double", (4, 2, 3), "two" if two else "all" if doubles else "only_two")

    shields = (2, 1, 3)
    asked = _armies(stage, "how_many", shields, "two" if two else "both")
    right = _fight(stage, shields).events("battle")[0]["won"][YOU]
    question = replace(asked, scene="question", options=("0", "1", "2"), shown={"won": None})
    yield from question.with_answer(str(right), "two" if two else "all" if doubles else "only_two")


def _cat(stage: Stage) -> Iterator[Slide]:
    taken = stage.play(Example(Holding("", _FIRST_TWO), tops=("blue-cat", "gear"), moves=("take left",)))
    yield Slide("cat", "seat", taken, facts={"blue_cat": _score(taken)["blue"]}, look="decks central")
    owner = Example(Holding("blue-cat", _FIRST_TWO), tops=("blue-3", "gear"), cat=YOU)
    yield Slide("peek", "seat", stage.play(replace(owner, turns_up="gold")), look="central")
    lost = stage.play(replace(owner, tops=("blue-cat", "gear"), mover=LEFT, moves=("take right",)))
    yield Slide("steal", "seat", lost, facts={"cat": _score(lost, LEFT)["cat"]}, look="decks neighbours")


def _end(stage: Stage) -> Iterator[Slide]:
    over = stage.play(
        Example(
            Holding("blue-3 blue-3 blue-cat", f"{_FIRST_TWO} 3-different 3-same", "culture", victories=2),
            left=Holding("wood stone clay", " ".join(names.STAGES[:-1]), victories=1),
            right=Holding("blue-3 glass", f"{_FIRST_TWO} 3-different", victories=2),
            tops=("papyrus", "gear"),
            row="urbanism tactics economy",
            cat=YOU,
            mover=LEFT,
            moves=("take right",),
        )
    )
    yield Slide("finish", "seat", over, facts={"stages": len(names.STAGES)}, look="decks neighbours")
    scored = Played([over.frames[-1] | {"events": []}], [])
    worth = {"victory": scoring.VICTORY_POINTS, "cat": scoring.CAT_POINTS}
    yield Slide("score", "score", scored, facts=worth | {"total": _score(over)["total"]})
    (end,) = over.events("end")
    facts = {"yours": end["scores"][YOU], "theirs": end["scores"][LEFT]}
    yield Slide("winner", "winner", scored, facts=facts, shown={"winners": end["winners"]})
    yield Slide("play", "play", stage.still(Example()))


def _which_card(stage: Stage, name: str, asked: Example, cards: tuple[str, ...], event: str) -> list[Slide]:
    """A question: which of the cards leads to the event? The engine tries each."""
    tries = {card: replace(asked, tops=(card, "clay"), moves=("take left",)) for card in cards}
    (right,) = (card for card, example in tries.items() if stage.play(example).events(event))
    return Slide(name, "question", stage.still(asked), options=cards).with_answer(right)


def _armies(
    stage: Stage, name: str, shields: tuple[int, int, int], variant: str, facts: dict[str, int] | None = None
) -> Slide:
    """A battle in close-up. `shields` are the learner's, the left neighbour's and the right neighbour's."""
    mine, *theirs = shields
    won = [_won_against(stage, mine, each) for each in theirs[: stage.seats - 1]]
    before = Played([_fight(stage, shields).frames[-2] | {"events": []}], [])
    numbers = dict(zip(("mine", "left", "right"), shields, strict=True))
    return Slide(name, "armies", before, variant, numbers | (facts or {}), shown={"won": won})


def _won_against(stage: Stage, mine: int, theirs: int) -> int:
    """The victory tokens won against one neighbour: a tie with the other wins none."""
    won: int = _fight(stage, (mine, theirs, mine)).events("battle")[0]["won"][YOU]
    return won


def _fight(stage: Stage, shields: tuple[int, int, int]) -> Played:
    """The learner takes the horn that starts a battle between these shields. The battle is the last frame."""
    mine, left, right = shields
    total = stage.still(Example()).table["conflict"]["total"]
    you, on_left, on_right = (Holding("shield " * count) for count in (mine - 1, left, right))
    example = Example(
        you, on_left, on_right, ("shield-1-horn", "clay"), flipped=total - 1, moves=("take left",)
    )
    return stage.play(example)


def _score(played: Played, seat: int = YOU) -> dict[str, int]:
    score: dict[str, int] = played.table["players"][seat]["score"]
    return score
