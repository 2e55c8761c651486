"""A player's devices: coming in by link or face, being told, being dropped; merging and deleting."""

import pytest

from architects.app.schema import metadata
from architects.players.live.service import MOST_DEVICES, Belongings
from architects.players.model.device_labels import device_label
from architects.players.sql.schema import players
from architects.server.limits import DAY, HOUR, Limits
from tests.server.players.home_server import LAPTOP
from tests.support.client import refused


def ways_in(browser):
    return [each["way_in"] for each in browser.account["arrivals"]]


def link_of(browser):
    return {"secret": browser.call("/me/link", {})["link"].partition("#")[2]}


def is_out(browser):
    return browser.call("/players/check", {"tokens": [browser.token]}) == {"players": [None]}


def mentions(server, *ids):
    return [table.name for table in metadata.sorted_tables if any(i in str(server.rows(table)) for i in ids)]


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        ("Mozilla/5.0 (iPhone; like Mac OS X) Mobile/15E148 MicroMessenger/8.0", "WeChat on iPhone"),
        ("Mozilla/5.0 (Linux; Android 14) Chrome/120 Mobile Safari/537.36", "Chrome on Android"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/120 Safari/537.36 Edg/120", "Edge on Windows"),
        ("Mozilla/5.0 (Macintosh; Intel Mac OS X) Version/17 Safari/605", "Safari on Mac"),
        ("Your own phone, honestly", "An unknown browser"),
    ],
)
def test_a_device_gets_a_plain_label(agent, label):
    assert device_label(agent).render("en") == label


def test_each_device_is_told_of_a_new_one_even_if_that_has_signed_out_again(either):
    first = either.player("Mei")
    link, hear = link_of(first), first.listen("/me/account/socket")
    assert hear()["document"]["arrivals"] == []
    second = either.browser().admitted("/players/links/use", link)
    assert "arrivals" in hear()["patch"]
    either.clock.offset += 1
    intruder = either.browser().sign_in("Mei", first.key)
    own = intruder.account["device"]
    intruder.call("/me/arrivals", {"devices": [own]})
    intruder.call(f"/me/devices/{own}/drop", {})
    assert (ways_in(first), ways_in(second)) == (["link", "key"], ["key"])
    second.call("/me/arrivals", {"devices": [own]})
    assert (ways_in(first), ways_in(second)) == (["link", "key"], [])


def test_a_dropped_device_is_out_at_once_with_its_socket_its_link_and_its_table_token(either):
    laptop = either.player("Mei")
    phone = either.browser().sign_in("Mei", laptop.key)
    table = phone.call("/tables", {"seats": [{"name": "Mei"}]})["table"]
    seated = phone.admitted(f"/me/tables/{table}", {})
    link, hear = link_of(phone), phone.listen("/me/account/socket")
    device = hear()["document"]["device"]
    for _ in range(2):
        laptop.call(f"/me/devices/{device}/drop", {})
    assert hear() == {"type": "bye", "error": {"key": "player.bad_token", "params": {}}}
    for path, body in (("/me", None), ("/me/account", None), ("/me/key", {}), (f"/me/tables/{table}", {})):
        with refused("player.bad_token", 401):
            phone.call(path, body)
    with refused("table.bad_token", 401):
        seated.call(f"/tables/{table}")
    with refused("player.link_gone", 404):
        either.browser().call("/players/links/use", link)
    assert (len(laptop.account["devices"]), ways_in(laptop)) == (1, [])


def test_nobody_sees_or_drops_another_players_devices(home):
    mei, bo = home.player("Mei"), home.player("Mei")
    device = mei.account["device"]
    bo.call(f"/me/devices/{device}/drop", {})
    assert not is_out(mei)
    assert device not in str(bo.account)
    for token in (None, mei.player, device):
        with refused("player.bad_token", 401):
            home.browser(token=token).call("/me/account")
    with refused("player.unknown", 404):
        bo.call("/me/delete", {"player": mei.player})


def test_a_link_works_once_and_not_for_long(either):
    mei, other = either.player("Mei"), either.browser()
    link = link_of(mei)
    assert [other.call("/players/links/look", link)["name"] for _ in range(2)] == ["Mei"] * 2
    assert sorted(status for status, _ in either.at_once("/players/links/use", [link] * 4)) == [
        201,
        404,
        404,
        404,
    ]

    def wait():
        either.clock.offset += Limits.claim_seconds + 1

    for end in (wait, lambda: mei.call("/me/link/end", {}), lambda: link_of(mei)):
        link = link_of(mei)
        end()
        with refused("player.link_gone", 404):
            other.call("/players/links/use", link)


def test_only_the_computer_of_a_private_site_picks_a_face(home):
    mei, silent, _blank = home.player("Mei"), home.player(), home.player()
    silent.call("/tables", {"seats": [{}, {"bot": "easy"}]})
    laptop, pick = home.browser(LAPTOP), f"/computer/players/{silent.player}/sign-in"
    listed = laptop.call("/computer/players")["players"]
    assert {each["player"] for each in listed} == {mei.player, silent.player}
    assert laptop.admitted(pick, {}).account["player"] == silent.player
    assert ways_in(silent) == ["computer"]
    routes = [
        ("/computer/players", None),
        (pick, {}),
        (pick.replace("sign-in", "trust"), {"is_helper": True}),
    ]
    for route in routes:
        with refused("request.own_computer_only", 403):
            mei.call(*route)
    home.site.is_public = True
    for route in routes:
        with refused("player.no_faces", 403):
            laptop.call(*route)


def test_a_visit_is_noted_by_a_change_or_the_home_page_and_never_by_a_get(home):
    mei = home.player("Mei")
    made = mei.account["devices"][0]["seen_at"]
    home.clock.offset += HOUR
    assert mei.call("/me")
    assert mei.account["devices"][0]["seen_at"] == made
    mei.call("/me/account", {"face": "lyre"})
    assert mei.account["devices"][0]["seen_at"] == made + HOUR
    home.clock.offset += HOUR
    assert mei.listen("/me/account/socket")()["document"]["devices"][0]["seen_at"] == made + 2 * HOUR


def test_the_device_unused_for_longest_makes_room(home):
    first, others = home.player("Mei"), []
    for _ in range(MOST_DEVICES):
        home.clock.offset += HOUR
        first.call("/me/account", {})
        others.append(home.browser().sign_in("Mei", first.key))
    assert [is_out(each) for each in (first, *others[:2])] == [False, True, False]


def test_a_merge_needs_both_tokens_and_leaves_one_player_with_everything(either):
    at_home, silent = either.player("Mei"), either.player()
    here = either.browser().sign_in("Mei", at_home.key)
    elsewhere = either.browser().admitted("/players/links/use", link_of(silent))
    table = silent.call("/tables", {"seats": [{}, {"bot": "easy"}]})["table"]
    seated = silent.admitted(f"/me/tables/{table}", {})
    with refused("player.bad_token", 401):
        here.call("/me/merge", {"token": silent.player})
    with refused("player.same", 409):
        here.call("/me/merge", {"token": at_home.token})

    here.call("/me/merge", {"token": silent.token})
    assert (is_out(silent), elsewhere.account["player"]) == (True, at_home.player)
    assert len(here.account["devices"]) == 3
    assert (sorted(ways_in(at_home)), ways_in(elsewhere), ways_in(here)) == (["key", "merge"], ["merge"], [])
    assert [each.call(f"/tables/{table}")["you"]["seats"] for each in (at_home, seated)] == [[0], [0]]
    assert mentions(either, silent.player) == []
    at_home.call(f"/me/devices/{here.account['device']}/drop", {})
    with refused("table.bad_token", 401):
        seated.call(f"/tables/{table}")


def test_a_merge_or_deletion_that_fails_half_way_changes_nothing(home):
    def fail(*_):
        raise RuntimeError

    mei, silent = home.player("Mei"), home.player()
    home.features.players.belongings.append(Belongings(fail, fail))
    for route in (("/me/merge", {"token": silent.token}), ("/me/delete", {"player": mei.player})):
        with pytest.raises(RuntimeError):
            mei.call(*route)
    assert not is_out(mei)
    assert not is_out(silent)


def test_a_deleted_player_leaves_no_row_and_no_way_in(either):
    mei, bo = either.player("Mei"), either.player("Bo")
    phone = either.browser().sign_in("Mei", mei.key)
    table = bo.call("/tables", {"seats": [{"name": "Bo"}]})["table"]
    mei.call(f"/tables/{table}/seats", {"name": "Mei"})
    bo.call(f"/tables/{table}/commands", {"type": "start"})
    hear = phone.listen("/me/account/socket")
    devices = [device["id"] for device in hear()["document"]["devices"]]
    mei.call("/me/delete", {"player": mei.player})
    assert hear()["type"] == "bye"
    assert mentions(either, mei.player, *devices) == []
    assert [seat["name"] for seat in bo.call(f"/tables/{table}")["table"]["seats"]] == ["Bo", "Mei"]
    with refused("player.wrong_key", 401):
        either.browser().sign_in("Mei", mei.key)


def test_only_players_who_never_did_anything_are_swept(either):
    idle, visitor, seated = either.player(), either.player(), either.player()
    seated.call("/tables", {"seats": [{}, {"bot": "easy"}]})
    either.clock.offset += 31 * DAY
    either.sweep()  # The clock has only just jumped.
    assert len(either.rows(players)) == 3
    visitor.call("/players/check", {"tokens": [visitor.token]})
    for _ in range(100):
        either.clock.offset += 240
        either.clock.now()
    either.sweep()
    assert {row.id for row in either.rows(players)} == {visitor.player, seated.player}
    assert mentions(either, idle.player) == []
