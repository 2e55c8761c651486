"""A tour of every screen. Each part yields a screen's name and the page that shows it."""

from architects import Game
from tests.browser.club_night import club
from tests.browser.daily_screens import daily
from tests.browser.devices import visit
from tests.browser.entry_screen import entering
from tests.browser.family_table import family_game
from tests.browser.home_menus import from_menu
from tests.browser.my_page import my_page
from tests.browser.playing import next_offer, sit_down
from tests.browser.slow_games import over_days
from tests.browser.staging import first_asking, is_over, played_until, stage, uploaded
from tests.positions import PASS_LOSES
from tests.support.client import open_table
from tests.support.player_device import PlayerDevice

NAMES = ("Mei", "Bartholomew-Augustus", "王小明的奶奶", "Li", "欧阳娜娜和她的好朋友们", "Jo", "Sam")


def open_sheet(page, opener, name):
    page.keyboard.press("Escape")
    page.locator(opener).first.click()
    page.wait_for_selector(f"dialog[data-sheet={name}]" if name else "dialog[open]")


def home(devices, **device):
    page = devices.open(**device)
    page.wait_for_selector("[data-key=who]")
    yield "welcome", page
    page = sit_down(devices, "Mei", {"bot": "easy"}, **device)
    visit(page, "/")
    page.wait_for_selector("[data-lead=table]")
    yield "home", page
    open_sheet(page, "[data-entry=games]", "menu-games")
    yield "home-menu", page
    page.keyboard.press("Escape")
    from_menu(page, "setup")
    page.locator("[data-key=players-7]").click()
    yield "setup", page
    page.locator("[data-key=who-1]").click()
    page.wait_for_selector("dialog[data-sheet=opponent]")
    yield "opponent-picker", page
    visit(page, "/opponents")
    page.wait_for_selector(".stair")
    yield "opponents", page
    for path, part in (("/join", "form"), ("/replay", "form"), ("/t/aaaaaaaaaaaaaaaa", "[role=alert]")):
        visit(page, path)
        page.wait_for_selector(part)
        yield path.split("/")[1], page
    for name, path, part in (
        ("wrong-code", "/j/000000", ".problem:not(:empty)"),
        ("player-file", "/file", ".player-file-buttons"),
        ("new-club", "/club", ".club-panel"),
    ):
        visit(page, path)
        page.wait_for_selector(part)
        yield name, page
    visit(page, "/computer")
    page.wait_for_selector("[data-part=backups]")
    yield "computer", page
    visit(page, "/enter")
    for key in ("giza", "rhodes", "start"):
        page.locator(f"[data-key={key}]").click()
    page.wait_for_selector(".entering:not([data-state=waiting]) [data-entry]")
    yield "entering", page


def turns(devices, **device):
    page = devices.open("/join", **device)
    for seats in (2, 4, 7):
        for moment, turn in (("early", 0), ("late", 17 * seats)):
            stage(page, first_asking("pick", turn, seats), names=NAMES[: seats * (seats == 4)])
            yield f"turn-{seats}-{moment}", page


def choices(devices, **device):
    page = devices.open("/join", **device)
    for question, wonder in (
        ("act", "ephesus"),
        ("token", "giza"),
        ("any-deck", "alexandria"),
        ("keep", "halicarnassus"),
    ):
        stage(page, first_asking(question, 30, 7, wonder))
        yield question, page
    stage(page, first_asking("pick", 60, 4))
    page.keyboard.press("2")
    yield "preview", page
    for name, opener in (
        ("player", ".seat"),
        ("tokens", ".offer"),
        ("log", "[data-key=last-move]"),
        ("menu", "[data-key=menu]"),
    ):
        open_sheet(page, opener, None)
        yield name, page
    page.keyboard.press("Escape")
    stage(page, played_until(is_over, players=7), names=NAMES)
    page.wait_for_selector("[data-sheet=finale]")
    yield "finale", page


def explanations(devices, **device):
    page = devices.open("/join", **device)
    stage(page, first_asking("pick", 0, 4))
    page.keyboard.press("w")
    page.wait_for_selector("[data-part=read-out]")
    yield "read-out", page
    for name, opener in (
        ("wonder", ".mat-needs"),
        ("scores", ".mat-score"),
        ("conflict", ".conflict"),
        ("cat", ".resting-cat"),
    ):
        open_sheet(page, opener, name)
        yield name, page
    for name, item in (("decks", "decks"), ("read-outs", "words")):
        open_sheet(page, "[data-key=menu]", "menu")
        page.locator(f"[data-menu={item}]").click()
        page.wait_for_selector(f"[data-sheet={name}]")
        yield name, page
    page.keyboard.press("Escape")
    stage(page, Game.from_position(PASS_LOSES))
    page.locator("[data-key=pass]").click()
    page.wait_for_selector("[data-part=warning]")
    yield "losing-move", page
    stage(page, first_asking("pick", 0, 4), you=[])
    open_sheet(page, ".deck", "deck")
    yield "deck", page


def learning(devices, **device):
    page = devices.open("/guide", **device)
    page.wait_for_selector("[data-lesson=welcome]")
    yield "guide", page
    page.locator("[data-part=next]").click()
    page.wait_for_selector("[data-lesson=left]")
    yield "guide-move", page
    for name in ("play", "wonders", "tokens", "rulings", "club", "aid"):
        visit(page, f"/rules/{name}")
        page.wait_for_selector(f"[data-page={name}]")
        yield f"rules-{name}", page
    visit(page, "/score")
    page.wait_for_selector(".pad-steps")
    yield "pad-setup", page
    for key in ("step-score", "ephesus", "2-different", "cat"):
        page.locator(f'[data-key="{key}"]').click()
    page.wait_for_selector(".pad-faults .problem")
    yield "pad-score", page
    yield from entering(page)


def together(devices, **device):
    host = open_table(devices.server, *NAMES[:1], {"bot": "normal"}, hints=True, clock=600)
    for name in NAMES[1:3]:
        host.guest(name)
    table = f"/t/{host.table}"
    page = devices.open(table, tokens={host.table: host.token}, **device)
    page.wait_for_selector('[data-key="lobby.start"]')
    yield "lobby-host", page
    other = devices.open(table, **device)
    other.wait_for_selector("[name=name]")
    yield "lobby-guest", other
    visit(other, f"/tv/{host.table}")
    other.get_by_text(NAMES[1]).first.wait_for()
    yield "tv-lobby", other
    host.post("start")
    other.wait_for_selector(".tv-table")
    yield "tv", other
    visit(other, table)
    other.wait_for_selector(".tabletop")
    yield "watching", other
    next_offer(page)
    page.locator("[data-key=hint]").click()
    page.wait_for_selector("[data-part=hint]")
    yield "hint", page
    open_sheet(page, "[data-key=menu]", "menu")
    page.locator("[data-menu=players]").click()
    page.wait_for_selector("[data-sheet=players]")
    yield "players", page


def afterwards(devices, **device):
    game = uploaded(devices.server, played_until(is_over, players=3), NAMES[:2])
    page = devices.open(f"/replay/{game}?at=40", **device)
    page.wait_for_selector(".replay-controls")
    yield "replay", page
    page.locator("[data-key=review]").click()
    page.wait_for_selector(".graph")
    yield "review", page
    page.locator("[data-key^=show-]").first.click()
    page.wait_for_selector(".assessment")
    yield "review-moment", page
    visit(page, "/puzzles")
    page.wait_for_selector(".puzzle-set")
    yield "puzzles", page
    page.locator("[data-key=set-battles]").click()
    page.locator('[data-key="puzzles.give_up"]').click()
    page.wait_for_selector(".puzzle-onward small:not(:empty)")
    yield "puzzle", page


def studying(devices, **device):
    page = devices.open("/editor", **device)
    for key in ("giza", "halicarnassus"):
        page.locator(f"[data-key={key}]").click()
    yield "editor-wonders", page
    page.locator("[data-key=seated]").click()
    page.wait_for_selector(".editor-dock")
    yield "editor", page
    open_sheet(page, ".seat", "seat")
    yield "editor-seat", page
    game = first_asking("pick", 30, 3)
    visit(page, f"/analysis/{game.view(game.to_move).position()}")
    page.locator("[data-key=all-moves]").click()
    page.locator('[data-key="take left"]').click()
    page.wait_for_selector(".step-chip")
    page.wait_for_selector("[data-key=all-moves]")
    yield "analysis", page
    open_sheet(page, "[data-key=fork]", "variations")
    yield "variations", page


def own_player(devices, **device):
    mei = PlayerDevice.new(devices.server, NAMES[4])
    page = devices.open("/sign-in", **device)
    page.wait_for_selector("form")
    yield "sign-in", page
    page.locator("[name=name]").fill(mei.name)
    page.locator('[data-key="sign_in.ask"]').click()
    number = page.locator("[data-part=request] strong").inner_text()
    yield "asking-to-sign-in", page
    mei.call("/me/requests", {"number": number})
    page.wait_for_selector(".player-chip .art-avatar")
    page.reload()  # WebKit and Firefox log errors only after a load that the test asked for.
    open_sheet(page, "[data-key=who]", "who")
    yield "who-is-playing", page
    mei.another()
    visit(page, "/account")
    page.wait_for_selector("[data-part=arrival]")
    yield "account", page
    for key, name in (("account.key", "key"), ("account.face", "face"), ("account.delete", "delete-player")):
        open_sheet(page, f'[data-key="{key}"]', name)
        yield name, page


def teaching(devices, **device):
    page = devices.open("/teach", **device)
    page.wait_for_selector(".classroom-banner")
    yield "teach", page
    page.locator('[data-key="classroom.start_remote"]').click()
    page.wait_for_selector(".remote")
    yield "teach-remote", page
    page.keyboard.press("4")
    for slide in ("costs", "build", "gold", "effects"):
        page.wait_for_selector(f"[data-slide={slide}]")
        page.keyboard.press("ArrowRight")
    page.wait_for_selector("[data-slide=which_builds]")
    visit(page, f"/quiz/{page.evaluate('location.pathname').split('/')[-2]}")
    page.wait_for_selector(".quiz-options")
    yield "teach-question", page


TOUR = (
    home,
    turns,
    choices,
    explanations,
    learning,
    teaching,
    together,
    over_days,
    afterwards,
    club,
    studying,
    family_game,
    own_player,
    my_page,
    daily,
)
