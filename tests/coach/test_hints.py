"""A hint names the expert's move, and what it says of that move is true."""

from collections import Counter

import pytest

from architects import Game, Move, make_bot
from architects.coach import outlook, previews
from architects.coach.hints import hint, judge_moves
from architects.coach.hints.reasons import explain
from tests.coach.turns import Turn
from tests.games import choices
from tests.positions import Position

ALL_BUT_ONE = ("2-different", "2-same", "3-different", "3-same")


def said(table, best, other="take central"):
    view = table.game.view(table.game.to_move)
    return " ".join(text.render("en") for text in explain(view, Move.parse(best), Move.parse(other), 0.1))


def test_the_best_move_is_the_experts_and_every_move_has_a_chance():
    expert = make_bot("expert")
    for game in choices(Game(players=3, seed=1)):
        if (view := game.view(game.to_move)).turn % 9 == 0:
            chances = judge_moves(view)
            assert set(chances) == set(game.legal_moves())
            assert all(0 <= chance <= 1 for chance in chances.values())
            assert hint(view)["moves"][0]["move"] == str(expert.choose(view))


@pytest.mark.parametrize(
    ("holdings", "card", "threat"),
    [
        ((*ALL_BUT_ONE, "wood", "stone", "clay"), "glass", "glass, with which Giza could win the game"),
        (("wood",), "stone", "stone, with which Giza could build a stage"),
        (("gear",), "gear", "a gear, with which Giza could earn a progress token"),
        ((), "shield-2-horns", "2 horns, with which Giza could win a battle"),
        (("wood",), "wood", None),
        (("wood",), "gear", None),
    ],
)
def test_it_says_what_a_card_would_have_done_for_the_neighbour(holdings, card, threat):
    words = said(Position("rhodes", "giza").give(1, *holdings).top("rhodes", card).flipped(1), "take left")
    assert threat in words if threat else "Giza could" not in words


def test_a_wonder_finished_behind_is_no_win():
    table = (
        Position("rhodes", "giza").give(0, *["blue-3"] * 12).give(1, *ALL_BUT_ONE, "wood", "stone", "clay")
    )
    assert "Giza could finish its wonder" in said(table.top("rhodes", "glass"), "take left")


def test_only_a_seat_that_reaches_the_deck_is_named():
    table = Position("rhodes", "giza", "babylon", "olympia").give(1, "wood").give(2, "wood")
    table.top("rhodes", "stone").top("olympia", "stone")
    assert "Giza could build" in said(table, "take left")
    assert "could build" not in said(table, "take right")


def test_it_warns_of_a_move_that_loses_and_praises_a_payment_for_what_it_keeps():
    table = Position().give(0, *ALL_BUT_ONE, "wood", "stone", "clay").give(1, *["blue-3"] * 12)
    table.top("giza", "glass").top("rhodes", "blue-3")
    assert "would end the game while you are behind" in said(table, "take right", "take left")
    table = Position().give(0, "wood", "gold").top("giza", "stone").play("take left")
    assert "hand: Gold." in said(table, "build 2-different wood+stone", "build 2-different wood+gold")


def outcomes(game, move):
    """What the turn comes to after a move, for a few deals and ways to go on."""
    for seed in range(4):
        turn = Turn(game.view(game.to_move).sample(seed))
        turn.play(move)
        while not turn.is_over:
            moves = turn.game.legal_moves()
            turn.play(moves[seed % len(moves)])
        if not turn.ran_on():
            yield turn


@pytest.mark.parametrize(("players", "rules"), [(2, "official"), (4, "club")])
def test_every_reason_holds_when_the_move_is_made(players, rules):
    checked = Counter()
    for seed in range(3):
        for game in choices(Game(players, rules, seed), seed):
            view, moves = game.view(game.to_move), game.legal_moves()
            best, other = moves[view.turn % len(moves)], moves[(view.turn + 1) % len(moves)]
            short = min((need["slots"].count(None) for need in outlook(view)["needs"][view.seat]), default=0)
            for reason in explain(view, best, other, 0.1):
                assert reason.render("zh") != reason.render("en")
                checked[reason.key] += 1
                if reason.key.startswith("preview."):  # Those are held to their promises elsewhere.
                    assert reason.to_dict() in [
                        f["detail"] for f in previews(view)["moves"][str(best)]["facts"]
                    ]
                for after in (turn.measures() for turn in outcomes(game, best)):
                    if reason.key == "hint.nearer":
                        assert after["short"] == reason.params["count"] < short
                    elif reason.key == "hint.for_later":
                        assert not after["stages"]
                    elif reason.key == "hint.green":
                        assert not after["tokens"]
                    elif reason.key == "hint.shields" and not after["battles"]:
                        assert after["shields"] >= reason.params["count"]
    assert {"hint.nearer", "hint.for_later", "hint.green", "hint.shields", "hint.denies.build"} <= set(
        checked
    )
