"""An evening of five regulars and five beginners, as the organiser and the beginners see it."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser.club_night import device_behind, holding, phone_at
from tests.browser.devices import visit
from tests.browser.joining import finish_game, tap
from tests.support.club import ClubDevice, ladder, names_at

REGULARS = TEACHER, *PLAYERS = ["老王", "Ada", "Bo", "Cy", "Di"]
BEGINNERS = MEI, *OTHERS = ["小梅", "Vic", "Wen", "欧阳娜娜", "<b>Yan</b>"]
SCORES = dict(zip([*REGULARS, MEI], [30, 45, 40, 38, 33, 11], strict=True))
OWN_NAME = "<i>{x}</i>"  # The club's name for the Decor token.
RANKS = ".rank-mark, .earned, .standings, .ladder, .person-rating, .time-chart, .evening-podium"
PICTURES = '[data-key$=".picture"]'


def assert_no_ranks(page, part):
    """Once `part` is shown, the page has no place, points or rating, and offers no picture of any."""
    expect(page.locator(part).first).to_be_visible()
    assert page.locator(f"{RANKS}, {PICTURES}").count() == 0
    assert not re.search(r"Place \d|第\d名|±|\b1[3-6]\d\d\b", page.locator("body").inner_text())


def seat_the_beginners(console, mei, organiser):
    """Mei says that it is her first time, and plays the guide until the organiser's one tap fetches her."""
    tap(mei, "beginner")
    assert_no_ranks(mei, ".first-time")
    mei.locator("[name=name]").fill(MEI)
    tap(mei, "evening.check_in")
    assert_no_ranks(mei, '[data-key="teaching.guide"]')
    tap(mei, "teaching.guide")
    expect(mei.locator("architects-board")).to_be_visible()
    expect(console.get_by_role("heading", name="5 beginners are waiting")).to_be_visible()
    tap(console, "teaching.seat")
    assert_no_ranks(mei, ".own-seat")
    (table,) = organiser.at_evening()["teaching"]
    assert (names_at(table)[0], sorted(names_at(table)[1:])) == (TEACHER, sorted(BEGINNERS))
    return table


def use_the_seat(console, mei, table):
    seat = next(seat for seat in table["seats"] if seat["name"] == MEI)
    expect(mei.locator(f'.seat-aid[data-wonder="{seat["wonder"]}"] .book-stage')).to_have_count(5)
    expect(mei.locator(".seat-aid .book-effect")).not_to_be_empty()
    tap(mei, "lookup.token")
    tap(mei, "decor")
    expect(mei.locator(".token-answer")).to_have_text(f"{OWN_NAME}4 points, or 6 with a finished wonder.")
    assert_no_ranks(mei, ".token-answer")
    tap(mei, "close")
    tap(mei, "evening.sit")
    expect(mei.locator('[data-key="hint"]')).to_be_visible()
    tap(mei, "menu")
    tap(mei, "tokens", "dialog")
    expect(mei.locator('dialog [data-token="decor"] h3')).to_have_text(OWN_NAME)
    tap(mei, "close", "[data-sheet=rules]")

    tap(console, "table", ".table-card:has([data-you])")
    tap(console, "family.help")
    tap(console, f"hints-{seat['person']}")
    expect(mei.locator('[data-key="hint"]')).to_have_count(0)


def look_at_the_result(page, table):
    assert_no_ranks(page, ".finale .podium .praise li")
    rows = page.locator(".finale [data-player]").evaluate_all("rows => rows.map(row => row.dataset.player)")
    assert rows == list("012345")
    assert table["game_table"] in page.url


def look_around_afterwards(page, organiser, name, games):
    """The end of the evening, and every page that it leads to."""
    visit(page, f"/evening/{organiser.evening}?tab=standings")
    assert_no_ranks(page, ".beginners-praise li")
    expect(page.locator(".club-notice p")).to_have_text("7 pm <b>sharp</b>")
    page.locator(".club-link").click()
    assert_no_ranks(page, "[data-part=no-ladder]")
    visit(page, f"/club/{organiser.club}/{organiser.person(name)}")
    assert_no_ranks(page, ".club-panel")
    visit(page, "/me")
    expect(page.locator(".me-games li")).to_have_count(games)
    assert_no_ranks(page, ".me-games")
    page.locator(".me-games li > button").first.click()
    assert_no_ranks(page, ".me-standings")


def ladder_with_no_teaching(server):
    """The same ordinary games, at a club that has never heard of beginners."""
    organiser = ClubDevice.found(server).open_evening(PLAYERS, table_size=7)
    organiser.play_round(SCORES.get)
    organiser.command("add", names=[TEACHER, MEI])
    organiser.play_round(SCORES.get)
    return ladder(organiser)


def test_no_beginner_sees_a_rating_or_a_last_place_and_the_ladder_is_as_without_teaching(devices, server):
    organiser = ClubDevice.found(server).open_evening(PLAYERS, rounds=2, table_size=7).check_in(TEACHER)
    next_week = date.today() + timedelta(7)
    organiser.change_club("notice", next_date=str(next_week), notice="7 pm <b>sharp</b>")
    organiser.change_club("token_names", names={"decor": OWN_NAME})
    phones = {name: organiser.stranger().check_in(name, beginner=True) for name in OTHERS}
    evening = f"/evening/{organiser.evening}"
    console = holding(phone_at(devices, evening), organiser, f"{evening}?tab=console")
    mei = phone_at(devices, evening)

    table = seat_the_beginners(console, mei, organiser)
    players = [device_behind(console, server), device_behind(mei, server), *phones.values()]
    use_the_seat(console, mei, table)
    assert [sorted(names) for names in organiser.play_round(SCORES.get)] == [PLAYERS]
    finish_game(*(phone.sit() for phone in players))
    (table,) = organiser.at_evening()["teaching"]
    look_at_the_result(mei, table)
    tap(mei, "evening.back", ".finale")
    assert_no_ranks(mei, ".beginners-praise li")
    expect(mei.locator(".table-card [data-part=score]")).to_have_count(6)  # To check, or to correct.

    # Mei stays for an ordinary game, and comes last in it.
    for phone in phones.values():
        phone.command("present", present=False)
    assert [sorted(names) for names in organiser.play_round(SCORES.get)] == [sorted(SCORES)]
    assert_no_ranks(mei, ".table-card [data-part=score]")
    tap(mei, "table")
    assert_no_ranks(mei, ".accounts")
    organiser.command("finish")
    look_around_afterwards(mei, organiser, MEI, games=2)
    visit(mei, evening)
    expect(mei.locator(".club-notice h2")).to_contain_text(f"{next_week:%B} {next_week.day}")
    organiser.change_club("notice", next_date=str(next_week - timedelta(9)), notice="7 pm <b>sharp</b>")
    expect(mei.locator(".club-notice h2")).to_have_text("From the club")
    visit(mei, "/rules/tokens")
    expect(mei.locator('[data-token="decor"] h3')).to_have_text("Decor")

    # The other beginner who did worst looks around too, in Chinese.
    worst = min(OTHERS, key=dict(zip(names_at(table), table["result"]["scores"], strict=True)).get)
    page = holding(phone_at(devices, evening, language="zh"), phones[worst], evening)
    look_around_afterwards(page, organiser, worst, games=1)

    assert [row["name"] for row in organiser.at_evening()["standings"]] == PLAYERS
    assert ladder(organiser) == ladder_with_no_teaching(server)
    assert ladder(organiser).keys() == SCORES.keys()
    visit(console, f"/club/{organiser.club}")
    expect(console.locator(RANKS).first).to_be_visible()


def test_the_organiser_confirms_the_beginners_of_a_pasted_list(devices, server):
    organiser = ClubDevice.found(server).open_evening()
    evening = f"/evening/{organiser.evening}"
    console = holding(phone_at(devices, evening), organiser, f"{evening}?tab=console")
    tap(console, "roster.add")
    console.locator("[name=names]").fill("1. 小梅 新手\n2. Ken (first time)\n3. 阿强")
    tap(console, "signup.read")
    console.get_by_label("First time playing").last.uncheck()
    tap(console, "signup.add")
    expect(console.get_by_role("heading", name="3 people here")).to_be_visible()
    assert [row["name"] for row in organiser.at_evening()["people"] if row["beginner"]] == ["小梅"]
