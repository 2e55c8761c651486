"""The ladder and people's pages are what the results add up to, however the past is changed."""

from collections import Counter
from random import Random

import pytest
from openskill.models import BradleyTerryFull

from architects.club.model import ratings
from tests.support.client import refused
from tests.support.club import ClubDevice


def expected_ladder(games):
    model = BradleyTerryFull(ratings.START, ratings.START_UNCERTAINTY, ratings.LUCK, tau=ratings.DRIFT_A_GAME)
    rated = {name: model.rating() for game in games for name in game}
    for game in games:
        after = model.rate([[rated[name]] for name in game], ranks=[-float(score) for score in game.values()])
        rated |= {name: rating for name, (rating,) in zip(game, after, strict=True)}
    played = Counter(name for game in games for name in game)
    return {name: (round(rating.mu), played[name]) for name, rating in rated.items()}


def ladder(device, query=""):
    rows = device.at_club(query)["ladder"]
    assert rows == sorted(rows, key=lambda row: -row["rating"])
    return {row["name"]: (row["rating"], row["games"]) for row in rows}


@pytest.mark.parametrize("database", ["server", "pair"])
def test_ratings_follow_corrections_merges_and_seasons(database, request):
    servers = request.getfixturevalue(database) if database == "pair" else [request.getfixturevalue(database)]
    organiser, dice, games, evenings = ClubDevice.found(servers[0]), Random(2), [], []
    reader = organiser.stranger(servers[-1])
    for first in ("Mei", "Mei", "小梅", "小梅", "Mei"):
        names = [first, *"BCDEF"]
        scores = dict(zip(names, dice.sample(range(30, 60), 6), strict=True))
        seated = organiser.open_evening(names, table_size=3).play_round(scores.get)
        games += [{name: scores[name] for name in table} for table in seated]
        evenings.append(organiser.evening)
        assert ladder(reader) == expected_ladder(games)

    organiser.evening = evenings[0]
    games[0] = {name: 100 - score for name, score in games[0].items()}
    organiser.command("result", round=0, table=0, scores=list(games[0].values()))
    assert ladder(reader) == expected_ladder(games)

    one, other, _ = map(organiser.person, games[0])
    with refused("club.played_together", 409):
        organiser.change_club("merge", person=one, into=other)
    old_id = organiser.person("小梅")
    organiser.change_club("merge", person=old_id, into=organiser.person("Mei"))
    games = [{name.replace("小梅", "Mei"): score for name, score in game.items()} for game in games]
    assert ladder(reader) == expected_ladder(games)

    page, own = reader.at_club(f"/people/{old_id}"), [game for game in games if "Mei" in game]
    places = Counter(sum(score > game["Mei"] for score in game.values()) for game in own)
    assert (page["name"], page["places"]) == ("Mei", [places[place] for place in range(7)])
    assert {row["name"]: row["ahead"] for row in page["rivals"]} == {
        name: sum(game["Mei"] > game[name] for game in own if name in game)
        for game in own
        for name in game.keys() - {"Mei"}
    }
    assert sum(row["games"] for row in page["wonders"]) == len(page["ratings"]) == 5
    assert page["ratings"][-1]["rating"] == page["season"]["rating"]
    assert page["season"]["provisional"]
    assert [{seat["name"]: seat["score"] for seat in game["seats"]} for game in page["recent"]] == own[::-1]

    for _ in range(2):
        organiser.change_club("season", name="春季")
    (table,) = organiser.open_evening(["Mei", "B"]).play_round({"Mei": 1, "B": 2}.get)
    assert ladder(reader) == expected_ladder([{name: 1 + (name == "B") for name in table}])
    assert ladder(reader, "?season=0") == expected_ladder(games)
    assert [season["name"] for season in reader.at_club()["seasons"]] == ["", "春季"]
    assert reader.at_club(f"/people/{old_id}")["games"] == 6
