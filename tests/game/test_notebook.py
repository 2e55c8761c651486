"""What a notebook shows of a `Game` and a `View`."""

import re
import shutil
import subprocess
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from architects import Game
from architects.locales import Text
from architects.notebook import ART_FILE, board_html
from scripts.notebook_art import art_json
from tests.games import choices, finished


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("ARCHITECTS_LANG", "en")


def parsed(thing):
    return ElementTree.fromstring(re.sub(r"(<img [^>]*)>", r"\1/>", thing._repr_html_()))


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def name(key):
    return Text(key).render("en")


def test_the_board_says_what_the_view_says_at_every_kind_of_choice():
    asked = set()
    for seed in range(4):
        game = Game(wonders=["halicarnassus", "alexandria", "babylon"], rules="club", seed=seed)
        for _ in choices(game, seed):
            view = game.view(game.to_move)
            if view.asked in asked and view.turn % 20:
                continue
            asked.add(view.asked)
            board = parsed(view)
            assert words(board).startswith(f"Seat {view.seat} ")
            assert words(board).endswith(" ".join(["Legal moves", *map(str, view.legal_moves())]))
            assert all(name(f"token.{token}") in words(board) for token in view.row)
            assert "Battle at once" in words(board)
            if view.browsing:
                assert " ".join(name(f"card.{card}") for card in view.browsing["cards"]) in words(board)
            for seat, player in enumerate(view.players):
                shown = words(board.find(f".//*[@data-seat='{seat}']"))
                assert f" {player.score['total']} point" in shown
                assert shown.count("✓") == len(player.built)
                assert ("To move" in shown, "Has the cat" in shown) == (seat == view.seat, seat == view.cat)
                assert all(name(f"token.{token}") in shown for token in player.tokens)
                for card, count in player.cards.items():
                    assert name(f"card.{card}") + (f" ×{count}" if count > 1 else "") in shown
            for deck, pile in view.decks.items():
                shown = words(board.find(f".//*[@data-deck='{deck}']"))
                assert f"{name(f'card.{pile.top}') if pile.top else ''} {pile.size} card" in shown
            left = board.find(f".//*[@data-deck='{view.players[view.seat].left_deck}']")
            assert words(left).startswith("Left deck")
    assert asked == {"pick", "act", "token", "any-deck", "browse", "keep"}


def test_the_cats_card_shows_only_in_the_view_of_a_seat_that_saw_it():
    game = Game(seed=1)
    next(None for _ in choices(game) if len(game.view(None).seen_by) == 1)
    seer = game.view(None).seen_by[0]
    # The same position with other cards under the cat.
    twins = {twin.view(seer).decks["central"].top: twin for twin in map(game.view(None).sample, range(6))}
    assert len(twins) > 1
    assert {twin._repr_html_() for twin in twins.values()} == {game._repr_html_()}
    assert len({twin.view(1 - seer)._repr_html_() for twin in twins.values()}) == 1
    for card, twin in twins.items():
        assert name(f"card.{card}") in words(parsed(twin.view(seer)).find(".//*[@data-deck='central']"))


def test_a_finished_game_names_its_winner_and_needs_nothing_from_outside(monkeypatch):
    game = finished(Game(7, seed=1))
    board = parsed(game)
    assert words(board).startswith("The game is over")
    seats = board.findall(".//*[@data-seat]")
    assert [seat for seat, shown in enumerate(seats) if "Wins" in words(shown)] == game.winners
    assert {element.tag for element in board.iter()} == {"div", "span", "b", "img"}
    for image in board.iter("img"):
        kind, data = image.get("src").split(",")
        assert kind == "data:image/svg+xml;base64"
        assert ElementTree.fromstring(b64decode(data)).tag == "{http://www.w3.org/2000/svg}svg"
    monkeypatch.setenv("ARCHITECTS_LANG", "zh")
    assert "获胜" in words(parsed(game))


def test_text_stays_text():
    html = board_html(Game(seed=1).view(0).to_dict() | {"moves": ["<script>"]})
    assert "&lt;script&gt;" in html
    assert "<script>" not in html


def test_nothing_is_loaded_until_a_board_is_shown():
    program = "import sys; from architects import Game, View; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "architects.game.view" in loaded
    assert "architects.notebook" not in loaded


@pytest.mark.skipif(not shutil.which("node"), reason="scripts/test fails in CI without Node")
def test_the_art_is_the_pages():
    is_current = ART_FILE.read_text("utf-8") == art_json()
    assert is_current, "Run python -m scripts.notebook_art"
