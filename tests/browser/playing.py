"""Playing on the board as a person would."""

from tests.browser.devices import ARRIVE, awaited, wait_for
from tests.support.client import open_table
from tests.support.player_device import PlayerDevice

MOST_MOVES = 300

# One round trip a move: waits until the player is asked or the game is over, and says what to press.
_NEXT_PRESS = """(turn) => {
  const board = document.querySelector("architects-board");
  const state = board?.dataset.state;
  if (state === "over") return { over: true };
  if (state === "withheld") return { withheld: true };
  if (state !== "choosing") return null;
  const offers = [...board.querySelectorAll("[data-move]:not([inert])")];
  const builds = offers.find((offer) => offer.querySelector("[data-kind=build], [data-kind=end]"));
  const offer = builds ?? offers[turn % offers.length];
  const key = offer.getAttribute("aria-keyshortcuts") ?? String(offers.indexOf(offer) + 1);
  return { move: offer.dataset.move, key };
}"""

# Where to click: the middle of an element, which is scrolled to if need be.
_MIDDLE = """(element) => {
  if (!element?.checkVisibility()) return null;
  (ARRIVE)(element).scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}""".replace("ARRIVE", ARRIVE)

_FIND_MOVE = """(move) => {
  const board = document.querySelector("architects-board");
  const middle = (MIDDLE)(board?.querySelector(`[data-move="${move}"]:not([inert])`));
  return middle && [board.question, middle];
}""".replace("MIDDLE", _MIDDLE)

# The next question may be here already, with a move of the same name selected: Alexandria's "take left".
_FIND_CONFIRM = """([question, move]) => {
  const board = document.querySelector("architects-board");
  const selected = `[data-selected][data-move="${move}"], .option :checked[value="${move}"], .warning`;
  if (board?.question !== question || board.input.sending || !board.querySelector(selected)) return [];
  return (MIDDLE)(board.querySelector("[data-part=confirm]"));
}""".replace("MIDDLE", _MIDDLE)

_FIND_INSIST = """() => {
  const insist = document.querySelector(".warning [data-part=confirm]:not([data-sending])");
  return insist ? (MIDDLE)(insist) : [];
}""".replace("MIDDLE", _MIDDLE)

_SETTLED_VIEW = """() => {
  const board = document.querySelector("architects-board");
  return board.settled().then(() => board.scene.view);
}"""


def board(page):
    return page.locator("architects-board")


def settled_view(page):
    """The game as the board shows it, once its animations have ended."""
    board(page).wait_for(state="attached")
    return awaited(page, _SETTLED_VIEW)


def sit_down(devices, *seats, **options):
    """A page at a started game. A seat is a person's name, or a dict as in the protocol."""
    server = options.get("server") or devices.server
    host = open_table(server, *seats, start=True, rules=options.pop("rules", "official"))
    return devices.open(f"/t/{host.table}", player=PlayerDevice.adopting(host), **options)


def next_offer(page, turn=0):
    """Waits to be asked, and picks a move, one that builds if there is one. None once the game is over."""
    offer = wait_for(page, _NEXT_PRESS, turn)
    if offer.get("withheld"):  # A shared device is being handed over.
        press(page, "[data-key=keep-covered]")
        return next_offer(page, turn)
    return None if offer.get("over") else offer


def click_move(page, move):
    """Clicks a deck or an option, and confirms if the board waits for that, also after a warning."""
    question, middle = wait_for(page, _FIND_MOVE, move)
    page.mouse.click(*middle)
    if middle := wait_for(page, _FIND_CONFIRM, [question, move]):
        page.mouse.click(*middle)
        if middle := wait_for(page, _FIND_INSIST):
            page.mouse.click(*middle)


def press(page, selector):
    """A real click in the middle of an element, without Playwright's wait for two still frames."""
    page.mouse.click(
        *wait_for(page, f"(selector) => ({_MIDDLE})(document.querySelector(selector))", selector)
    )


def play_by_clicking(page, moves=None):
    """Makes so many moves, or plays to the end. Returns how many it made."""
    made = 0
    while made != moves and (offer := next_offer(page, made)):
        click_move(page, offer["move"])
        made += 1
        assert made < MOST_MOVES, f"the clicks on {offer['move']} do nothing"
    return made
