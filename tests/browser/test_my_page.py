"""My page, the list of my games, and saving the score pad as a play."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, reload
from tests.browser.joining import STILL, finish_game, tap
from tests.browser.my_page import PAD, signed_in, veteran
from tests.support.player_device import PlayerDevice

ON_A_PHONE = {"size": SMALL_PHONE, **STILL}


def test_a_first_game_fills_the_page_and_the_coach_adds_its_accuracy_unasked(devices):
    mei = PlayerDevice.new(devices.server, "Mei")
    page = signed_in(devices, "/me", mei, **ON_A_PHONE)
    expect(page.locator(".me-welcome")).to_be_visible()
    finish_game(mei.open_table({}, {"bot": "level-1"}, start=True))
    reload(page)
    (game,) = mei.games
    expect(page.locator(".me-games b")).to_have_text(f"{game['wonder'].title()}, {game['score']} points")
    expect(page.locator("[data-part=rivals] bdi")).to_have_text("Duckling")
    expect(page.locator("[data-part=progress] circle")).to_have_count(1, timeout=60_000)
    tap(page, "review")
    page.wait_for_url(f"**/review/{game['game']}?seat=0")


def test_a_long_history_is_charted_and_its_list_keeps_its_kind_and_length(devices):
    page = signed_in(devices, "/me", veteran(devices.server), **ON_A_PHONE)
    expect(page.locator(".career-figures dd")).to_have_text(["60", "30", "49", "48", "90%"])
    expect(page.get_by_text("95% in your latest 10 games, against 65% before them.")).to_be_visible()
    expect(page.locator(".weakness b").first).to_have_text("Feeding a neighbour")
    tap(page, "all-games")
    rows = page.locator(".me-games li")
    expect(rows).to_have_count(50)
    tap(page, "me.older")
    expect(rows).to_have_count(60)
    reload(page)
    expect(rows).to_have_count(60)
    tap(page, "kind-friends")
    expect(rows).to_have_count(20)
    reload(page)
    expect(page.locator(".me-games li[data-kind=friends]")).to_have_count(20)


def test_a_play_is_saved_for_two_on_a_tablet_then_corrected_deleted_and_brought_back(devices):
    mei, bo = (PlayerDevice.new(devices.server, name) for name in ("Mei", "Bo"))
    page = signed_in(devices, "/score", mei, bo, pad=PAD, **ON_A_PHONE)

    def places():
        return [[game["place"] for game in player.games] for player in (mei, bo)]

    for key in ("play.save", "play.confirm"):
        tap(page, key)
    expect(page.locator("dialog [role=alert]")).to_contain_text("Tap “Me”")
    for key in ("player-1", "player-0"):
        tap(page, key)
    page.get_by_label("Name of player 3").fill("奶奶")
    tap(page, "play.confirm")
    for key in ("play.who", "play.confirm"):
        tap(page, key)
    expect(page.locator("dialog")).to_have_count(0)
    assert places() == [[2], [1]]

    tap(page, "me.title")
    expect(page.locator("[data-part=rivals] bdi")).to_have_text(["Bo", "奶奶"])
    page.locator(".me-games button").click()
    for key in ("me.correct", "seat-1", "victories-plus", "victories-plus"):
        tap(page, key)
    expect(page.locator(".pad-outcome")).to_contain_text("Mei wins")
    for key in ("play.correct", "play.confirm", "me.title"):
        tap(page, key)
    assert places() == [[1], [2]]

    page.locator(".me-games button").click()
    tap(page, "me.delete")
    expect(page.locator(".me-welcome")).to_have_count(1)
    assert places() == [[], []]
    tap(page, "me.undo")
    expect(page.locator(".me-games li")).to_have_count(1)
    assert places() == [[1], [2]]


def test_the_next_game_on_the_pad_is_another_play_with_the_same_people_in_two_taps(devices):
    mei = PlayerDevice.new(devices.server)
    named = PAD | {
        "entries": [each | {"name": name} for each, name in zip(PAD["entries"], "ABC", strict=True)]
    }
    page = signed_in(devices, "/score", mei, pad=named, **ON_A_PHONE)
    for key in ("play.save", "column-2", "player-0", "play.confirm"):
        tap(page, key)
    expect(page.locator(".play-saved")).to_be_visible()
    tap(page, "pad.clear")
    tap(page, "pad.clear", within="dialog")
    for key in ("step-score", "onward", "onward", "blue_3-plus", "play.save", "play.confirm"):
        tap(page, key)
    expect(page.locator(".play-saved")).to_be_visible()
    assert [(game["seat"], game["place"]) for game in mei.games] == [(2, 1), (2, 3)]
