"""Solving puzzles on a phone, in Chinese: from a set, and from one's own game."""

from playwright.sync_api import expect

from architects import Game
from architects.coach.puzzles.shipped import puzzle_sets
from tests.browser.devices import PHONE, resize, visit
from tests.browser.playing import board, click_move, next_offer
from tests.browser.staging import uploaded
from tests.games import finished
from tests.support.client import call


def kept(page, server):
    """The player's file."""
    (player,) = page.evaluate("JSON.parse(localStorage['architects.players'])")
    return call(server, "/me/export", token=player["token"])


def on_board(page, server):
    """The history of the puzzle that is on the board."""
    position = board(page).evaluate("(board) => board.position.game")
    return next(each for each in kept(page, server)["puzzles"] if each["puzzle"]["position"] == position)


def answer(page, move):
    next_offer(page)
    expect(page.locator(".chance-tag, .assessment")).to_have_count(0)
    click_move(page, move)
    return page.locator(".assessment")


def test_a_puzzle_asks_before_it_tells_and_misses_and_own_slips_come_back(devices):
    first, second = puzzle_sets()["battles"][:2]
    page = devices.open("/puzzles", size=PHONE, language="zh")
    page.locator("[data-key=set-battles]").click()
    expect(answer(page, max(first.chances, key=first.chances.get))).to_contain_text("答对了")
    page.locator('[data-key="puzzles.next"]').click()
    expect(page.locator(".puzzle-prompt")).to_contain_text("第2题")
    expect(answer(page, second.slip)).to_contain_text("还有更好的走法")
    expect(page.locator(".puzzle-onward")).to_contain_text("10分钟后")
    expect(page.locator("[data-key=analyse]")).to_have_attribute("href", f"/analysis/{second.position}")
    page.go_back()
    expect(page.locator("[data-key=set-battles]")).to_contain_text("已做2/72，做对1")
    expect(page.locator("[data-part=mine]")).to_contain_text("下一道10分钟后")

    game = uploaded(devices.server, finished(Game(seed=1)), ["小梅", "阿波"])
    visit(page, f"/review/{game}?seat=1")
    page.locator("[data-key=practise]").click()
    next_offer(page)
    own = on_board(page, devices.server)
    assert (own["game"], own["seat"]) == (game, 1)
    answer(page, max(own["puzzle"]["chances"], key=own["puzzle"]["chances"].get))
    expect(page.locator(".puzzle-onward")).to_contain_text("后天")
    visit(page, "/puzzles")
    themes = kept(page, devices.server)["lessons"][0]["themes"]
    expect(page.locator(".weakness")).to_have_count(len(themes))
    worst = max(themes, key=lambda theme: themes[theme]["loss"])
    expect(page.locator(".weakness").first).to_have_attribute("href", f"/puzzles/{worst}")

    # A second person says "That's me" of the other seat.
    before = kept(page, devices.server)["puzzles"]
    visit(page, f"/puzzles/mine?game={game}&seat=0")
    next_offer(page)
    assert on_board(page, devices.server)["seat"] == 0
    after = kept(page, devices.server)["puzzles"]
    assert all(each in after for each in before)


def test_an_answer_given_offline_has_its_verdict_at_once_and_arrives_at_the_next_visit(devices):
    devices.expect_error("ERR_FAILED")
    page = devices.open("/puzzles/battles/2", size=PHONE)
    next_offer(page)
    page.route("**/api/v1/**", lambda route: route.abort())
    expect(answer(page, puzzle_sets()["battles"][1].slip)).to_contain_text("There is a better move")
    expect(page.locator(".toast")).to_contain_text("kept on this device")
    page.close()
    page = page.context.new_page()
    page.goto("/puzzles")
    expect(page.locator("[data-key=set-battles]")).to_contain_text("0 solved, 1 of 72 tried")
    expect(page.locator("[data-part=mine]")).to_contain_text("comes back in 10 minutes")


def test_a_short_phone_shows_a_sheets_button_and_a_disputed_answer_is_explained(devices):
    page = devices.open("/puzzles/ending/1", size=(375, 553))
    expect(page.locator(".choice [data-part=confirm]")).to_be_in_viewport(ratio=1)

    resize(page, PHONE)
    visit(page, "/puzzles/battles/19")  # The search ranks its moves otherwise than rollouts do.
    expect(answer(page, "take right")).to_contain_text("There is a better move")
    page.locator("[data-key=analyse]").click()
    note = page.locator(".other-verdict")
    expect(note).to_contain_text("Trust the puzzle")
    expect(note).to_contain_text("from the central deck” is best")
    click_move(page, "take right")
    expect(note).to_have_count(0)
