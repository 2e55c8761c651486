"""A club's evening from its founding to its podium, and the next one at another address."""

from collections import defaultdict
from fractions import Fraction

from playwright.sync_api import expect

from tests.browser.club_night import MEMBERS, device_behind, holding, phone_at, tap_name
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, finish_game, tap
from tests.support.club import ClubDevice, names_at

WANG, MEI, *OTHERS, LATE = MEMBERS
WITHOUT_PHONES, LEAVER = OTHERS[:2], OTHERS[-1]
TV = (1280, 720)


def worked_out(results):
    """Each name's rank, points, wins and total score, from tables of {name: (score, stages)}."""
    sums = defaultdict(lambda: [0, 0, 0])
    for table in results:
        for name, own in table.items():
            rivals = [merit for other, merit in table.items() if other != name]
            beaten = sum(rival < own for rival in rivals) + Fraction(rivals.count(own), 2)
            for column, figure in enumerate((12 * beaten / len(rivals), own >= max(rivals), own[0])):
                sums[name][column] += figure
    return {name: [1 + sum(other > own for other in sums.values()), *own] for name, own in sums.items()}


class Night:
    """The organiser's page, a protocol client for each phone, and the results as the test knows them."""

    def __init__(self, console, server):
        self.console, self.organiser = console, device_behind(console, server)
        self.phones = {WANG: self.organiser}
        self.results = {}

    def number_of(self, name):
        return next(n for n, table in enumerate(self.organiser.tables()) if name in names_at(table))

    def pair(self, wanted):
        """Pairs a round, and swaps until each of the `wanted` names is at the first table of its mode."""
        tap(self.console, "console.pair")
        expect(self.console.locator('[data-key="console.start"]')).to_be_visible()
        for name, mode in wanted.items():
            names = next(names_at(table) for table in self.organiser.tables() if table["mode"] == mode)
            if name not in names:
                tap_name(self.console, name, ".table-card")
                tap(self.console, "console.swap")
                tap_name(self.console, next(n for n in names if n not in wanted), "[data-sheet=pick]")
                expect(self.console.locator("dialog")).to_have_count(0)
        tap(self.console, "console.start")
        expect(self.console.get_by_role("timer")).to_be_visible()

    def play_the_rest(self):
        """Phone tables play their games out, and box tables send totals."""
        rounds = self.organiser.at_evening()["rounds"]
        for number, table in enumerate(rounds[-1]["tables"]):
            names, at = names_at(table), (len(rounds) - 1, number)
            phones = [self.phones[name] for name in names if name in self.phones]
            if table["result"]:
                continue
            if table["mode"] == "box":
                merits = [(20 + 7 * MEMBERS.index(name) % 11, 0) for name in names]
                phones[0].command("report", round=at[0], table=number, scores=[m[0] for m in merits])
            else:
                for seat in table["seats"]:
                    if seat["name"] not in self.phones:
                        phones[0].sit(person=seat["person"])
                seated = [phone.sit() for phone in phones]
                finish_game(*seated)
                players = seated[0].state["game"]["view"]["players"]
                merits = [(player["score"]["total"], len(player["built"])) for player in players]
            self.results[at] = dict(zip(names, merits, strict=True))


def found_a_club(devices):
    page = phone_at(devices, "/")
    from_menu(page, "club")
    page.locator("[name=club]").fill("Friday Builders")
    tap(page, "clubs.make")
    for key in ("clubs.new_evening", "table_size-5", "boxes-plus", "boxes-plus", "timer", "clubs.save"):
        tap(page, key)
    tap(page, "roster.add")
    page.locator("[name=names]").fill("\n\n".join(f"{n}． {name}" for n, name in enumerate(MEMBERS[:-1], 1)))
    tap(page, "signup.read")
    tap(page, "signup.add")
    expect(page.get_by_role("heading", name="17 people here")).to_be_visible()
    tap(page, "tab-mine")
    tap_name(page, WANG)
    expect(page.locator("[data-part=you]")).to_contain_text(WANG)
    tap(page, "tab-console")
    return page


def send_totals(page, totals):
    tap(page, "way-totals")
    for seat, total in enumerate(totals):
        page.locator(f"[name=totals-{seat}]").fill(str(total))
    page.locator(".pad-result > .button.primary").click()


def round_on_phones(night, mei, tv):
    """With a late arrival, who is given a seat."""
    console = night.console
    night.pair({MEI: "phone"})
    night.phones[LATE] = night.organiser.member(LATE)
    tap_name(console, LATE, "[data-part=unseated]")
    console.locator('[data-key="console.place"]').last.click()
    expect(tv.locator(".tv-tables")).to_contain_text(LATE)

    number = night.number_of(MEI)
    seat = names_at(night.organiser.tables()[number]).index(MEI)
    wonder = night.organiser.tables()[number]["seats"][seat]["wonder"]
    ordinal = ("First", "Second", "Third", "Fourth", "Fifth")[seat]
    expect(mei.locator("[data-part=seat]")).to_have_text(
        f"Round 1 · Table {number + 1}{ordinal} seat · {wonder.title()}"
    )
    tap(mei, "evening.sit")
    expect(tv.locator(f'[data-table="{number}"] li b').first).to_have_text("0")
    tap(mei, "evening")  # Drawing every move would only cost time.
    night.play_the_rest()
    mei.go_back()
    expect(mei.locator("[data-part=verdict]")).to_be_visible()
    expect(mei.locator('[data-key="rematch.start"]')).to_have_count(0)
    tap(mei, "evening.back")
    scores = [str(score) for score, _ in night.results[0, number].values()]
    expect(mei.locator("[data-part=score]")).to_have_text(scores)


def round_at_a_box(night, mei):
    """Two phones send different results, and the organiser settles it."""
    console = night.console
    night.pair({MEI: "box", WANG: "box"})
    number = night.number_of(MEI)
    names = names_at(night.organiser.tables()[number])
    tap(console, "tab-mine")
    for page in (mei, console):
        tap(page, "evening.enter_scores")
    expect(mei.locator(".pad-tabs bdi")).to_have_text(names)
    for seat in range(len(names)):
        for _ in range(seat):
            tap(mei, "blue_3-plus")
        tap(mei, "onward")
    mei.locator("[name=other-0]").fill(" ８")
    counted = [8, *range(3, 3 * len(names), 3)]
    expect(mei.locator(".box-scores [data-part=total]")).to_have_text(list(map(str, counted)))
    tap(mei, "score_entry.send")
    expect(mei.locator("[data-part=score]")).to_have_text(list(map(str, counted)))

    send_totals(console, ["a lot", *counted[1:]])
    expect(console.get_by_role("alert")).to_have_text(f"Enter a whole number as the score of {names[0]}.")
    send_totals(console, [18, *counted[1:]])
    for page in (mei, console):
        expect(page.get_by_role("alert")).to_contain_text("Different results were sent")
    tap(console, "console.settle")
    console.get_by_role("button", name=f"Take the scores from {MEI}").click()
    expect(mei.get_by_role("alert")).to_have_count(0)
    console.keyboard.press("Escape")
    night.results[1, number] = {name: (score, 0) for name, score in zip(names, counted, strict=True)}
    night.play_the_rest()
    tap(console, "tab-console")


def swap_phones(night, old, devices):
    new = phone_at(devices, f"/evening/{night.organiser.evening}")
    tap_name(new, MEI)
    expect(night.console.locator(".decisions")).to_contain_text(new.locator(".let-in-number").inner_text())
    tap(night.console, "let_in.yes")
    expect(new.locator("[data-part=you]")).to_contain_text(MEI)
    expect(old.get_by_role("alert")).to_contain_text("moved to another phone")
    old.close()
    night.phones[MEI] = device_behind(new, devices.server)
    return new


def correct_a_result(night, mei):
    number = next(n for n, table in enumerate(night.organiser.tables(0)) if table["mode"] == "box")
    card, result = f'[data-table="{number}"]', night.results[0, number]
    name, (wrong, _) = next(iter(result.items()))
    for page in (night.console, mei):
        tap(page, "tab-tables")
        page.locator("[name=round]").select_option("0")
    tap(night.console, "table", within=card)
    tap(night.console, "evening.correct")
    send_totals(night.console, [61])
    result[name] = (61, 0)
    expect(mei.locator(f"{card} del")).to_have_text([str(wrong)])
    expect(mei.locator(card)).to_contain_text("Corrected")


def test_an_evening_of_eighteen_ends_in_the_standings_that_its_results_give(devices):
    console = found_a_club(devices)
    night = Night(console, devices.server)
    night.phones |= {name: night.organiser.member(name) for name in OTHERS if name not in WITHOUT_PHONES}
    tv = devices.open(f"/evening/{night.organiser.evening}/tv", size=TV, **STILL)
    expect(tv.locator(".tv-names li")).to_have_count(17)
    mei = phone_at(devices, f"/j/{tv.locator('.invite-code').inner_text().replace(' ', '')}")
    tap_name(mei, MEI)
    expect(mei.locator("[data-state=first]")).to_be_visible()
    night.phones[MEI] = device_behind(mei, devices.server)

    round_on_phones(night, mei, tv)
    round_at_a_box(night, mei)
    tap_name(console, LEAVER, ".name-buttons")
    tap(console, "console.left")
    night.pair({})
    mei = swap_phones(night, mei, devices)
    night.play_the_rest()
    correct_a_result(night, mei)
    console.locator('[data-part=step] [data-key="console.finish"]').click()
    tap(console, "console.finish", within="dialog")

    played = [
        [name for (at, _), table in night.results.items() if at == n for name in table] for n in range(3)
    ]
    assert list(map(sorted, played)) == [sorted(MEMBERS)] * 2 + [sorted(set(MEMBERS) - {LEAVER})]
    expect(console.locator(".evening-podium")).to_be_visible()
    rows = console.locator("[data-part=standings] tbody tr").evaluate_all(
        "(all) => all.map((tr) => [...tr.querySelectorAll('bdi, .rank-mark, td')].map((x) => x.textContent))"
    )
    shown = {name: list(map(Fraction, (rank, *figures))) for rank, name, *figures in rows}
    assert shown == worked_out(night.results.values())
    assert [rank for rank, *_ in shown.values()] == sorted(rank for rank, *_ in shown.values())
    on_podium = [name for name, (rank, *_) in shown.items() if rank <= 3]  # The random pairing can give ties.
    expect(tv.locator(".evening-podium bdi")).to_have_text(on_podium)
    tap(console, "evening.picture")
    picture = console.locator("[data-sheet=picture] img")
    assert picture.evaluate("(img) => img.decode().then(() => [img.src.slice(0, 14), img.naturalWidth])") == [
        "data:image/png",
        1080,
    ]


def test_a_person_keeps_their_history_at_another_address_with_empty_storage(devices):
    organiser = ClubDevice.found(devices.server).open_evening(MEMBERS[:2], rounds=1)
    organiser.member(MEI)
    organiser.play_round({WANG: 30, MEI: 41}.get)
    organiser.command("finish")
    organiser.open_evening(rounds=0)

    page = phone_at(devices, f"/evening/{organiser.evening}", secure=False, storage_state=None)
    assert page.evaluate("isSecureContext") is False
    tap_name(page, MEI)
    organiser.member(WANG)
    tap(page, "evening.form")
    tap_name(page, WANG, "dialog")
    for key in ("mode-box", "evening.form.send", "evening.enter_scores"):
        tap(page, key)
    send_totals(page, [{WANG: 30, MEI: 45}[name] for name in names_at(organiser.tables()[0])])
    tap(page, "evening.my_page")
    expect(page.locator(".career-figures dd")).to_have_text(["2", "2", "45", "43"])
    expect(page.locator(".time-chart circle")).to_have_count(2)
    expect(page.locator(".person-rating")).to_contain_text("provisional")


def test_the_role_is_recovered_at_the_computer_and_the_roster_edited(devices):
    organiser = ClubDevice.found(devices.server).open_evening(["Ann", "Bo"], rounds=1)
    organiser.play_round({"Ann": 40, "Bo": 30}.get)
    organiser.change_club("add", names=["Annie", "Cy"])
    page = phone_at(devices, f"/club/{organiser.club}")
    for key in ("clubs.recover", "tab-roster"):
        tap(page, key)
    tap_name(page, "Ann")
    tap(page, "roster.merge")
    tap_name(page, "Annie", "[data-sheet=pick]")
    tap(page, "roster.merge", within="[data-sheet=confirm]")
    tap_name(page, "Cy")
    tap(page, "roster.remove")
    tap(page, "roster.remove", within="[data-sheet=confirm]")
    expect(page.locator(".name-buttons button")).to_have_text(["Annie", "Bo"])
    tap(page, "tab-ladder")
    expect(page.locator(".ladder bdi")).to_have_text(["Annie", "Bo"])


def test_the_tv_turns_its_pages_until_everybody_has_seen_their_table(devices):
    names = [f"Player {number}" for number in range(60)]
    organiser = ClubDevice.found(devices.server).open_evening(names)
    organiser.command("pair")
    tv = devices.open("/join", size=TV, **STILL)
    tv.clock.install()
    holding(tv, organiser, f"/evening/{organiser.evening}/tv")
    seen = []
    for first in ("0", "8"):
        expect(tv.locator("[data-table]").first).to_have_attribute("data-table", first)
        expect(tv.locator(".tv-tables li").last).to_be_in_viewport(ratio=0.99)
        seen += tv.locator(".tv-tables bdi").all_inner_texts()
        tv.clock.fast_forward(8000)
    assert sorted(seen) == sorted(names)
