"""A game on phones follows what its evening says of beginners, help and the tokens' names."""

from tests.support.client import play_out
from tests.support.club import ClubDevice, games
from tests.support.player_device import PlayerDevice


def test_a_teaching_games_help_follows_the_evening_and_its_undo(server):
    organiser = ClubDevice.found(server)
    phone = organiser.open_evening("AB").member("A")
    a, b = map(organiser.person, "AB")
    organiser.command("teach", people=[a], teacher=b)
    organiser.command("help", person=a, head_start="one-stage")
    seated = phone.sit()

    def given():
        return [
            (seat["simple"], seat["hints"], seat["head_start"]) for seat in seated.look()["table"]["seats"]
        ]

    assert [len(player["built"]) for player in seated.look()["game"]["view"]["players"]] == [0, 1]
    organiser.command("help", person=a, simple=True, hints=True)
    assert given() == [(False, False, None), (True, True, "one-stage")]
    organiser.command("undo")
    assert given() == [(False, False, None), (False, False, "one-stage")]
    organiser.command("help", person=a, head_start=None, restart=True)
    assert seated.look()["table"]["called_off"]
    organiser.command("undo")
    assert not seated.look()["table"]["called_off"]


def test_a_game_under_way_hears_of_renamed_tokens_and_of_their_undo(server):
    organiser = ClubDevice.found(server)
    phone = organiser.open_evening("AB").member("A")
    organiser.command("teach", people=[organiser.person("A")], teacher=organiser.person("B"))
    seated = phone.sit()
    organiser.change_club("token_names", names={"decor": "Art"})
    assert seated.look()["table"]["terms"]["token_names"] == {"decor": "Art"}
    organiser.change_club("undo")
    assert seated.look()["table"]["terms"]["token_names"] == {}


def test_a_beginner_at_an_ordinary_table_gets_praise_and_no_help_and_only_they_see_no_places(server):
    organiser = ClubDevice.found(server)
    organiser.change_club("token_names", names={"decor": "Art"})
    player = PlayerDevice.new(server, "A")
    organiser.open_evening()
    beginner = ClubDevice(server, organiser.club, player.token, organiser.evening).check_in("A")
    regular = organiser.member("B")
    organiser.command("pair")
    organiser.command("start")
    new, old = beginner.sit(), regular.sit()
    beginner.command("beginner", beginner=True)  # The game has begun already.
    assert not any(seat["hints"] for seat in new.look()["table"]["seats"])
    play_out(new.connect(), old.connect())

    ends = [new.look(), old.look()]
    shown = [(end["game"]["unranked"], len(end["table"]["standings"])) for end in ends]
    assert shown == [(True, 0), (False, 2)]
    (seat,) = ends[0]["you"]["seats"]
    assert ends[0]["game"]["feats"][seat][0] in beginner.you["praise"]["feats"]
    assert games(organiser) == {"A": 1, "B": 1}
    assert [each.at_club()["beginner"] for each in (beginner, regular)] == [True, False]
    (game,) = player.call("/me")["games"]
    assert game["mark"] == "beginner"
    assert player.call(f"/me/games/{game['game']}")["terms"]["token_names"] == {"decor": "Art"}
