"""Chosen positions on the real board, with no table behind it."""

import json
from functools import cache

from architects import Game, make_bot
from architects.coach.outlook import outlook
from architects.coach.previews import previews
from tests.browser.devices import awaited
from tests.support.client import call

_SHOW = """async (position) => {
  if (!window.board) {
    const { Board } = await architects["kit/loader.js"].load("board/board.js");
    window.board = new Board();
    window.moves = [];
    board.onMove = (move) => moves.push(move);
    const { mount } = await architects["kit/loader.js"].load("kit/drawing/draw.js");
    mount(document.querySelector("main"), () => board, new AbortController().signal);
  }
  board.show(JSON.parse(position));
  await board.settled();
}"""


def played_until(reached, seed=1, **setup):
    """The first game of `normal` bots, from this seed on, that reaches a position where `reached(game)`."""
    for deal in range(seed, seed + 500):
        game, bot = Game(seed=deal, **setup), make_bot("normal", seed=deal)
        while not (found := reached(game)) and not game.is_over:
            game.play(bot.choose(game.view(game.to_move)))
        if found:
            return game
    raise AssertionError("no game reached the position")


@cache
def first_asking(question, turn=0, players=2, wonder=None):
    """The first position of `asking`, for reading only: it is played once, and shared between tests."""
    return played_until(asking(question, turn), wonders=[wonder, *[None] * (players - 1)])


def asking(question, turn=0):
    """A `reached` for a question put to seat 0, from some turn on."""
    return lambda game: game.to_move == 0 and (view := game.view(0)).asked == question and view.turn >= turn


def position_of(game, seat=0, names=()):
    """What the board is given for that seat."""
    view = game.view(seat)
    seats = [{"bot": None if place == seat else "normal"} for place in range(len(game.wonders))]
    seats[: len(names)] = [{"name": name} for name in names]
    return {
        "game": str(id(game)),
        "view": view.to_dict(),
        "log": game.events(seat),
        "seats": seats,
        "you": [seat],
        "previews": previews(view) if game.to_move == seat else None,
        "outlook": outlook(view),
    }


def stage(page, game, seat=0, names=(), **changes):
    """Shows the game as that seat sees it. Moves chosen on it collect in the page's `moves`."""
    show(page, position_of(game, seat, names) | changes)


def show(page, position):
    page.wait_for_selector("main > *")
    awaited(page, _SHOW, json.dumps(position))  # Playwright's own encoding of arguments is far slower.


def uploaded(server, game, names=()):
    """The id under which the server keeps this game. Seats with no name are `normal` bots'."""
    bots = [None if seat < len(names) else "normal" for seat in range(len(game.wonders))]
    return call(server, "/replays", game.record() | {"names": list(names), "bots": bots})["id"]


def is_over(game):
    return game.is_over
