"""A family's table for the tests and the tour: a recording voice, and playing on to a chosen moment."""

from tests.browser.devices import visit
from tests.browser.home_menus import from_menu
from tests.support.client import is_over, open_table

TABLET = (768, 1024)
CHILD = {"simple": True, "hints": True, "head_start": "one-stage"}

# A headless browser has no voices. These note in `spoken` what they are asked to say.
VOICES = """() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = ["en-GB", "zh_CN"].map((lang) => ({ lang, localService: true }));
  Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text }) => spoken.push(text) });
}"""


def family(server, *seats):
    """The connected host of a started game, who holds every person's seat."""
    return open_table(server, *seats, start=True).connect()


def play_until(host, reached):
    """Plays for everybody, cats first, through as many games as it takes for `reached(game)`."""
    while not reached(game := host.until(lambda state: host.moves or is_over(state))["game"]):
        if is_over(host.state):
            host.command("rematch")
            continue
        facts = {
            move: {fact["kind"] for fact in each["facts"]} for move, each in game["previews"]["moves"].items()
        }
        cats = [move for move in host.moves if "cat" in facts[move] and move != "take central"]
        host.move(cats[0] if cats else host.moves[game["step"] % len(host.moves)])
    return game


def has_secret(game):
    """Seat 0 starts a turn knowing the cat's card, and nobody else knows it."""
    view = game["view"]
    return (view["to_move"], view["asked"], view["seen_by"]) == (0, "pick", [0])


def family_game(devices, **device):
    """The tour's part."""
    host = family(devices.server, CHILD | {"name": "朵朵"}, CHILD | {"name": "Bartholomew-Augustus"})
    page = devices.open(tokens={host.table: host.token}, **device)
    from_menu(page, "family")
    page.wait_for_selector("[data-sheet=family]")
    yield "family-setup", page
    play_until(host, has_secret)
    visit(page, f"/t/{host.table}")
    page.wait_for_selector("[data-part=hand-over]")
    yield "hand-over", page
    page.locator("[data-key=show-card]").click()
    page.wait_for_selector("[data-state=choosing]")
    yield "family-turn", page
    visit(page, "/join")
    play_until(host, lambda game: game["view"]["is_over"])
    host.disconnect()
    visit(page, f"/t/{host.table}")
    page.wait_for_selector("[data-part=praise]")
    yield "family-result", page
