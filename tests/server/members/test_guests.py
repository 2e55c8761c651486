"""What a private site's guests can do, and the ways round that they and removed members cannot take."""

from tests.support.client import call, play_out, refused
from tests.support.private_site import Visitor
from tests.support.waiting import wait_until

BOT = {"bot": "easy"}


def test_a_guest_plays_to_the_end_and_again_only_with_a_member(owner):
    mei = owner.member("Mei")
    host = mei.open_table({"name": "Mei"}).connect()
    host.command("settings", settings={"hints": True})
    bo = mei.guest_at(host, "Bo")
    guest, tokenless = bo.at(host.table).connect(), host.guest("Al").connect()
    host.command("start")
    assert (bo.role, bo.tables) == (None, [host.table])
    assert host.call("/hint")["moves"]
    for device in (guest, tokenless):
        device.until(lambda state: state["game"])
        with refused("private.members_only", 403):
            device.call("/hint")

    play_out(host, guest, tokenless)
    assert len(bo.games) == len(bo.call("/me/export")["games"]) == 1
    wait_until(lambda: not any(each.call("/me/form")["waiting"] for each in (mei, bo)))
    assert [each.call("/me/page")["form"]["waiting"] for each in (mei, bo)] == [0, 1]  # Unstudied games.
    host.command("host", seat_id="s2")
    guest.command("rematch", lobby=True)
    host.disconnect()
    guest.until(lambda state: not any(s["connected"] for s in state["table"]["seats"] if s["name"] == "Mei"))
    with refused("private.game_needs_member"):
        guest.command("start")
    host.state = None
    host.connect()
    guest.command("start")


def test_removal_holds_at_once_on_open_sockets_and_is_undone_by_a_new_invitation(owner):
    mei = owner.member("Mei")
    lobby = mei.with_table_token(mei.open_table({}, BOT).table).connect()
    playing = mei.open_table({}, BOT, start=True).connect()
    owner.make("removed", mei)

    assert mei.role == "removed"
    with refused("private.game_needs_member"):
        lobby.command("start")
    for table in (lobby, playing):
        with refused("private.table_needs_member", 403):
            Visitor.brought_by(owner.server, table.table)
    play_out(playing)
    with refused("private.game_needs_member"):
        playing.command("rematch")

    assert mei.accept(owner.invitation()["link"]).role == "member"
    lobby.command("start")
    playing.command("rematch")


def test_guests_of_a_slow_game_get_a_rematch_only_while_a_member_stays(owner):
    mei = owner.member("Mei")
    host = mei.open_table({"name": "Mei"})
    host.post("settings", settings={"days": 3, "start_with": 3})
    guests = [mei.guest_at(host, name).at(host.table) for name in ("Bo", "Al")]
    game = play_out(host.connect(), *(guest.connect() for guest in guests))["game"]["id"]
    for guest in guests:
        guest.command("vote", game=game, rematch=True)
    assert guests[0].call("/recap?since=0")["positions"]
    assert guests[0].look()["table"]["rematch"]["refusal"] is None
    host.post("leave")  # That would have started it.
    table = guests[0].look()["table"]
    assert (table["status"], table["rematch"]["refusal"]) == ("finished", "private.game_needs_member")
    guests[0].command("vote", game=game, rematch=True)
    assert guests[0].look()["table"]["rematch"]["refusal"] is None


def test_a_members_table_token_opens_nothing_else(owner):
    mei = owner.member("Mei")
    table = mei.with_table_token(mei.open_table({}, BOT, start=True).table)
    assert table.call("/hint")["moves"]
    with refused("private.members_only", 403):
        call(owner.server, "/tables", {}, table.token)


def test_a_club_takes_guests_while_a_member_organises_it(owner):
    mei = owner.member("Mei")
    club = mei.found_club().open_evening()
    bo = Visitor.brought_by(owner.server, club.evening, "Bo")
    phones = [bo.at_club(club), club.member("Al")]
    phones[0].at_evening("/checkins", {"name": "Bo"})
    club.command("add_organiser", person=club.person("Bo"))
    with refused("private.members_only", 403):
        phones[0].command("pair")
    with refused("private.members_only", 403):
        phones[0].change_club("add", names=["Cy"])
    club.command("pair")
    club.command("start")
    assert phones[1].sit().look()["table"]["status"] == "playing"

    owner.make("removed", mei)
    with refused("private.club_needs_member", 403):
        club.member("Cy")
    assert club.at_evening()["rounds"]
    owner.make("member", bo)
    phones[0].command("finish")


def test_an_evenings_guest_has_the_guide_and_hints_at_a_members_teaching_table(owner):
    mei = owner.member("Mei")
    club = mei.found_club().open_evening(["Al"])
    bo = Visitor.brought_by(owner.server, club.evening, "Bo")
    phone = bo.at_club(club).check_in("Bo", beginner=True)
    assert bo.call("/guide")["steps"]
    bo.call("/me/notes", {"kind": "guide", "key": "guide", "stamp": 1, "value": "{}"})
    with refused("private.members_only", 403):
        bo.call("/me/notes", {"kind": "study", "key": "a", "stamp": 1, "value": None})

    club.command("teach", people=[club.person("Al")], teacher=club.person("Bo"))  # Bo goes first.
    seated = phone.sit()
    assert seated.call("/hint")["moves"]
    owner.make("removed", mei)
    with refused("private.club_needs_member", 403):
        seated.call("/hint")


def test_merging_keeps_the_higher_role_and_makes_no_second_member(owner):
    table = owner.open_table({})
    mei, removed, guest = owner.member("Mei"), owner.member("Al"), owner.guest_at(table, "Bo")
    owner.make("removed", removed)
    guest.take_in(removed)
    assert guest.role == "removed"
    guest.take_in(mei)
    assert guest.role == "member"
    with refused("player.bad_token", 401):
        mei.open_table({})
