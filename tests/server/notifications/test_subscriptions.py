"""A subscription belongs to a device, and names only a push service that the server knows."""

import pytest

from architects.hosting.database.backups import restoring, writing
from architects.locales import Problem
from architects.notifications.model.push_services import read_push_service, service_of
from architects.notifications.sql.schema import push_keys, push_subscriptions
from tests.server.notifications.notifying_site import NotifyingSite
from tests.support.client import refused
from tests.support.push_service import PushService, Subscriber


def drop(player, device):
    player.call(f"/me/devices/{device.account['device']}/drop", {})


# These two tests call a pure function. Nothing is ever sent to such an address.
@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b:c_d", "fcm.googleapis.com"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a=", "updates.push.services.mozilla.com"),
        ("https://web.push.apple.com/a", ".push.apple.com"),
        ("https://wns2-sg2p.notify.windows.com/w/?token=a%2bb", ".notify.windows.com"),
        ("https://push.example.org/a", "https://push.example.org"),
    ],
)
def test_the_browsers_services_and_the_owners_are_known(endpoint, service):
    assert service_of(endpoint, [read_push_service(" HTTPS://Push.example.org:443/ ")]) == service


def test_look_alikes_are_not():
    look_alikes = [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://example.org/.push.apple.com/a",
        "https://a.fcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://ｆcm.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.org",
        "https://fcm.googleapis.com/a\n",
        "http://push.example.org/a",
        "https://push.example.org:444/a",
        "https://a.push.example.org/a",
        "",
    ]
    assert [each for each in look_alikes if service_of(each, ["https://push.example.org"])] == []
    for typed in ("push.example.org", "https://push.example.org/path", "https://me@push.example.org"):
        with pytest.raises(Problem, match="scheme and host"):
            read_push_service(typed)


def test_another_address_is_refused_without_a_connection(site, push, mei):
    with PushService() as other:
        with refused("notify.unknown_service"):
            other.subscribe(mei)
        renewal = {"old": mei.phone.subscription, "new": Subscriber(other).subscription}
        with refused("notify.unknown_service"):
            site.browser().call("/notifications/renew", renewal)
        mei.call("/me/notifications/test", {})
    assert (other.connections, mei.phone.titles) == (0, ["Notifications work"])


def test_keys_that_cannot_encrypt_are_refused_or_end_the_subscription(site, push, mei):
    mei.phone.subscription["keys"]["p256dh"] = "short"
    with refused("request.malformed"):
        push.subscribe(mei, browser=mei.phone)
    mei.phone.subscription["keys"]["p256dh"] = "B" * 87  # Of the right length, but no point on the curve.
    push.subscribe(mei, browser=mei.phone)
    mei.call("/me/notifications/test", {})
    assert (push.connections, site.rows(), site.rows(push_subscriptions)) == (0, [], [])


def test_each_device_is_told_until_it_is_dropped_or_its_player_is_deleted(site, push, mei, bo):
    laptop, lost = (site.browser().sign_in("Mei", mei.key) for _ in range(2))
    laptops, losts = push.subscribe(laptop, "zh-CN"), push.subscribe(lost)
    site.table_of(mei, bo)
    drop(mei, lost)
    assert len(site.rows()) == 2
    site.wait(3)
    assert (mei.phone.titles, laptops.titles, losts.titles) == (["Your turn, Mei"], ["Mei，轮到你了"], [])

    drop(laptop, laptop)
    site.table_of(mei, bo)
    mei.call("/me/delete", {"player": mei.player})
    assert ([row.device_id for row in site.rows(push_subscriptions)], site.rows()) == (
        [bo.account["device"]],
        [],
    )


def test_players_on_one_browser_share_its_language_but_not_the_switch(site, push, mei, bo):
    lin = site.player("Lin")
    push.subscribe(lin, "zh", browser=mei.phone)
    site.table_of(mei, bo, days=1)
    mei.call("/me/notifications/off", {})
    for player in (mei, lin):
        site.table_of(player, bo, days=1)
    told = [(each["title"], each["player"]) for each in mei.phone.messages]
    assert told == [("Mei，轮到你了", mei.player), ("Lin，轮到你了", lin.player)]
    with refused("notify.not_on"):
        mei.call("/me/notifications/test", {})


@pytest.mark.parametrize("both_subscribed", [False, True])
def test_after_a_merge_the_browser_is_told_once_and_can_turn_it_off(site, push, mei, bo, both_subscribed):
    kept = site.player("Mei Li")
    if both_subscribed:
        push.subscribe(kept, browser=mei.phone)
    site.table_of(mei, bo)
    kept.call("/me/merge", {"token": mei.token})
    if both_subscribed:
        push.subscribe(kept, browser=mei.phone)  # As its page does on the next visit.
    site.wait(3)
    site.table_of(kept, bo, days=1)
    assert [each["player"] for each in mei.phone.messages] == [kept.player] * 2
    kept.call("/me/notifications/off", {})
    assert len(site.rows(push_subscriptions)) == 1


def test_a_renewal_needs_the_old_secret_and_keeps_what_was_waiting(site, push, mei, bo):
    site.table_of(mei, bo)
    old, new, stolen = mei.phone.subscription, Subscriber(push), Subscriber(push)
    guessed = old | {"keys": stolen.subscription["keys"]}
    site.browser().call("/notifications/renew", {"old": guessed, "new": stolen.subscription})
    site.browser().call("/notifications/renew", {"old": old, "new": new.subscription})
    site.wait(3)
    assert (new.titles, len(push.received)) == (["Your turn, Mei"], 1)


def test_the_key_the_subscriptions_and_the_outbox_survive_a_backup_into_postgresql(tmp_path, push, postgres):
    with NotifyingSite(tmp_path / "site.db", push) as site:
        assert site.rows(push_keys) == []
        mei, bo = site.player("Mei"), site.player("Bo")
        phone = push.subscribe(mei)
        site.table_of(mei, bo)
    writing.back_up(str(site.path), tmp_path / "backup.db")
    restoring.restore(tmp_path / "backup.db", url := postgres.new_database())
    with NotifyingSite(url, push) as restored:
        restored.wait(3)
        assert restored.player("Lin").call("/me/notifications/key", {})["key"] == phone.server_key
    assert phone.titles == ["Your turn, Mei"]
    assert phone.requests[0].headers["Authorization"].endswith(phone.server_key)
