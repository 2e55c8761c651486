"""A private site's owner: the link from the command line, invitations, roles, clubs and backups."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from architects.hosting.database.backups import backup_folder, restoring
from tests.support.client import Refused, call, refused
from tests.support.databases import dump
from tests.support.player_device import PlayerDevice
from tests.support.private_site import Visitor, owner_link, secret_of
from tests.support.server import Server
from tests.support.waiting import wait_until

GONE = "private.invitation_gone"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_site_from_its_first_owner_to_a_backup(kind, request, tmp_path, monkeypatch):
    db = tmp_path / "site.db" if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))  # Where PostgreSQL's backups are made.
    with Server("--private", "--log-level", "debug", db=db) as server:
        assert "architects owner --db" in server.output
        stale, link = owner_link(server), owner_link(server)
        with refused(GONE, 404):
            Visitor.invited(server, stale, "Olga")
        assert server.http.get(link).status_code == 200  # As a chat's link preview does.
        assert call(server, "/invitations/look", {"secret": secret_of(link)}) == {
            "role": "owner",
            "owners": [],
        }

        def accepts(visitor):
            try:
                return visitor.accept(link).role
            except Refused as refusal:
                return refusal.key

        rivals = [Visitor.brought_by(server, secret_of(link), "Olga") for _ in range(4)]
        with ThreadPoolExecutor(4) as threads:
            outcomes = list(threads.map(accepts, rivals))
        assert sorted(outcomes) == ["owner", GONE, GONE, GONE]
        olga = rivals[outcomes.index("owner")]
        with refused("private.last_owner", 409):
            olga.make("member", olga)
        with refused("private.last_owner", 409):
            olga.delete()

        again = owner_link(server)
        back = call(server, "/invitations/sign-in", {"secret": secret_of(again), "player": olga.player})
        with refused(GONE):
            call(server, "/invitations/look", {"secret": secret_of(again)})
        waiting = olga.invitation()["link"]
        answer = server.http.post(
            "/api/v1/owner/backups", headers={"Authorization": f"Bearer {back['token']}"}
        )
        (file := tmp_path / "downloaded.db").write_bytes(answer.content)
        restoring.check(file)
        assert any(row.startswith(f"""INSERT INTO "members" VALUES('{olga.player}'""") for row in dump(file))
        for secret in map(secret_of, (link, again, waiting)):
            assert secret not in server.output + "".join(dump(file))


def test_a_downloaded_backup_leaves_no_copy_on_the_server(owner):
    headers = {"Authorization": f"Bearer {owner.token}"}
    assert owner.server.http.post("/api/v1/owner/backups", headers=headers).content.startswith(b"SQLite")
    wait_until(lambda: not list(backup_folder.folder(owner.server.db).iterdir()))
    assert owner.call("/owner/backups") == {"daily_problem": None, "has_lost_data": False}


def test_an_invitation_works_once_until_it_runs_out_or_is_taken_back(owner, sql):
    used, revoked, expired = (owner.invitation(note=note, days=1) for note in ("小美", "Bo", "Al"))
    assert owner.accept(used["link"]).role == "owner"  # Trying one's own link does not spend it.
    mei = Visitor.invited(owner.server, used["link"], "Mei")
    assert [owner.call(f"/owner/invitations/{each['id']}/revoke", {}) for each in (used, revoked)] == [
        {"revoked": False},
        {"revoked": True},
    ]
    assert expired["expires_at"] == pytest.approx(time.time() + 86_400, abs=600)
    sql(owner.server, "UPDATE member_invitations SET expires_at = ? WHERE id = ?", time.time(), expired["id"])
    for each in (used, revoked, expired):
        with refused(GONE, 404):
            Visitor.invited(owner.server, each["link"], "Cy")
    page = owner.call("/owner")
    assert not {used["id"], revoked["id"], expired["id"]} & {each["id"] for each in page["invitations"]}
    assert [(p["role"], p["note"]) for p in page["people"] if p["player"] == mei.player] == [
        ("member", "小美")
    ]
    with refused("private.owners_only", 403):
        mei.invitation()
    with refused("private.owners_only", 403):
        wanted = {"secret": secret_of(owner.invitation()["link"]), "player": owner.player}
        call(owner.server, "/invitations/sign-in", wanted)


def test_a_second_owner_takes_their_invitations_through_a_merge_and_loses_them_with_the_role(owner):
    second, double = owner.member("Sam"), owner.member("Sam")
    owner.make("owner", second)
    link = second.invitation()["link"]
    double.take_in(second)
    look = {"secret": secret_of(link)}
    assert [each["player"] for each in call(owner.server, "/invitations/look", look)["owners"]] == [
        double.player
    ]
    owner.make("member", double)
    with refused(GONE):
        call(owner.server, "/invitations/look", look)
    double.delete()
    assert double.player not in [person["player"] for person in owner.call("/owner")["people"]]


def test_the_owner_deletes_and_restores_a_club(owner):
    club = owner.member("Mei").found_club("Old club")
    owner.call(f"/owner/clubs/{club.club}", {"deleted": True})
    assert {"id": club.club, "name": "Old club"} in owner.call("/owner")["deleted_clubs"]
    with refused("club.deleted"):
        club.open_evening()
    owner.call(f"/owner/clubs/{club.club}", {"deleted": False})
    club.open_evening()


def test_the_owner_lets_in_a_member_who_has_lost_their_key(owner):
    mei = owner.member("Meimei")
    asked = call(owner.server, "/players/requests", {"name": "Meimei"})
    assert [each.call("/me/account")["is_helper"] for each in (owner, mei)] == [True, False]
    (listed,) = owner.call("/computer/requests")["requests"]
    owner.call("/computer/requests", listed | {"allow": True, "player": mei.player})
    assert call(owner.server, "/me/role", token=asked["token"]) == {"role": "member"}


def test_a_site_is_made_private_and_open_again_and_nothing_is_lost():
    with Server() as server:
        made = PlayerDevice.new(server, "Mei")
        mei = Visitor(server, made.player, made.token)
        table = mei.open_table({}, {"bot": "easy"}, start=True)
        assert call(server, "/server")["own_computer"]
        assert "data-private" not in server.http.get("/").text
        with refused("request.unknown_route", 404):
            mei.call("/owner")

        server.options += ["--private", "--public-metrics"]
        server.restart()
        assert not call(server, "/server")["own_computer"]
        assert server.http.get("/metrics").is_success
        table.connect().move()
        with refused("private.members_only"):
            mei.open_table({})
        olga = Visitor.owner(server)
        assert [(p["name"], p["role"]) for p in olga.call("/owner")["people"]] == [
            ("Olga", "owner"),
            ("Mei", None),
        ]
        olga.make("member", mei)
        mei.open_table({})

        server.options.remove("--private")
        server.restart()
        assert "started without --private" in server.output
        PlayerDevice.new(server).open_table({})
        olga.delete()
