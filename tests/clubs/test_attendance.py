"""Checking in: which phone gets which name, and when the organiser is asked."""

from architects.server.errors import Missing
from tests.clubs.memory_club import turned_down
from tests.support.club import (
    present,
    roster,
    seating,
)


def test_a_name_that_another_device_holds_needs_the_organisers_word(online_organiser):
    organiser = online_organiser
    first = organiser.open_evening(["Mei"]).member(" ＭＥＩ ")
    second, third = first.member("mei"), first.member("Mei")
    assert [device.you["person"] for device in (first, second, third)] == [
        organiser.person("Mei"),
        None,
        None,
    ]
    numbers = [device.you["request"]["number"] for device in (second, third)]
    assert [request["number"] for request in organiser.you["requests"]] == numbers
    assert first.you["requests"] == []
    with turned_down("player.unknown_request", Missing):
        second.command("answer", number=numbers[0], allow=True)

    organiser.command("answer", number=numbers[0], allow=True)
    organiser.command("answer", number=numbers[1], allow=False)
    assert [(device.you["person"], device.you["lost"]) for device in (first, second, third)] == [
        (None, "moved"),
        (organiser.person("Mei"), None),
        (None, "declined"),
    ]
    assert roster(organiser) == ["Mei"]


def test_a_club_may_ask_for_the_organisers_word_every_time(online_organiser):
    organiser = online_organiser
    organiser.change_club("settings", approve_all=True)
    guest = organiser.open_evening().member("阿强")
    assert (roster(organiser), present(organiser)) == ([], [])
    organiser.command("answer", number=guest.you["request"]["number"], allow=True)
    assert present(organiser) == ["阿强"]


def test_on_the_internet_only_a_members_own_phone_checks_in_unasked_and_sees_its_name(online_organiser):
    organiser = online_organiser
    own = organiser.open_evening(["Lin"]).member("Mei")
    own.evening = organiser.open_evening(["Bo"]).evening
    other = organiser.member("Mei")
    assert (other.you["person"], other.you["request"]["name"], present(organiser)) == (None, "Mei", ["Bo"])
    shown = [[row["name"] for row in device.at_evening()["roster"]] for device in (organiser, own, other)]
    assert shown == [["Lin", "Mei", "Bo"], ["Mei"], []]
    with turned_down("club.unknown_person", Missing):
        other.check_in(person=organiser.person("Lin"))
    token = own.token
    assert own.check_in("Mei").you["person"] == organiser.person("Mei")
    assert own.token == token


def test_an_old_evening_that_nobody_ended_is_no_way_to_become_a_member(online_organiser):
    organiser = online_organiser
    old = organiser.open_evening(["Mei"]).stranger()
    organiser.open_evening()
    assert old.check_in("Mei").you["person"] is None


def test_a_name_tapped_by_mistake_is_free_again_and_a_repeat_counts_once(online_organiser):
    organiser = online_organiser
    phone = organiser.open_evening(["Mei"]).stranger().check_in(person=organiser.person("Mei"), key="k" * 32)
    assert organiser.stranger().check_in("Mei", key="k" * 32).token == phone.token
    phone.check_in("Lin")
    assert [row["name"] for row in organiser.at_evening()["people"] if row["has_phone"]] == ["Lin"]
    assert organiser.member("Mei").you["person"] == organiser.person("Mei")


def test_a_person_keeps_their_history_on_a_phone_with_empty_storage(online_organiser):
    organiser = online_organiser
    organiser.open_evening(["Mei", "Lin"]).member("Mei")
    organiser.play_round({"Mei": 50, "Lin": 30}.get)
    phone = organiser.open_evening().member("mei")
    organiser.command("answer", number=phone.you["request"]["number"], allow=True)
    person = phone.you["person"]
    page = organiser.stranger().at_club(f"/people/{person}")
    assert (page["name"], page["games"], page["wins"], page["best_score"]) == ("Mei", 1, 1, 50)


def test_names_that_a_phone_gives_up_leave_the_roster(organiser):
    phone = organiser.open_evening("AB").member("Mie")
    organiser.command("pair")
    for name in ("Mei 1", "Mei 2"):
        phone.check_in(name).command("release")
    phone.check_in("Mei 3").check_in("Mei")
    assert (roster(organiser), list(map(sorted, seating(organiser)))) == (["A", "B", "Mei"], [["A", "B"]])
    assert phone.you["person"] == "p7"  # No id is used twice.


def test_a_member_who_was_tapped_by_mistake_leaves_the_evening_and_stays_on_the_roster(organiser):
    organiser.change_club("add", names=["Mei", "Lin"])
    organiser.open_evening().stranger().check_in(person=organiser.person("Mei")).check_in("Lin")
    assert ([row["name"] for row in organiser.at_evening()["people"]], roster(organiser)) == (
        ["Lin"],
        ["Lin", "Mei"],
    )


def test_a_typed_name_goes_although_a_request_or_another_evening_had_it(organiser):
    first = organiser.open_evening().member("Junk")
    asker, second = organiser.member("Junk"), organiser.open_evening().member("Junk")
    for phone in (first, second):
        phone.command("release")
    assert roster(organiser) == []
    organiser.at(first.evening).command("answer", number=asker.you["request"]["number"], allow=True)
    assert asker.you["person"] == organiser.person("Junk")


def test_the_organiser_and_the_member_are_told_of_a_check_in_on_another_phone(organiser):
    own = organiser.open_evening().member("Mei")
    own.at(organiser.open_evening().evening).check_in("Mei")
    assert organiser.you["unconfirmed"] == []
    other = organiser.open_evening().member("Mei")
    (notice,), (warning,) = organiser.you["unconfirmed"], own.at_club()["unconfirmed"]
    assert (notice["name"], notice["evening"], notice) == ("Mei", organiser.evening, warning)
    assert other.you["unconfirmed"] == []
    with turned_down("player.unknown_request", Missing):
        other.command("answer", number=notice["number"], allow=True)

    organiser.command("answer", number=notice["number"], allow=True)
    assert organiser.you["unconfirmed"] == own.you["unconfirmed"] == []
    organiser.command("undo")
    assert organiser.you["unconfirmed"] == own.you["unconfirmed"] == [notice]
    own.command("answer", number=notice["number"], allow=False)  # From the page of an earlier evening.
    assert (other.you["person"], other.you["lost"], organiser.at_evening()["people"]) == (
        None,
        "declined",
        [],
    )


def test_an_unconfirmed_phone_is_asked_about_once_and_known_once_confirmed(organiser):
    organiser.change_club("add", names=["Mei", "Lin", "Bo"])
    phones = [organiser.open_evening().member("Mei"), organiser.member("Lin"), organiser.member("Bo")]
    again = phones[0].at(organiser.open_evening().evening).check_in("Mei")
    asked = organiser.you["unconfirmed"]
    assert ([each["name"] for each in asked], again.you["known_as"]) == (["Mei", "Lin", "Bo"], None)
    with turned_down("club.organiser_only"):
        again.command("confirm", numbers=[asked[0]["number"]])
    organiser.command("confirm", numbers=[each["number"] for each in asked[:2]])
    assert (organiser.you["unconfirmed"], again.you["known_as"]["name"]) == (asked[2:], "Mei")
    organiser.change_club("merge", person=organiser.person("Bo"), into=organiser.person("Lin"))
    assert [each["name"] for each in phones[1].you["unconfirmed"]] == ["Lin"]


def here(device):
    return sorted(row["name"] for row in device.at_evening()["people"])


def test_an_organiser_turns_away_all_typed_names_at_once_and_can_undo_it(organiser):
    organiser.change_club("add", names=["Member"])
    organiser.open_evening(["Listed"]).member("Seated")
    organiser.command("pair")
    organiser.check_in("Organiser").member("Member")
    junk = [organiser.member(f"Junk {n}") for n in range(3)]
    organiser.change_club("settings", approve_all=True)
    junk.append(organiser.member("Asking"))
    organiser.member("Listed")
    before = here(organiser)
    assert (organiser.you["newcomers"], junk[0].you["newcomers"]) == (4, 0)

    for _ in range(2):
        organiser.command("turn_away")
    assert here(organiser) == roster(organiser) == ["Listed", "Member", "Organiser", "Seated"]
    assert [request["name"] for request in organiser.you["requests"]] == ["Listed"]
    assert {phone.you["lost"] for phone in junk} == {"declined"}
    organiser.command("undo")
    assert (here(organiser), organiser.you["newcomers"]) == (before, 4)
    assert junk[0].you["person"] == organiser.person("Junk 0")
