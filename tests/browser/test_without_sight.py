"""Playing and studying by the keyboard, with nothing to go by but what a screen reader is given."""

import re

from playwright.sync_api import expect

from architects import Game
from architects.game.wording import card_phrase, deck_name
from architects.locales import Text
from tests.browser.devices import PHONE, visit, wait_for
from tests.browser.family_table import family, has_secret, play_until
from tests.browser.hearing import Ear
from tests.browser.staging import first_asking, is_over, played_until, position_of, stage, uploaded
from tests.positions import PASS_LOSES, Position
from tests.support.client import call, open_table, review_lines

TAKEN = r"(\w[\w ]*) took ([\w -]+?) from (the \w+ deck)"


def english(text):
    return (Text(text) if isinstance(text, str) else text).render("en")


def wonder_of(player):
    return english(f"wonder.{player['wonder']}")


def appeal(control):
    """How good a move sounds: building is best, then getting nearer to it."""
    short = re.search(r"(\d) more to build", control.name)
    return ("you lose" not in control.name, "Builds" in control.name, -int(short[1]) if short else -9)


def choose_option(page, ear, wanted):
    while ear.tree().focus.name != wanted.name:
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")


def make_move(page, ear, tree):
    """Returns the name of what was chosen."""
    if group := tree.find("radiogroup"):
        assert tree.focus.role == "radio"
        choose_option(page, ear, chosen := max(group.all("radio"), key=appeal))
    else:
        decks = tree.find("region", "Cards on offer").all("button")
        chosen = max(
            (deck for deck in decks if not re.search(r"empty|: face down\.$", deck.name)), key=appeal
        )
        ear.tab_to("button", chosen.name)
        assert ear.ask("Enter").endswith("Choose it again to confirm.")
        page.keyboard.press("Enter")
    if ear.tree().find("alertdialog"):
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    return chosen.name


def check_board(tree, game):
    """What is said of the decks, the neighbours and the player's needs is what the engine has."""
    players, decks = game["view"]["players"], game["view"]["decks"]
    me = players[0]
    for side, seat in (("Left", 1), ("Right", 4)):
        other = players[seat]
        button = tree.find("region", "Neighbours").find("button", f"{side} neighbour")
        assert button, tree.outline()
        said = button.name
        lead = other["shields"] - me["shields"]
        compared = "more than" if lead > 0 else "fewer than" if lead < 0 else "the same as"
        assert re.search(rf"building {wonder_of(other)}\. {other['score']['total']} point", said), said
        assert re.search(rf" {other['shields']} shields?, {compared} you\.", said), said
    if offer := tree.find("region", "Cards on offer"):
        for button, deck in zip(
            offer.all("button"), (me["left_deck"], "central", me["right_deck"]), strict=True
        ):
            top, size = decks[deck]["top"], decks[deck]["size"]
            card = english(card_phrase(top)) if top else "face down" if size else "empty"
            assert re.search(rf"{deck}( deck)?: {card}[.,]", button.name, re.I), button.name
    missing = [str(gaps) for need in game["outlook"]["needs"][0] if (gaps := need["slots"].count(None))]
    assert re.findall(r"(\d) still missing", tree.find("region", "Your seat").text) == missing


def test_a_five_seat_game_is_played_by_ear_and_all_that_is_heard_is_true(devices):
    host = open_table(devices.server, "Mei", *({"bot": f"level-{n}"} for n in range(1, 5)), start=True)
    page = devices.open(
        f"/t/{host.table}", tokens={host.table: host.token}, size=PHONE, settings={"remarks": False}
    )
    ear = Ear(page)
    ear.hear("^Your turn")
    tree = ear.tree()
    assert [heading.name for heading in tree.all("heading")[1:]] == [
        *("Other players", "Neighbours", "Middle of the table", "Your seat", "Cards on offer", "Read out")
    ]
    names = {
        wonder: name for name, wonder in re.findall(r"(\w+),(?: a bot at [\w ]+,)? building (\w+)", tree.text)
    }
    named = [names[wonder_of(player)] for player in host.look()["game"]["view"]["players"]]

    while not tree.find("dialog"):
        game = host.look()["game"]  # Only to check what is heard.
        assert tree.focus, "the focus is lost"
        assert not re.search("[≠=/]|undefined", tree.text), tree.outline()
        check_board(tree, game)
        if game["view"]["turn"] % 25 == 1:
            scores = {
                name: int(points)
                for name, points in re.findall(r"(\w+): (\d+) point", ear.ask("Alt+Shift+S"))
            }
            assert scores == {
                name: each["score"]["total"]
                for name, each in zip(named, game["view"]["players"], strict=True)
            }
        chosen = make_move(page, ear, tree)
        *news, prompt = ear.hear("^Your turn| ahead\\.$|Level on")
        assert not any(line.startswith("Your turn") for line in news)
        if card := re.match(r"\w+ deck(?:, \w+)?: (?!face down)([\w -]+)", chosen):
            assert game["view"]["asked"] == "browse" or f"Mei took {card[1]} from" in " ".join(
                [*news, prompt]
            )
        tree = ear.tree()

    game = host.look()["game"]
    events = Game.from_record(call(devices.server, f"/games/{game['id']}/record")).events(None)
    taken = [
        (named[event["seat"]], english(card_phrase(event["card"])), english(deck_name(event["deck"])))
        for event in events
        if event["type"] == "take"
    ]
    assert re.findall(TAKEN, "\n".join(ear.heard)) == taken  # Each once, and in order.
    winners = game["view"]["winners"]
    verdict = (
        "A shared win" if len(winners) > 1 else f"{named[winners[0]]} wins!" if winners[0] else "You win!"
    )
    assert verdict in ear.heard[-1]
    totals = {row.text.split()[0]: int(row.text.split()[-1]) for row in tree.all("row")[1:]}
    assert totals == {
        name: each["score"]["total"] for name, each in zip(named, game["view"]["players"], strict=True)
    }
    page.keyboard.press("Escape")
    wait_for(page, "() => !document.querySelector('dialog')")
    assert ear.tree().focus


def made(page):
    return wait_for(page, "() => moves.shift()")


def test_every_kind_of_choice_is_named_focused_and_made_by_the_keyboard(devices):
    page = devices.open("/join", size=PHONE)
    ear = Ear(page)
    for question, wonder, sounds_like in (
        ("act", "ephesus", r"Build with [\w ,]+: \d [\w ]+, for \d points"),
        ("token", "giza", r"\w+ token[.,].+|Draw a token blind\."),
        ("any-deck", "alexandria", r"\w+ deck(, \w+)?: [\w -]+[.,]"),
        ("keep", "halicarnassus", r"Keep [\w -]+\."),
    ):
        game = first_asking(question, 30, 5, wonder)
        stage(page, game)
        assert ear.hear("^Your turn")
        options = ear.tree().find("radiogroup").all("radio")
        assert all(re.match(sounds_like, option.name) for option in options), options
        numbered = (f"Option {number}: {option.name}" for number, option in enumerate(options, 1))
        assert ear.ask("d") == " ".join(numbered)
        choose_option(page, ear, options[-1])
        assert made(page) == position_of(game)["view"]["moves"][len(options) - 1]

    stage(page, Game.from_position(PASS_LOSES))
    ear.tab_to("button", "No more cards")
    page.keyboard.press("Enter")
    warning = ear.tree().find("alertdialog", "Are you sure?")
    assert warning.description == "This ends the game while you trail by 3 points."
    assert warning.focus.name == "Choose again"
    page.keyboard.press("Enter")
    ear.tab_to("button", "No more cards")
    page.keyboard.press("Enter")
    ear.tab_to("button", "No more cards")
    page.keyboard.press("Enter")
    assert made(page) == "pass"

    # The focused button goes while a sheet covers it.
    stage(page, Game.from_position(PASS_LOSES))
    ear.tab_to("button", "No more cards")
    page.evaluate("board.openReadOuts()")
    assert ear.tree().all("region") == []
    stage(page, first_asking("pick", 0, 4))
    page.keyboard.press("Escape")
    wait_for(page, "() => !document.querySelector('dialog')")
    assert ear.tree().focus.name.startswith("Central deck")
    assert len(ear.tree().all("region")) == 6


def test_the_read_outs_by_any_keyboard_by_buttons_and_on_the_screen(devices):
    position = Position("giza", "rhodes", "babylon").give(0, "wood", "shield").give(1, "shield", "shield")
    game = position.top("giza", "stone").top("babylon", "gear").game
    page = devices.open("/join", size=PHONE, language="zh")
    stage(page, game, names=("小梅", "阿杰", "老王"))
    ear, keyboard = Ear(page), page.context.new_cdp_session(page)
    ear.hear()

    needs = ear.ask("n")
    assert needs.startswith("下一层：2个不同资源，得4分。已有木材，还差1个。手上的牌：木材和盾牌。")
    expect(page.locator("[data-part=read-out]")).to_contain_text(needs)
    assert ear.ask("n") == ear.ask("Alt+Shift+N") == needs
    # A Chinese input method, a Russian layout, and Option and Shift on a Mac.
    for key, number, held in (("Process", 229, 0), ("т", 78, 0), ("˜", 78, 9)):
        press = {"key": key, "code": "KeyN", "windowsVirtualKeyCode": number, "modifiers": held}
        keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown"} | press)
        assert ear.hear() == [needs]
    page.keyboard.press("Escape")
    expect(page.locator("[data-part=read-out]")).to_have_count(0)

    answers = [ear.ask(key) for key in "dnwsjp"]
    assert re.match(
        "左方牌堆（金字塔）：石料。.*中央牌库：背面朝上。.*右方牌堆（空中花园）：齿轮。", answers[0]
    )
    assert re.match("左边的邻居：阿杰.*武力值2，比你高。.*右边的邻居：老王.*武力值0，比你低。", answers[2])
    expect(page.locator(".deck-label")).to_contain_text(["左方金字塔", "中央", "右方空中花园"])
    for button, answer in zip(ear.tree().find("region", "播报").all("button"), answers, strict=True):
        page.get_by_role("button", name=button.name, exact=True).dispatch_event("click")
        assert ear.hear() == [answer]

    # Red and green aside, a neighbour's shields point up or down.
    marks = "(counts) => counts.map((count) => getComputedStyle(count).backgroundImage)"
    ahead, behind = page.eval_on_selector_all(".seat [data-stat=shields]", marks)
    assert ("at 50% 0" in ahead, "at 50% 100%" in behind) == (True, True)

    page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    page.keyboard.type("n1")
    expect(page.locator("body > input")).to_have_value("n1")
    page.click("[data-key=menu]")
    page.click("[data-menu=words]")
    expect(page.locator("[data-sheet=read-outs]")).to_contain_text(needs)
    page.click("[name=singleKeys]")
    page.keyboard.press("Escape")
    for key in ("s", "1", "1", "Control+Alt+Shift+S"):
        page.keyboard.press(key)
    assert ear.ask("Alt+Shift+N") == needs
    assert ear.ask("Alt+Shift+Digit1").startswith("石：")
    assert page.evaluate("moves") == []


def test_on_a_shared_device_the_cats_card_is_heard_only_by_whoever_asks_to_see_it(devices):
    host = family(devices.server, "Bo", "Li")
    card = english(card_phrase(play_until(host, has_secret)["view"]["decks"]["central"]["top"]))
    secret = f"Central deck: {card}, seen with the cat."
    page = devices.open(f"/t/{host.table}", tokens={host.table: host.token})
    page.wait_for_selector("[data-part=hand-over]")
    ear = Ear(page)

    def all_that_can_be_heard():
        return " ".join([*(ear.ask(key) for key in "dj"), ear.tree().text])

    assert ear.tree().focus.matches("heading", "Over to Bo")
    assert not re.search("seen with the cat|and saw", all_that_can_be_heard())
    ear.tab_to("button", english("family.hand_over.show"))
    page.keyboard.press("Enter")
    assert ear.tree().focus.name.startswith(secret)
    assert secret in ear.ask("d")
    ear.tab_to("button", "Cover the cat's card")
    page.keyboard.press("Enter")
    assert secret not in ear.tree().text + all_that_can_be_heard()
    page.keyboard.press("Enter")
    assert secret in ear.ask("d")
    while host.look()["game"]["view"]["to_move"] == 0:
        host.move()
    ear.hear("^Li: ")
    assert not re.search("seen with the cat|and saw", ear.tree().text + all_that_can_be_heard())
    host.disconnect()


def test_the_guide_says_what_it_points_at(devices):
    page = devices.open("/guide")
    ear = Ear(page)
    assert ear.hear("^Hello")[-1].endswith("I'm pointing at your wonder. 0 of 5 stages built.")
    assert ear.tree().focus.name == "Next"
    page.keyboard.press("Enter")
    assert ear.hear("^Each turn")[-1].endswith("I'm pointing at the left deck.")
    assert ear.tree().focus.name.startswith("Left deck, Olympia: wood.")
    ear.ask("Enter")
    page.keyboard.press("Enter")
    lesson = ear.hear("^Your first stage costs")[-1]
    assert "Has wood towards it, with 1 still missing. I'm pointing at the right deck." in lesson
    assert lesson in ear.tree().find("region", "The cat's lesson").text


def test_the_reviews_graph_and_a_replay_are_stepped_through_in_sentences(devices):
    game = uploaded(devices.server, played_until(is_over, players=2), ["Mei", "Bo"])
    review = review_lines(devices.server, game)[-1]["review"]
    page = devices.open(f"/review/{game}")
    ear = Ear(page)
    ear.hear("The review is ready")
    assert "chance went from" in ear.tree().find("image", "\u2068Mei").name
    slider = page.get_by_role("slider")

    def point(key):
        slider.press(key)
        return re.sub("[\u2068\u2069]", "", slider.get_attribute("aria-valuetext"))

    choice, chances = review["choices"][1], review["chances"][1]
    told = re.match(r"Turn (\d+): Mei (\d+)%, Bo \d+%\. .*?(\w+) chose “.+” \((\w+)\)\.", point("ArrowRight"))
    assert (int(told[1]), told[3], told[4].lower()) == (
        choice["turn"],
        ["Mei", "Bo"][choice["seat"]],
        choice["grade"],
    )
    assert abs(int(told[2]) - 100 * chances[0]) <= 0.5
    assert point("End").startswith("The end: Mei ")
    assert "Turning point" in point("PageDown")
    last = max(
        each["at"] for each in review["seats"][0]["turning_points"] if each["at"] < len(review["choices"])
    )
    slider.press("Enter")
    assert " chose “" in ear.hear("^Move ")[-1]
    assert page.url.endswith(f"?at={last}")

    visit(page, f"/review/{game}")
    assert ear.tree().focus.matches("heading", "Review")
    visit(page, f"/replay/{game}?at=2")
    ear.hear("^Move 2 ")
    assert re.fullmatch(rf"Move 1 of \d+\. {TAKEN}\..*", ear.ask("ArrowLeft"))
