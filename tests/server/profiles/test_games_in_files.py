"""A player's games in their file: the same page elsewhere, and no way into anybody else's game."""

from copy import deepcopy

from architects import Game
from architects.profiles.model.result import bare_result
from architects.profiles.sql import results
from tests.games import finished
from tests.server.profiles.local_site import LocalSite, listed, open_table, play_a_bot
from tests.support.client import refused


def test_a_studied_history_gives_the_same_page_on_another_server(either_site, tmp_path):
    with LocalSite(tmp_path / "first.db") as first:
        mei = first.player("Mei")
        first.start_studying()
        game = play_a_bot(mei)["id"]
        assert [each["game"] for each in mei.call("/me/form")["accuracies"]] == [game]
        pad = {"players": [{"blue_3": 2}, {"name": "奶奶"}]}
        mei.call("/me/plays", {"game": "0" * 16, "finished": 5, "pad": pad, "seats": [0]})
        first.write(results.add, mei.player, [bare_result("a" * 16, 1, ["level-8"], "won")])
        page, file, record = (mei.call(path) for path in ("/me/page", "/me/export", f"/games/{game}/record"))
    assert (page["form"]["weaknesses"]["games"], page["opponents"]["next"]) == (1, "level-9")

    moved = either_site.player()
    for added in (3, 0):
        assert moved.call("/me/import", file)["added"]["games"] == added
        assert (moved.call("/me/page"), moved.call("/me/export")["games"]) == (page, file["games"])
    either_site.sweep()
    assert moved.call(f"/games/{game}/record") == record


def test_a_file_neither_changes_nor_opens_the_games_whose_ids_it_names(site):
    mei, stranger = site.player("Mei"), site.player()
    over = play_a_bot(mei)["id"]
    live = mei.call(open_table(mei, {}, {"bot": "easy"}))["game"]["id"]
    file, record = mei.call("/me/export"), mei.call(f"/games/{over}/record")
    assert mei.call("/me/import", file)["added"]["games"] == 0
    page, other = mei.call("/me/page"), finished(Game(2, seed=1))
    forged = file | {
        "games": [file["games"][0] | {"game": game, "record": other.record()} for game in (over, live)]
    }
    for added in (2, 0):
        assert stranger.call("/me/import", forged)["added"]["games"] == added
    assert {game for (game,) in listed(stranger, "game")}.isdisjoint({over, live})
    assert listed(stranger, "score") == [(other.scores[0],)] * 2
    with refused("table.game_live"):
        stranger.call(f"/games/{live}/record")

    stranger.call("/me/import", file)  # A true copy shares the record, and gives nothing of its table.
    assert stranger.call(f"/me/games/{over}")["table"] is None
    assert (over,) in listed(stranger, "game")
    stranger.call("/me/delete", {"player": stranger.player})
    assert (mei.call("/me/page"), mei.call(f"/games/{over}/record")) == (page, record)


def test_a_game_that_cannot_be_right_spoils_the_whole_import(site):
    mei, other = site.player(), site.player()
    play_a_bot(mei)
    file = mei.call("/me/export")
    spoilers = [
        lambda game: game["record"].update(events=game["record"]["events"][:20]),
        lambda game: game["record"]["events"][-1].update(scores=[99, 0]),
        lambda game: game.update(record=finished(Game(3, seed=1)).record()),
        lambda game: game.update(seat=5),
        lambda game: game.update(seats=[]),
        lambda game: game.update(game="no such id"),
    ]
    for spoil in spoilers:
        spoil(spoilt := deepcopy(file["games"][0]))
        with refused("player_file.bad_entry"):
            other.call("/me/import", file | {"games": [*file["games"], spoilt]})
    assert listed(other) == []
