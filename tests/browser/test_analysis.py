"""The analysis board and the editor, in Chinese on a phone."""

from urllib.parse import quote

from playwright.sync_api import expect

from architects import Game, evaluate
from tests.browser.devices import PHONE, reload, visit
from tests.browser.staging import uploaded
from tests.games import choices


class Finger:
    """Taps controls by their keys, and counts the taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *keys, within="body"):
        for key in keys:
            # A closed sheet stays in the document for a moment, and may hold a control with the same key.
            self.page.locator(within).locator(f'[data-key="{key}"]:visible').tap()
            self.taps += 1


def position_on_show(page):
    return Game.from_position(page.url).view(0)


def test_a_two_player_middle_game_is_set_up_in_under_40_taps(devices):
    devices.expect_error("status of 400")
    page = devices.open("/analysis", size=PHONE, language="zh", reduced_motion="reduce")
    finger = Finger(page)
    finger.tap("editor", "giza", "rhodes", "seated", "mat-wonder", "2-same")
    finger.tap("wood", "stone", "gear", "blue-3", "blue-cat", "shield", within="[data-part=cards]")
    finger.tap("decor", "plus", "cat", "editor.next_seat", "3-different")
    finger.tap("clay", "tablet", "blue-3", "shield-1-horn", within="[data-part=cards]")
    finger.tap("economy", "editor.done")
    expect(page.locator(".deck .assumed-tag")).to_have_text(["推测", "看到了什么？", "推测"])
    for deck, card in (("left", "gold"), ("right", "compass"), ("central", "glass")):
        finger.tap(f"deck-{deck}", within=".tabletop")  # The sheet that is closing has that key too.
        finger.tap(card)
    finger.tap("offer-0", "tactics", "culture", "science", "editor.done")
    expect(page.locator(".tabletop .assumed-tag")).to_have_count(0)
    finger.tap("editor.analyse")
    page.wait_for_selector("[data-key=all-moves]")
    assert finger.taps < 40
    view = position_on_show(page)
    giza, rhodes = view.players
    assert (set(giza.cards), giza.tokens) == (
        {"wood", "stone", "gear", "blue-3", "blue-cat", "shield"},
        ["decor"],
    )
    assert (len(giza.built), giza.victories, len(rhodes.built), rhodes.tokens) == (2, 1, 3, ["economy"])
    assert [deck.top for deck in view.decks.values()] == ["gold", "compass", "glass"]
    assert (view.row, view.cat, view.conflict["flipped"]) == (["tactics", "culture", "science"], 0, 1)
    expect(page.locator("[data-part=line]")).to_contain_text("推测")

    # Back to the table, which is made impossible and still says why after a reload.
    page.go_back()
    finger.tap("seat-1")
    finger.tap("tablet", within="[data-part=cards]")
    expect(page.locator("dialog .problem")).to_contain_text("巨像已经凑齐一组绿卡")
    reload(page)
    expect(page.locator(".editor-dock .problem")).to_contain_text("巨像已经凑齐一组绿卡")


def test_moves_are_tried_for_both_seats_and_variations_survive_a_reload(devices):
    game = Game(wonders=["giza", "rhodes"], seed=1)
    view = game.view(0)
    record = uploaded(devices.server, game)
    page = devices.open(f"/replay/{record}", size=PHONE, language="zh", reduced_motion="reduce")
    finger, chips = Finger(page), page.locator(".step-chip")
    finger.tap("analysis")
    # The page is sent four digits, and rounds a half up.
    chances = {
        move.deck: f"{int(100 * round(chance, 4) + 0.5)}%" for move, chance in evaluate(view).moves.items()
    }
    tags = page.locator(".deck .chance-tag")
    expect(tags).to_have_text([chances[side] for side in ("left", "central", "right")])
    finger.tap("figures")
    expect(page.locator(".chance-tag, .seat-chance, [data-part=advice]")).to_have_count(0)

    finger.tap("figures", "choosing", "deck-left", "confirm")
    expect(page.locator("dialog .piece-button")).to_have_count(len(view.decks["giza"].unseen))
    finger.tap("gold")
    expect(page.locator(".status-words")).to_have_text("巨像：拿一张牌")
    expect(page.locator(".deck[data-deck=giza] .card")).to_have_attribute("data-card", "gold")
    finger.tap("choosing", "deck-right", "confirm")
    expect(chips).to_have_count(2)
    finger.tap("prev", "deck-central", "confirm")
    expect(page.locator(".step-chip[data-forks]")).to_have_count(1)
    page.wait_for_function(f"!location.href.includes('{view.position()}')")
    reload(page)
    finger.tap("fork")
    steps = page.locator(".variations li")
    expect(steps).to_contain_text(["起始局面", "金字塔：从左方", "巨像：从右方牌堆拿金币", "巨像：从中央"])
    steps.nth(2).locator("[data-key=go]").tap()
    finger.tap("fork", "trash")
    expect(steps).to_contain_text(["起始局面", "金字塔：从左方", "巨像：从中央"])
    expect(steps).to_have_count(3)

    # A link that was wrapped and padded opens the same study, and the game goes on from it.
    text = view.position()
    visit(page, f"/analysis/{quote(f'{text[:30]} {text[30:]}。看看')}")
    expect(chips).to_have_count(2)
    page.wait_for_url(f"**/analysis/{text}")
    finger.tap("menu", "play-on", "setup.start")
    expect(page.locator(".status-words")).to_have_text("轮到你：拿一张牌")
    assert "/t/" in page.url


def test_an_edit_keeps_the_token_that_is_owed_and_starting_again_outlasts_a_reload(devices):
    owed = next(game for game in choices(Game(2, seed=1)) if game.view(None).asked == "token").view(None)
    page = devices.open(f"/editor/{owed.position()}", size=PHONE, reduced_motion="reduce")
    finger = Finger(page)

    def asked_after(*keys):
        finger.tap(*keys, "editor.analyse")
        page.wait_for_url("**/analysis/*")
        asked = position_on_show(page).asked
        page.go_back()
        return asked

    finger.tap("mat-wonder")
    finger.tap("blue-3", within="[data-part=cards]")
    assert asked_after("editor.done") == "token"
    assert asked_after("editor.restart_turn") == "pick"
    assert asked_after("editor.resume_turn") == "token"

    finger.tap("trash")
    finger.tap("editor.clear", within="dialog")
    reload(page)
    expect(page.locator(".wonder-buttons")).to_be_visible()
    expect(page.locator(".editor-dock")).to_have_count(0)
