"""Stepping a game from outside: what is pending, applying it, and taking it back."""

import pickle

import pytest

from architects import IllegalMove
from architects.game import names
from architects.game.records.narrator import UNSEEN, Narrator
from architects.game.replay import Replay
from architects.game.settings import read_rules
from architects.game.stepper import Stepper
from architects.rules.state import Phase
from tests.games import reference

WITH_BROWSING = next(record for record in reference("legal") if "'browse'" in str(record["events"]))


def seen(narrator):
    return narrator.state.tobytes(), narrator.options(), list(narrator.actions), narrator.events.copy()


def test_the_first_step_is_a_card_of_the_first_deck_at_its_odds():
    stepper = Stepper.start(["giza", "rhodes"], read_rules("official"))
    assert (stepper.phase, stepper.deck, stepper.is_chance) == (Phase.REVEAL, 0, True)
    ways = {names.CARDS[card]: ways for card, ways in stepper.options().items()}
    assert (ways["gold"], sum(ways.values()), "shield-2-horns" in ways) == (3, 25, False)


def test_every_step_refuses_what_is_not_an_option_and_changes_nothing():
    replay = Replay(WITH_BROWSING)
    narrator = Narrator.start(replay.wonders, replay.rules)
    for action in replay.actions:
        before = seen(narrator)
        allowed = {*narrator.options(), *([UNSEEN] if narrator.phase == Phase.PEEK else [])}
        for wrong in {-2, -1, 0, 13, 45, 361, 10**30} - allowed:
            with pytest.raises(IllegalMove):
                narrator.apply(wrong)
        assert seen(narrator) == before
        narrator.apply(action)
    assert (narrator.options(), narrator.events) == ({}, replay.events)


def test_undo_and_copies_give_back_each_kind_of_step_with_its_events():
    replay = Replay(WITH_BROWSING)
    narrator, tried = Narrator.start(replay.wonders, replay.rules), set()
    narrator.undo()  # There is nothing to take back yet.
    for action in replay.actions:
        if narrator.phase not in tried:
            tried.add(narrator.phase)
            before = seen(narrator)
            narrator.copy().apply(action)
            narrator.apply(action)
            narrator.undo()
            narrator = pickle.loads(pickle.dumps(narrator))
            assert seen(narrator) == before
        narrator.apply(action)
    assert narrator.events == replay.events
    assert tried >= {Phase.PICK, Phase.ACT, Phase.LEAF, Phase.KEEP, Phase.REVEAL, Phase.DRAW}


def test_a_replay_shows_the_cards_that_halicarnassus_chooses_from():
    replay = Replay(WITH_BROWSING)
    shown = [game.view(None).to_dict()["browsing"] for game, move in replay.choices() if move.kind == "keep"]
    looked_at = [event for event in replay.events if event["type"] == "browse"]
    assert [(each["deck"], sorted(each["cards"])) for each in shown] == [
        (event["deck"], sorted(event["cards"])) for event in looked_at
    ]
