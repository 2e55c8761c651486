"""Today's deal: the same cards for all, the try that counts, the comparison, and every way to see ahead."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from architects.profiles.model import deal
from tests.server.daily.local_site import LocalSite
from tests.support.client import refused

TODAY = "2027-01-04"


def people(page):
    return [(row["name"], row["place"], row["you"]) for row in page["comparison"]["rows"] if not row["bot"]]


def counting(player):
    return [each["counts"] for each in player.deal["tries"]]


def test_the_same_moves_see_the_same_cards_across_a_restart_but_not_on_another_day_or_site(site, tmp_path):
    mei, bo = site.player("Mei"), site.player("Bo")
    table = bo.begin()
    bo.play(table, moves=7)
    whole = mei.play_deal()
    with LocalSite(site.path) as restarted:
        assert bo.on(restarted).begin() == table
        assert bo.on(restarted).play(table)["events"] == whole["events"]
    with LocalSite(tmp_path / "other.db") as other:
        elsewhere = other.player().play_deal()
    assert elsewhere["view"]["players"][0]["wonder"] == whole["view"]["players"][0]["wonder"]
    assert elsewhere["events"] != whole["events"]
    secret = "s" * 64
    assert deal.order_key(secret, date(2027, 1, 4)) != deal.order_key(secret, date(2027, 1, 11))


def test_neither_the_secret_nor_the_days_key_reaches_a_browser_or_a_log(site, caplog):
    caplog.set_level(logging.DEBUG, "architects")
    mei = site.player("Mei")
    game = mei.play_deal()["id"]
    for path in (
        "/deal",
        "/me/export",
        "/me/tables",
        "/me/page",
        f"/games/{game}/record",
        f"/replays/{game}",
    ):
        mei.call(path)
    with closing(sqlite3.connect(site.path)) as connection:
        ((secret,),) = connection.execute("SELECT secret FROM deal_secret")
        ((document,),) = connection.execute("SELECT document FROM tables")
    key, sent = deal.order_key(secret, date.fromisoformat(TODAY)), "".join(site.answers) + caplog.text
    assert key in document
    assert key not in sent
    assert secret not in sent


def test_all_that_a_browser_is_sent_is_the_same_whichever_cards_are_still_to_come(site):
    mei = site.player("Mei")
    table = mei.begin()
    mei.play(table, moves=6)
    paths = (f"/tables/{table}", "/deal", "/me/tables", "/me/export")
    before = [mei.call(path) for path in paths]
    with closing(sqlite3.connect(site.path)) as connection, connection:
        connection.execute("UPDATE deal_secret SET secret = 'another'")
        connection.execute("UPDATE tables SET document = json_set(document, '$.order_key', 'another')")
    with LocalSite(site.path, site.clock.read()) as restarted:
        assert [mei.on(restarted).call(path) for path in paths] == before


def test_the_first_try_counts_and_is_compared_with_the_levels_and_the_other_players(site):
    mei, bo, al = (site.player(name) for name in ("Mei", "Bo", "Al"))
    assert site.call("/deal")["comparison"] is None
    own, rival = (each["score"]["total"] for each in mei.play_deal()["view"]["players"])
    al.play_deal()
    assert bo.deal["comparison"] is None
    mei.play_deal(pick=-1)
    page = mei.deal
    assert (page["score"]["own"], page["score"]["rival"], page["streak"]) == (own, rival, 1)
    assert counting(mei) == [True, False]
    assert people(page) == [("Mei", 1, True), ("Al", 1, False)]
    levels = {row["bot"]: deal.Score(**row["score"]) for row in page["comparison"]["rows"] if row["bot"]}
    assert len(levels) == 10
    worse = [score for score in levels.values() if score.merit < deal.Score(**page["score"]).merit]
    assert page["comparison"]["levels_beaten"] == len(worse)
    shown = mei.call(f"/games/{mei.call('/deal/levels/4', {})['game']}/record")
    assert shown["bots"] == ["level-4", page["bot"]]
    assert shown["events"][-1]["scores"] == list(levels["level-4"][:2])
    assert mei.call("/me/opponents")["levels"] == bo.call("/me/opponents")["levels"]


def test_levels_that_a_restart_interrupted_play_when_they_are_asked_for(site):
    mei = site.player()
    mei.play_deal()
    whole = mei.deal
    with closing(sqlite3.connect(site.path)) as connection, connection:
        connection.execute("DELETE FROM deal_levels")
    assert not mei.deal["comparison"]["has_levels"]
    assert mei.call("/deal/levels", {}) == whole


def test_two_taps_at_once_open_one_try(site):
    mei = site.player()

    async def tap_twice():
        return await asyncio.gather(*(site.client.call("/deal/tries", {}, mei.token) for _ in range(2)))

    first, second = site.run(tap_twice())
    assert first == second
    assert [table["id"] for table in mei.call("/me/tables")["tables"]] == [first["table"]]
    assert counting(mei) == [True]


@pytest.mark.parametrize("way_out", ["leave", "close"])
def test_after_giving_up_no_try_counts_but_the_day_does(site, way_out):
    mei = site.player("Mei")
    mei.command(mei.begin(), way_out)
    mei.play_deal()
    page = mei.deal
    assert (page["counts"], page["streak"], page["comparison"]["people"]) == (False, 1, 0)
    assert people(page) == [(None, None, True)]


def test_a_try_cannot_be_helped_changed_watched_or_joined(site):
    mei, bo = site.player("Mei"), site.player("Bo")
    table = mei.begin()
    state = mei.call(f"/tables/{table}")
    assert state["table"]["code"] is None
    for kind, fields in [
        ("cover", {"seat_id": "s1", "on": True}),
        ("help", {"seat_id": "s1", "hints": True}),
        ("settings", {"settings": {"pace": "fast", "clock": 1}}),
        ("settings", {"settings": {"hints": True}}),
        ("remove", {"seat_id": "s1"}),
        ("rematch", {}),
    ]:
        with refused("table.solo_fixed"):
            mei.command(table, kind, **fields)
    mei.command(table, "settings", settings={"pace": "instant"})
    with refused("table.hints_off"):
        mei.call(f"/tables/{table}/hint")
    for path, body in [
        ("", None),
        ("/hint", None),
        ("/seats", {"name": "Bo", "wait": True}),
        ("/claims", {"seat_id": "s1"}),
    ]:
        for token in (None, bo.token):
            with refused("table.solo_private"):
                site.call(f"/tables/{table}{path}", body, token)

    async def watch(token):
        async with site.client.websocket(f"/tables/{table}/socket") as (send, receive):
            send(type="hello", token=token)
            return await receive()

    assert {site.run(watch(token))["error"]["key"] for token in (None, bo.token)} == {"table.solo_private"}
    with refused("table.game_live"):
        mei.call(f"/games/{state['game']['id']}/practice", {"at": 0})


def test_others_games_and_the_levels_stay_closed_until_ones_own_try_is_over(site):
    mei, bo = site.player("Mei"), site.player("Bo")
    games = [mei.play_deal()["id"], mei.call("/deal/levels/1", {})["game"]]
    doors = [("/deal/levels?day=" + TODAY, {}), ("/deal/levels/1?day=" + TODAY, {})]
    for game in games:
        doors += [(f"/replays/{game}", None), (f"/games/{game}/review", None)]
        doors += [(f"/games/{game}/practice", {"at": 0}), ("/me/lessons", {"game": game, "seat": 0})]

    def all_are_closed():
        assert bo.call(f"/deal?day={TODAY}")["comparison"] is None
        for path, body in doors:
            with refused("table.deal_first", 403):
                bo.call(path, body)

    all_are_closed()
    with refused("table.deal_first"):
        site.call(f"/replays/{games[0]}")
    table = bo.begin()
    site.skip_days(1)
    all_are_closed()  # Yesterday's try can still be finished, and count.
    assert bo.deal["days"][0]["table"] == table
    assert site.call(f"/replays/{games[0]}")["positions"]
    bo.play(table)
    assert all(bo.call(f"/replays/{game}")["positions"] for game in games)
    assert len(people(bo.call(f"/deal?day={TODAY}"))) == 2


@pytest.mark.parametrize("day", ["2027-01-05", "9999-12-31", "0001-01-01", "tomorrow"])
def test_no_other_day_can_be_asked_for(site, day):
    mei = site.player()
    for path, body in [("/deal", None), ("/deal/levels", {}), ("/deal/levels/1", {})]:
        with refused("table.no_such_deal", 404):
            mei.call(f"{path}?day={day}", body)
    table = mei.begin(f"/deal/tries?day={day}", day=day, utc_offset=14 * 3600)
    assert mei.call(f"/tables/{table}")["table"]["occasion"] == f"deal/{TODAY}"


def test_days_in_a_row_wait_for_today_and_begin_again_after_a_gap(site):
    mei, streaks = site.player(), []
    for gap in (1, 2, 1):
        mei.play_deal()
        site.skip_days(gap)
        streaks.append(mei.deal["streak"])
    page = mei.deal
    assert (streaks, page["longest_streak"]) == ([1, 0, 1], 2)
    assert [each["day"] for each in page["days"]] == ["2027-01-07", "2027-01-05", TODAY]


def test_merged_players_keep_one_try_that_counts_the_first_to_end(site):
    mei, scout, late = site.player("Mei"), site.player(), site.player()
    table = mei.begin()
    first = scout.play_deal(pick=-1)["id"]
    late.play_deal()
    mei.take_in(scout)
    mei.take_in(late)
    mei.play(table)
    assert [each["game"] for each in mei.deal["tries"] if each["counts"]] == [first]
    assert people(mei.deal) == [("Mei", 1, True)]


def test_a_deleted_player_leaves_the_comparison(site):
    mei, bo = site.player("Mei"), site.player("Bo")
    for player in (mei, bo):
        player.play_deal()
    bo.begin()
    bo.call("/me/delete", {"player": bo.player})
    assert people(mei.deal) == [("Mei", 1, True)]
    with closing(sqlite3.connect(site.path)) as connection:
        assert connection.execute("SELECT player_id FROM deal_tries").fetchall() == [(mei.player,)]


def test_a_file_brings_the_days_but_no_place_no_sight_of_the_cards_and_no_future(site, tmp_path):
    with LocalSite(tmp_path / "phone.db") as phone:
        away = phone.player("Mei")
        away.play_deal()
        file, page = away.call("/me/export"), away.deal
    mei, bo = site.player("Mei"), site.player("Bo")
    bo.play_deal()
    claimed = file | {"deals": [*file["deals"], file["deals"][0] | {"game": "future", "day": "2027-02-01"}]}
    for _ in range(2):
        mei.call("/me/import", claimed)
    assert mei.call("/me/export")["deals"] == file["deals"]
    assert (mei.deal["score"], mei.deal["streak"], mei.deal["comparison"]) == (page["score"], 1, None)
    assert people(bo.deal) == [("Bo", 1, True)]
    mei.play_deal()  # This site's cards are new to her.
    assert people(bo.deal) == [("Bo", 1, True), ("Mei", 1, False)]


def test_a_player_who_imported_anothers_file_can_be_merged_with_them(site):
    mei, copy = site.player("Mei"), site.player()
    mei.play_deal()
    copy.call("/me/import", mei.call("/me/export"))
    copy.take_in(mei)
    assert [(each["counts"], each["imported"]) for each in copy.deal["tries"]] == [(True, False)]
