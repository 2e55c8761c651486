"""The talk for a room says only what the engine does, at every table size and under every rule set."""

import re
from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from architects import Game
from architects.coach.talk.script import talk
from architects.coach.talk.staging import LEFT, YOU, Example, Holding, Stage
from architects.game import names
from architects.game.game_data import game_data
from architects.game.settings import read_rules
from architects.locales import Text, catalogue

SUBJECTS = [(seats, rules) for seats in range(2, 8) for rules in ("official", "club")]
SUBJECTS += [(4, switch) for switch in names.SWITCHES]
TWO_BUILT = "2-different 2-same"
CLAIMS = {}


def claim(*slides):
    """Registers the check of what these slides' words say. A variant's words are checked in it too."""
    return lambda check: CLAIMS.update(dict.fromkeys(slides, check))


def slides_of(seats, rules):
    return [slide for slides in talk(seats, rules).values() for slide in slides]


def taking(stage, card, *then, held="", built="", tokens="", **table):
    """The learner takes `card` from the left."""
    you = Holding(held, built, tokens)
    row = {"row": "decor education politics"} | table
    return stage.play(Example(you, tops=(card, "glass"), moves=("take left", *then), **row))


def mine(played):
    return played.table["players"][YOU]


def cards_taken(played):
    return [(event["seat"], event["card"]) for event in played.events("take")]


def last_flip(stage):
    return Game(stage.seats).view(0).conflict["total"] - 1


def battle(stage, own, left, right):
    """The learner's shields include the horn that starts it."""
    armies = {"left": Holding("shield " * left), "right": Holding("shield " * right)}
    return taking(stage, "shield-1-horn", held="shield " * (own - 1), flipped=last_flip(stage), **armies)


def won(stage, *shields):
    return mine(battle(stage, *shields))["victories"]


@claim("welcome", "play", "lay_wonders", "lay_decks", "lay_central", "lay_tokens", "lay_conflict")
def _(stage, slide):
    table = slide.played.table
    view = Game(rules=stage.rules, wonders=[each["wonder"] for each in table["players"]]).view(0)
    own = view.players[YOU]
    real = {
        "seats": stage.seats,
        "deck": view.decks[own.wonder].size,
        "central": view.decks["central"].size,
        "tokens": view.stack + len(view.row),
        "row": len(view.row),
        "conflict": view.conflict["total"],
    }
    assert slide.facts.items() <= real.items()
    assert own.left_deck == own.wonder == view.players[LEFT].right_deck
    assert [bool(top) for top in table["tops"].values()] == [bool(deck.top) for deck in view.decks.values()]
    assert (table["cat"], table["conflict"], len(table["row"])) == (view.cat, view.conflict, len(view.row))
    assert [each["built"] for each in table["players"]] == [each.built for each in view.players]


@claim("take")
def _(stage, slide):
    assert {str(move) for move in stage.play(Example()).choices} == {
        "take left",
        "take right",
        "take central",
    }
    assert cards_taken(slide.played) == [(YOU, "wood")]
    assert slide.played.table["tops"]["ephesus"] == "gold"


@claim("share")
def _(stage, slide):
    game = Game(stage.seats, stage.rules, seed=0)
    game.play("take left")
    assert game.to_move == LEFT
    assert cards_taken(slide.played) == [(LEFT, "gold")]
    assert slide.played.events("take")[0]["deck"] == mine(slide.played)["wonder"]


@claim("colours")
def _(stage, slide):
    assert len(names.COLOURS) == 5
    points = [mine(taking(stage, card))["score"]["blue"] for card in names.COLOURS["blue"]]
    assert points == [slide.facts["blue"], slide.facts["blue_cat"]]
    assert [mine(taking(stage, card))["shields"] for card in names.COLOURS["red"]] == [1, 1, 1]
    builders = [card for card in names.CARDS if taking(stage, card, held="wood").events("build")]
    assert builders == [card for card in (*names.COLOURS["grey"], "gold") if card != "wood"]


@claim("costs")
def _(stage, slide):
    for cost, (*held, last) in slide.shown["payments"].items():
        others = [each for each in names.STAGES if each != cost] if cost != "2-different" else []
        built = " ".join(each for each in others if each != "4-different")
        (build,) = taking(stage, last, held=" ".join(held), built=built).events("build")
        assert (build["stage"], sorted(build["paid"])) == (cost, sorted([*held, last]))
    assert not taking(stage, "clay", held="clay").events("build")  # The ground comes first.


@claim("build")
def _(stage, slide):
    (build,) = slide.played.events("build")
    assert (build["stage"], build["paid"]) == ("2-different", ["wood", "stone"])
    assert (mine(slide.played)["cards"], mine(slide.played)["score"]["total"]) == ([], slide.facts["points"])
    assert taking(stage, "stone", held="wood").events("build")  # With no move to say so.


@claim("gold", "effects")
def _(stage, slide):
    played = slide.played if slide.name == "gold" else taking(stage, "gold", held="clay", built="2-different")
    events = [event for frame in played.frames for event in frame["events"]]
    build, effect = events[-2:]
    assert (build["stage"], build["paid"]) == ("2-same", ["clay", "gold"])
    assert (effect["deck"], effect["via"]) == ("central", "wonder")
    assert game_data()["wonders"]["ephesus"]["effect"][names.STAGES.index("2-same")]


@claim("which_builds", "which_builds_answer")
def _(stage, slide):
    assert (mine(slide.played)["cards"], slide.options) == (["wood", "stone"], ("wood", "gear", "gold"))
    tries = [taking(stage, card, held="wood stone", built=TWO_BUILT) for card in slide.options]
    assert [[each["stage"] for each in one.events("build")] for one in tries] == [
        [],
        [],
        [slide.shown["stage"]],
    ]
    assert slide.right in (None, "gold")


@claim("science")
def _(stage, slide):
    greens = names.COLOURS["green"]
    for one, other in combinations_with_replacement(greens, 2):
        assert bool(taking(stage, one, held=other).events("science")) == (one == other)
    for *held, last in slide.shown["sets"]:
        assert {move.kind for move in taking(stage, last, held=" ".join(held)).choices} == {"token"}


@claim("token")
def _(stage, slide):
    offered = [move.token for move in taking(stage, "gear", held="gear").choices]
    assert ("stack" in offered) == (slide.variant == "or_stack")
    assert len(set(offered) - {"stack"}) == slide.facts["row"]
    assert slide.played.events("science")[0]["paid"] == ["gear", "gear"]
    assert mine(slide.played)["tokens"] == ["urbanism"]


@claim("extra")
def _(stage, slide):
    assert [event["via"] for event in slide.played.events("take")] == ["turn", "extra"]
    assert [card for card in names.CARDS if taking(stage, card, tokens="urbanism").choices] == [
        "wood",
        "clay",
    ]
    assert not taking(stage, "wood", "take left", tokens="urbanism", turns_up="wood").choices  # Once a turn.
    assert mine(taking(stage, "wood", tokens="culture"))["score"]["tokens"] > 0
    assert mine(taking(stage, "wood", tokens="tactics"))["shields"] > 0
    assert taking(stage, "wood", held="wood", tokens="engineering").events("build")


@claim("which_trades", "which_trades_answer")
def _(stage, slide):
    assert (mine(slide.played)["cards"], slide.options) == (["compass", "gear"], ("tablet", "gold", "blue-3"))
    trades = [card for card in slide.options if taking(stage, card, held="compass gear").events("science")]
    assert trades == ["tablet"]
    assert slide.right in (None, "tablet")


@claim("horns")
def _(stage, slide):
    flips = [taking(stage, card).table["conflict"]["flipped"] for card in names.COLOURS["red"]]
    assert flips == {"each": [0, 1, 2], "one": [0, 1, 1]}[slide.variant]
    before, after = (slide.played.frames[at]["table"]["conflict"]["flipped"] for at in (0, -1))
    assert after - before == slide.facts["flips"] == flips[-1]
    assert cards_taken(slide.played) == [(YOU, "shield-2-horns")]


@claim("war")
def _(stage, slide):
    assert set(slide.played.table["conflict"].values()) == {slide.facts["conflict"]}
    # Propaganda makes the turn go on after the horn.
    played = taking(stage, "shield-1-horn", "take right", tokens="propaganda", flipped=last_flip(stage))
    order = [e["type"] for frame in played.frames for e in frame["events"] if e["type"] in ("take", "battle")]
    expected = {"at_once": ["take", "battle", "take"], "after_turn": ["take", "take", "battle"]}
    assert order == expected[slide.variant]
    assert len(played.events("battle")[0]["shields"]) == stage.seats


def check_armies(stage, slide):
    """The shields in the picture are those of the words, and the tokens are those of a real battle."""
    players, shields = (
        slide.played.table["players"],
        [slide.facts[each] for each in ("mine", "left", "right")],
    )
    seen = [players[seat]["shields"] for seat in (0, 1, -1)[: len(players)]]
    assert seen == shields[: len(seen)]
    total = won(replace(stage, seats=len(players)), *shields)
    assert slide.shown["won"] is None or sum(slide.shown["won"]) == total
    return total


@claim("compare")
def _(stage, slide):
    assert check_armies(stage, slide) == slide.shown["won"][0] == 1
    assert (slide.variant == "two") == (stage.seats == 2)
    assert mine(battle(stage, 3, 2, 3))["score"]["military"] == slide.facts["victory"]
    assert (won(stage, 2, 2, 2), mine(battle(stage, 1, 2, 2))["score"]["total"]) == (0, 0)
    assert won(stage, 3, 2, 2) == min(2, stage.seats - 1)


@claim("peace")
def _(stage, slide):
    assert slide.played.frames[0]["table"]["players"][YOU]["cards"] == list(names.COLOURS["red"])
    assert (mine(slide.played)["cards"], slide.played.table["conflict"]["flipped"]) == (["shield"], 0)
    theirs = Holding("shield shield-2-horns")
    after = taking(stage, "shield-1-horn", flipped=last_flip(stage), left=theirs).table
    assert after["players"][LEFT]["cards"] == ["shield"]


@claim("double")
def _(stage, slide):
    check_armies(stage, slide)
    shown = replace(stage, seats=len(slide.played.table["players"]))
    assert slide.shown["won"][0] == 2
    assert [won(shown, own, left, own) for own, left in ((4, 2), (2, 1), (3, 2), (1, 0))] == [2, 2, 1, 1]
    assert won(stage, 4, 2, 4) == (1 if slide.variant == "only_two" else 2)
    assert (slide.variant == "two") == (stage.seats == 2)


@claim("how_many", "how_many_answer")
def _(stage, slide):
    total = check_armies(stage, slide)
    assert slide.facts["mine"] == 2 * slide.facts["left"] < slide.facts["right"]
    assert (slide.variant == "two") == (stage.seats == 2)
    if slide.right:
        assert int(slide.right) == total == {"two": 2, "all": 2, "only_two": 1}[slide.variant]


@claim("cat")
def _(stage, slide):
    assert (slide.played.frames[0]["table"]["cat"], slide.played.table["cat"]) == (None, YOU)
    assert mine(taking(stage, "blue-cat"))["score"]["blue"] == slide.facts["blue_cat"]


@claim("peek")
def _(stage, slide):
    assert slide.played.table["tops"]["central"] == slide.played.events("peek")[0]["card"]
    assert len(slide.played.choices) == 3
    twice = taking(stage, "wood", "take right", held="blue-cat", tokens="urbanism", cat=YOU)
    assert (len(twice.events("peek")), len(twice.events("take"))) == (1, 2)
    theirs = stage.play(Example(left=Holding("blue-cat"), cat=LEFT, mover=LEFT))
    assert theirs.events("peek")
    assert theirs.table["tops"]["central"] is None


@claim("steal")
def _(_stage, slide):
    assert (slide.played.frames[0]["table"]["cat"], slide.played.table["cat"]) == (YOU, LEFT)
    assert [each["score"]["cat"] for each in slide.played.table["players"][:2]] == [0, slide.facts["cat"]]


@claim("goal", "finish")
def _(stage, slide):
    four = " ".join(names.STAGES[:-1])
    played = taking(stage, "wood", held="stone clay glass", built=four)
    over, seat = (slide.played, LEFT) if slide.name == "finish" else (played, YOU)
    assert len(over.table["players"][seat]["built"]) == slide.facts["stages"]
    assert (len(over.events("turn")), len(over.events("end"))) == (1, 1)


@claim("score")
def _(_stage, slide):
    own = mine(slide.played)
    *parts, total = own["score"].values()
    assert sum(parts) == total == slide.facts["total"]
    assert all(parts)
    assert set(own["cards"]) <= set(names.COLOURS["blue"])  # The picture shows them all as blue.
    assert own["score"]["military"] == own["victories"] * slide.facts["victory"]
    assert own["score"]["cat"] == slide.facts["cat"]


@claim("winner")
def _(stage, slide):
    totals = [each["score"]["total"] for each in slide.played.table["players"]]
    assert totals[:2] == [slide.facts["yours"], slide.facts["theirs"]] == sorted(totals, reverse=True)[:2]
    assert (slide.shown["winners"], len(mine(slide.played)["built"])) == ([YOU], 4)
    four = " ".join(names.STAGES[:-1])
    tied = taking(stage, "wood", held="stone clay glass", built=four, left=Holding("", four))
    (end,) = tied.events("end")
    assert (end["scores"][YOU], end["winners"]) == (end["scores"][LEFT], [YOU])


@pytest.mark.parametrize(("seats", "rules"), SUBJECTS)
def test_every_slide_says_what_the_engine_does(seats, rules):
    slides = slides_of(seats, rules)
    assert sorted(slide.name for slide in slides) == sorted(CLAIMS)
    for slide in slides:
        CLAIMS[slide.name](Stage(seats, read_rules(rules)), slide)


@pytest.mark.parametrize(
    "name", ["token", "horns", "war", "double", "how_many_answer"], ids=lambda name: f"{name}-differs"
)
def test_a_slide_of_the_official_rules_is_found_false_under_the_clubs(name):
    (slide,) = (slide for slide in slides_of(5, "official") if slide.name == name)
    with pytest.raises(AssertionError):
        CLAIMS[name](Stage(5, read_rules("club")), slide)


def test_the_catalogue_has_words_for_these_slides_and_no_others():
    used = {slide.words for subject in SUBJECTS for slide in slides_of(*subject)}
    assert used == {key.split(".")[1] for key in catalogue("en") if re.fullmatch(r"talk\.\w+\.say", key)}


# An unhurried pace for speaking to a room: 130 English words, or 200 Chinese characters, a minute.
@pytest.mark.parametrize(("language", "unit", "per_minute"), [("en", r"\S+", 130), ("zh", r"\w", 200)])
def test_the_talk_takes_under_ten_minutes(language, unit, per_minute):
    between_slides, to_answer = 3, 20
    for subject in SUBJECTS:
        slides = slides_of(*subject)
        lines = [Text(f"talk.{each.words}.say", **each.facts).render(language) for each in slides]
        questions = sum(slide.right is not None for slide in slides)
        spoken = len(re.findall(unit, " ".join(lines))) * 60 / per_minute
        assert 300 < spoken + between_slides * len(slides) + to_answer * questions < 600
        assert all(Text(f"talk.{each.words}", **each.facts).render(language) for each in slides)
