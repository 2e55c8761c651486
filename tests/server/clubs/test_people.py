"""The way in to an evening, and who may do what over HTTP."""

import pytest

from tests.support.client import call, refused
from tests.support.club import ClubDevice


@pytest.fixture
def organiser(server):
    return ClubDevice.found(server)


def test_one_code_leads_to_the_evening(organiser, server):
    invite = organiser.open_evening().at_evening("/invite")
    assert invite["link"] == f"https://play.example.org/evening/{organiser.evening}"
    assert call(server, f"/codes/{invite['code']}") == {"evening": organiser.evening}
    assert server.http.get(f"/api/v1/evenings/{organiser.evening}/qr.svg").text.startswith("<svg")


def test_only_an_organiser_pairs_corrects_and_edits_and_members_report_their_own_table(organiser, server):
    member = organiser.open_evening("ABCD", table_size=2).member("A")
    organiser.command("pair")
    own = member.you["seat"]["table"]
    a, b = organiser.person("A"), organiser.person("B")
    to_evening = {
        "pair": {},
        "unpair": {"round": 0},
        "swap": {"people": [a, b]},
        "place": {"person": a, "table": None},
        "start": {},
        "timer": {"seconds": 5},
        "counts": {"round": 0, "table": own, "counts": False},
        "cancel": {"round": 0, "table": own},
        "finish": {},
        "add": {"names": ["E"]},
        "add_organiser": {"person": a},
        "settings": {"settings": {"rounds": 9}},
        "present": {"person": b, "present": False},
        "beginner": {"person": b, "beginner": True},
        "teach": {"people": [a, b]},
        "teacher": {"table": 0, "person": a},
        "lesson": {"classroom": "any"},
    }
    to_club = {
        "add": {"names": ["E"]},
        "rename": {"person": a, "name": "Z"},
        "merge": {"person": a, "into": b},
        "remove": {"person": b},
        "season": {},
        "notice": {"notice": "Closed"},
        "token_names": {"names": {"decor": "Art"}},
        "settings": {"approve_all": True},
    }
    version = organiser.at_evening()["version"]
    outsider = ClubDevice(server, organiser.club, ClubDevice.found(server).token, organiser.evening)
    for device, key, status in (
        (member, "club.organiser_only", 403),
        (member.stranger(), "club.organiser_only", 403),
        (outsider, "club.bad_token", 401),
    ):
        for give, commands in ((device.command, to_evening), (device.change_club, to_club)):
            for kind, fields in commands.items():
                with refused(key, status):
                    give(kind, **fields)
        with refused(key, status):
            device.at_club("/evenings", {})
    with refused("club.not_your_table", 403):
        member.command("result", round=0, table=1 - own, scores=[1, 2])
    with refused("club.check_in_first", 403):
        member.stranger().command("result", round=0, table=own, scores=[1, 2])
    assert organiser.at_evening()["version"] == version

    member.command("result", round=0, table=own, scores=[30, 40])
    assert member.command("result", round=0, table=own, scores=[99, 40])["disputed"]
    assert organiser.tables()[own]["result"]["scores"] == [30, 40]


def test_the_role_is_recovered_only_at_the_servers_own_computer(organiser, server):
    elsewhere = {"Host": "play.example.org"}
    with refused("request.own_computer_only", 403):
        call(server, f"/clubs/{organiser.club}/recover", {}, **elsewhere)
    assert call(server, "/clubs", **elsewhere) == {"clubs": []}
    assert organiser.club in [club["id"] for club in call(server, "/clubs")["clubs"]]
    assert ClubDevice(server, **call(server, f"/clubs/{organiser.club}/recover", {})).at_club()["organiser"]


def test_a_body_of_the_wrong_size_or_type_is_refused(organiser):
    for options, key in (
        ({"people": ["x" * 200_000]}, "request.too_large"),
        ({"rounds": "3"}, "request.malformed"),
    ):
        with refused(key):
            organiser.open_evening(**options)
    assert organiser.at_club()["evenings"] == []
    organiser.open_evening("AB").command("pair")
    with refused("request.malformed", 400):
        organiser.command("report", round=0, table=0, scores=[30, 3.5])
