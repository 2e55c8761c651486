"""A player's games in their file: the same page elsewhere, and no way into anybody else's game."""

from copy import deepcopy

from sqlalchemy import insert, select

from architects import Game
from architects.profiles.model.result import bare_result
from architects.profiles.sql import results
from architects.server import keys
from architects.server.json_text import encode
from architects.study.sql.games import store_upload
from architects.study.sql.schema import games, reviews
from tests.games import finished
from tests.server.carrying.players import entered_whole, sample, save
from tests.server.profiles.local_site import LocalSite, listed, open_table, play_a_bot, play_out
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
        lambda game: game.update(occasion="a\0b"),  # PostgreSQL cannot store it.
        lambda game: game.update(game="no such id"),
    ]
    for spoil in spoilers:
        spoil(spoilt := deepcopy(file["games"][0]))
        with refused("player_file.bad_entry"):
            other.call("/me/import", file | {"games": [*file["games"], spoilt]})
    assert listed(other) == []


def only_game(file, **fields):
    return file | {"games": [file["games"][0] | fields]}


def test_a_record_with_no_date_gets_its_games(site):
    mei, other = site.player(), site.player()
    play_a_bot(mei)
    file = mei.call("/me/export")
    undated = {key: value for key, value in file["games"][0]["record"].items() if key != "date"}
    other.call("/me/import", only_game(file, game="a" * 16, record=undated, finished=86_400))
    assert other.call(f"/games/{'a' * 16}/record")["date"].startswith("1970-01-02")


def test_whoever_imports_a_game_first_does_not_name_its_players_for_everybody(site, tmp_path):
    with LocalSite(tmp_path / "first.db") as first:
        mei = first.player("Mei")
        play_out(open_table(mei, "Mei", {"bot": "easy"}), mei)
        file = mei.call("/me/export")
    rude = file["games"][0]["record"] | {"names": ["Loser", None]}
    site.player().call("/me/import", only_game(file, record=rude))
    mei = site.player()
    mei.call("/me/import", file)
    ((game,),) = listed(mei, "game")
    assert mei.call(f"/games/{game}/record")["names"] == ["Mei", None]


def test_an_upload_does_not_get_the_review_of_an_imported_game_that_had_its_id(site):
    mei, record = site.player(), finished(Game(2, seed=1)).record()
    play_a_bot(mei)
    taken = keys.new_id(f"upload {encode(record)}")
    mei.call("/me/import", only_game(mei.call("/me/export"), game=taken))
    site.write(lambda connection: connection.execute(insert(reviews), {"game_id": taken, "judgement": "{}"}))
    assert site.write(store_upload, record, 0) == taken
    assert site.write(lambda connection: connection.execute(select(reviews)).all()) == []


def test_a_deleted_players_imported_and_entered_games_go_at_once_but_for_those_that_others_have(site):
    mei, bo, file = site.player(), site.player(), sample()
    (played, *_) = (game for game in file["games"] if "record" in game)
    uploaded = site.write(store_upload, played["record"], 0)
    copies = [played | {"game": game} for game in ("a" * 16, "b" * 16, uploaded)]
    mei.call("/me/import", {key: file[key] for key in ("format", "version")} | {"games": copies})
    bo.call("/me/import", file | {"games": copies[1:2]})
    save(mei, "entered", "g", entered_whole(seat=0))
    assert len(listed(mei)) == 4
    mei.call("/me/delete", {"player": mei.player})
    assert site.write(lambda connection: set(connection.scalars(select(games.c.id)))) == {"b" * 16, uploaded}
