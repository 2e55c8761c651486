"""Playing on the board as a person would."""

from tests.support.client import open_table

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

# The next question may be here already, with a move of the same name selected: Alexandria's "take left".
_AWAITS_CONFIRMING = """([question, move]) => {
  const board = document.querySelector("architects-board");
  const selected = `[data-selected][data-move="${move}"], .option :checked[value="${move}"]`;
  return board?.question === question && !board.input.sending && board.querySelector(selected) !== null;
}"""


def board(page):
    return page.locator("architects-board")


def sit_down(devices, *seats, **options):
    """A page at a started game. A seat is a person's name, or a dict as in the protocol."""
    server = options.get("server") or devices.server
    host = open_table(server, *seats, start=True, rules=options.pop("rules", "official"))
    return devices.open(f"/t/{host.table}", tokens={host.table: host.token}, **options)


def next_offer(page, turn=0):
    """Waits to be asked, and picks a move, one that builds if there is one. None once the game is over."""
    offer = page.wait_for_function(_NEXT_PRESS, arg=turn, polling=20).json_value()
    if offer.get("withheld"):  # A shared device is being handed over.
        press(page, "[data-key=keep-covered]")
        return next_offer(page, turn)
    return None if offer.get("over") else offer


def click_move(page, move):
    """Clicks a deck or an option, and confirms if the board waits for that."""
    question = board(page).evaluate("(board) => board.question")
    press(page, f'architects-board [data-move="{move}"]:not([inert])')
    if page.evaluate(_AWAITS_CONFIRMING, [question, move]):
        press(page, "architects-board [data-part=confirm]")


def press(page, selector):
    """A real click in the middle of an element, without Playwright's wait for two still frames."""
    page.locator(selector).click(force=True)


def play_by_clicking(page, moves=None):
    """Makes so many moves, or plays to the end. Returns how many it made."""
    made = 0
    while made != moves and (offer := next_offer(page, made)):
        click_move(page, offer["move"])
        made += 1
        assert made < MOST_MOVES, f"the clicks on {offer['move']} do nothing"
    return made
