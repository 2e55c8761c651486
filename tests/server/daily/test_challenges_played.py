"""Challenges at a table: progress, the verdict, and what a player keeps of them."""

from tests.server.daily.local_site import LocalSite
from tests.support.client import refused

RIGHT, WRONG = ["take left", "token engineering"], ["take left", "token decor"]


def done(player):
    return {each["id"]: each["game"] for each in player.call("/challenges")["challenges"] if each["game"]}


def do_babylon(player):
    return player.play(player.begin("/challenges/babylon-1"), RIGHT)["id"]


def test_a_challenge_is_done_by_the_game_that_meets_its_goals(site):
    mei = site.player("Mei")
    assert (site.call("/challenges")["next"], done(mei)) == ("alexandria-1", {})
    table = mei.begin("/challenges/babylon-1")
    assert mei.call(f"/tables/{table}/challenge")["progress"]["status"] == "open"
    mei.play(table, WRONG)
    assert mei.call(f"/tables/{table}/challenge")["progress"]["status"] == "missed"
    assert mei.begin("/challenges/babylon-1") == table
    again = mei.begin("/challenges/babylon-1", afresh=True)
    mei.play(table)
    assert done(mei) == {}
    game = mei.play(again, RIGHT)["id"]
    verdict = mei.call(f"/tables/{again}/challenge")
    assert (verdict["progress"]["status"], verdict["done"], verdict["next"]) == ("met", 1, "babylon-2")
    do_babylon(mei)
    assert done(mei) == {"babylon-1": game}


def test_only_a_challenge_is_one_and_only_its_player_sees_it(site):
    mei = site.player()
    with refused("table.no_such_challenge", 404):
        mei.begin("/challenges/giza-4")
    with refused("table.no_such_challenge", 404):
        mei.call(f"/tables/{mei.begin()}/challenge")
    with refused("table.solo_private", 403):
        site.call(f"/tables/{mei.begin('/challenges/giza-1')}/challenge")


def test_challenges_follow_a_merge_and_go_with_a_deletion(site):
    mei, bo, al = site.player("Mei"), site.player(), site.player()
    game = do_babylon(bo)
    do_babylon(al)
    mei.take_in(bo)
    mei.take_in(al)
    assert done(mei) == {"babylon-1": game}
    mei.call("/me/delete", {"player": mei.player})
    with site.database.engine.connect() as connection:
        assert not connection.exec_driver_sql("SELECT * FROM challenges_done").all()


def test_a_files_challenges_are_judged_again_from_its_games(site, tmp_path):
    mei = site.player("Mei")
    table = mei.begin("/challenges/babylon-1")
    mei.play(table, WRONG)
    failed, game = mei.play(table)["id"], do_babylon(mei)
    file = mei.call("/me/export")
    with LocalSite(tmp_path / "other.db") as other:
        moved = other.player("Mei")
        claims = [("babylon-1", failed), ("giza-1", game), ("rhodes-1", "nogame"), ("nothing", game)]
        moved.call("/me/import", file | {"challenges": [{"challenge": it, "game": by} for it, by in claims]})
        assert done(moved) == {}
        moved.call("/me/import", file)
        assert done(moved) == {"babylon-1": game}
