"""How games become a player's results, and that the totals always are what the results add up to."""

from random import Random

import pytest
from sqlalchemy import event, update

from architects import Game
from architects.profiles.model.result import bare_result
from architects.profiles.model.totals import fold
from architects.profiles.sql import result_lists, results
from architects.profiles.sql.results_schema import totals
from tests.games import finished
from tests.profiles.results import in_order, placed
from tests.server.local_club import found_locally
from tests.server.profiles.local_site import listed, open_table, play_a_bot, play_out
from tests.support.client import refused


def test_a_finished_game_is_in_each_players_list_at_once(either_site):
    mei, bo = either_site.player("Mei"), either_site.player("Bo")
    table = open_table(mei, "Mei", {"bot": "easy"}, start=False)
    bo.call(f"{table}/seats", {"name": "Bo"})
    mei.call(f"{table}/commands", {"type": "start"})
    assert mei.call("/me") == {"player": mei.player, "name": "Mei", "games": [], "more": None, "kinds": {}}
    game = play_out(table, mei, bo)
    for player, seat in ((mei, 0), (bo, 2)):
        own = game["view"]["players"][seat]
        assert listed(player, "game", "wonder", "score", "kind") == [
            (game["id"], own["wonder"], own["score"]["total"], "friends")
        ]
        assert (listed(player, "place") == [(1,)]) == (seat in game["view"]["winners"])
    assert [rival["name"] for rival in bo.call("/me/page")["people"]] == ["Mei"]
    assert bo.call(f"/me/games/{game['id']}")["table"] in table
    assert either_site.player().call(f"/me/games/{game['id']}")["table"] is None


def test_a_hint_or_a_stand_in_marks_that_game_and_sends_no_new_state(site):
    mei = site.player()
    table = open_table(mei, {}, {"bot": "easy"})
    before = mei.call(table)
    mei.call(f"{table}/hint")
    assert mei.call(table) == before
    play_out(table, mei)
    for stand_in in (False, True):
        mei.call(f"{table}/commands", {"type": "rematch"})
        if stand_in:
            seat = mei.call(table)["you"]["seats"][0]
            seat_id = mei.call(table)["table"]["seats"][seat]["id"]
            mei.call(f"{table}/commands", {"type": "cover", "seat_id": seat_id, "on": True})
        play_out(table, mei)
    assert listed(mei, "helped") == [(True,), (False,), (True,)]


def test_on_a_device_that_is_passed_round_the_seat_with_the_players_name_is_theirs(site):
    mei = site.player("Mei")
    for names in (("Grandpa", "mei"), ("Grandpa", "Al")):
        play_out(open_table(mei, *names), mei)
    assert listed(mei, "seat", "mark") == [(0, "shared"), (1, None)]
    assert mei.call("/me/page")["career"]["games"] == 1


def test_a_clubs_results_follow_its_corrections(site):
    mei, organiser = site.player("Mei"), found_locally(site).open_evening(["Bo"])
    mei.call(f"/evenings/{organiser.evening}/checkins", {"name": "Mei"})
    (seated,) = organiser.play_round({"Mei": 30, "Bo": 40}.get)
    assert listed(mei, "kind", "score", "place", "recorded") == [("club", 30, 2, False)]
    organiser.command("result", round=0, table=0, scores=[{"Mei": 50, "Bo": 40}[name] for name in seated])
    assert listed(mei, "score", "place") == [(50, 1)]
    assert organiser.evening not in str(mei.call("/me/export"))
    organiser.command("delete")
    assert (listed(mei), mei.call("/me/page")["career"]["games"]) == ([], 0)


def test_a_clubs_game_on_phones_counts_once(site):
    players, organiser = [site.player(name) for name in ("Mei", "Bo")], found_locally(site).open_evening()
    for player, name in zip(players, ("Mei", "Bo"), strict=True):
        player.call(f"/evenings/{organiser.evening}/checkins", {"name": name})
    organiser.command("pair")
    organiser.command("start")
    tables = [player.call(f"/evenings/{organiser.evening}/seat", {})["table"] for player in players]
    game = play_out(f"/tables/{tables[0]}", *players)
    for player in players:
        assert listed(player, "game", "kind", "recorded") == [(game["id"], "club", True)]


def test_the_list_pages_through_every_game_of_a_kind_though_they_share_a_second(either_site):
    mei = either_site.player()
    games = [
        placed(1, "@Bo" if n % 3 else 3, game=f"g{n:02}", finished=n // 4 + 0.1234567) for n in range(45)
    ]
    either_site.write(results.add, mei.player, [*games, bare_result("bare", 5, ["level-1"], "won")])
    for kind in ("", "bots"):
        found, page = [], {"more": ""}
        while page["more"] is not None:
            query = {"kind": kind, "before": page["more"], "count": 7}
            page = mei.call("/me?" + "&".join(f"{name}={value}" for name, value in query.items() if value))
            found += [game["game"] for game in page["games"]]
        assert found == [each.game for each in reversed(games) if kind in ("", each.kind)]
    assert page["kinds"] == {"bots": 15, "friends": 30}
    for query in ("before=x", "kind=all", "count=0"):
        with refused("request.malformed"):
            mei.call(f"/me?{query}")


@pytest.mark.parametrize("seed", range(3))
def test_the_stored_totals_equal_a_fresh_fold_after_any_change(either_site, seed):
    dice, (mei, other) = Random(seed), [either_site.player().player for _ in range(2)]

    def some(now):
        game, at = f"g{dice.randrange(now + 5)}", dice.choice([now, now, now, dice.randrange(now + 1)])
        others = dice.choices([1, 3, 4, 9, "@Bo", "@李"], [3, 3, 3, 3, 1, 1], k=dice.randint(1, 3))
        whole = placed(dice.randint(1, len(others) + 1), *others, game=game, finished=at)
        return dice.choice(
            [whole, whole, bare_result(game, at, ["level-2"], "won"), bare_result(game, helped=True)]
        )

    def change_and_check(connection):
        for now in range(60):
            match dice.randrange(8):
                case 0:
                    results.remove(mei, [some(now).game], connection)
                case 1:
                    results.replace(mei, [some(now)], connection)
                case 2:
                    results.add(other, [some(now), some(now)], connection)
                    results.merge(other, mei, connection)
                case _:
                    results.add(mei, [some(now) for _ in range(dice.randint(1, 2))], connection)
            stored, fresh = (
                result_lists.stored_totals(mei, connection).totals,
                fold(result_lists.every(mei, connection)),
            )
            assert (stored, list(stored.names)) == (fresh, list(fresh.names))

    either_site.write(change_and_check)


def test_a_new_game_and_the_page_read_no_more_rows_for_a_long_history(site):
    def steps_taken(count):
        """SQLite's own count of its work, in hundreds of instructions."""
        mei, steps = site.player(), []
        site.write(results.add, mei.player, in_order(*[placed(1, 3, recorded=True)] * count))
        site.sweep()

        def watch(connection, *_):
            connection.set_progress_handler(lambda: steps.append(1), 100)

        event.listen(site.database.engine, "checkout", watch)
        site.write(results.add, mei.player, [placed(1, 4, game="new", finished=count)])
        for path in ("/me/page", "/me?kind=box", "/me/opponents"):
            mei.call(path)
        event.remove(site.database.engine, "checkout", watch)
        return len(steps)

    few = steps_taken(50)
    assert 0 < steps_taken(2000) < 2 * few


def test_totals_of_an_older_format_are_ignored_and_then_folded_again(site):
    mei = site.player()
    site.write(results.add, mei.player, [placed(1, 4)])
    site.write(lambda connection: connection.execute(update(totals).values(format=0, document="{}")))
    assert mei.call("/me/opponents")["next"] == "level-5"
    site.sweep()
    assert site.write(result_lists.stored_totals, mei.player).totals.ladder.suggested == 5


def test_a_browsers_note_keeps_its_crown_and_is_not_counted_again_with_its_game(site):
    mei = site.player()
    note = bare_result("g", 0, ["level-4"], "won")
    for given in (note, note, placed(1, 4), note):
        site.write(results.add, mei.player, [given])
        assert mei.call("/me/opponents")["levels"]["level-4"] == {
            "games": 1,
            "won": 1,
            "helped": 0,
            "crown": "won",
        }
    assert listed(mei, "game") == [("g",)]


def test_an_entered_game_is_kept_from_the_sweep_for_as_long_as_it_is_somebodys(site):
    mei = site.player()
    game = site.upload(finished(Game(2, seed=1)).record() | {"names": ["Al", "Mei"], "bots": [None, None]})
    for seat in (0, 1):
        site.write(results.add_stored_game, mei.player, game, seat)
    assert listed(mei, "game", "seat", "kind") == [(game, 1, "box")]
    site.sweep()
    mei.call(f"/games/{game}/record")
    site.write(results.remove, mei.player, [game])
    site.sweep()
    with refused("table.unknown_game"):
        mei.call(f"/games/{game}/record")


def test_merging_joins_two_histories_and_deleting_leaves_others_only_a_name(either_site):
    mei, twin, bo = (either_site.player(name) for name in ("Mei", None, "Bo"))
    alone = play_a_bot(twin)["id"]
    table = open_table(mei, "Mei", start=False)
    bo.call(f"{table}/seats", {"name": "Bo"})
    mei.call(f"{table}/commands", {"type": "start"})
    shared = play_out(table, mei, bo)["id"]
    mei.call("/me/merge", {"token": twin.token})
    assert listed(mei, "game") == [(shared,), (alone,)]
    mei.call(f"/games/{alone}/record")

    before = bo.call("/me/page")
    mei.call("/me/delete", {"player": mei.player})
    assert bo.call("/me/page") == before
    assert either_site.write(result_lists.every, mei.player) == []
    assert bo.call(f"/games/{shared}/record")["names"] == ["Mei", "Bo"]
    with refused("table.unknown_game"):
        bo.call(f"/games/{alone}/record")
