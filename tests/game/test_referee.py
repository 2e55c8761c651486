import random

import pytest

from architects import Game, InvalidRecord
from architects.game import names
from architects.game.replay import Replay
from architects.game.wording import describe_event, describe_move
from architects.locales import LANGUAGES
from tests.games import finished, reference

LEGAL, ILLEGAL = reference("legal"), reference("illegal")

REASONS = {
    "a compulsory build is skipped": "Giza can afford a stage, and must build it",
    "a compulsory science trade is skipped": "must trade it for a progress token",
    "a stage is paid with a card too few": "costs 3 different resources",
    "the wrong stage is built": "before the stages below it",
    "a card that is not on top is taken": "top card of the Babylon deck is clay",
    "a card is taken from the wrong deck": "Halicarnassus cannot take from the Rhodes deck",
    "a due battle is not fought": "a battle must be fought",
    "a battle gives a token too many": "are 1, 0, 1, not 1, 1, 1",
    "the wrong seat moves": "turn of Rhodes, not of Alexandria",
    "a token that is not there is taken": "Architecture is not among the face-up",
    "an extra pick is not earned": "has not earned an extra pick",
    "a seat without the cat peeks": "does not hold the cat",
    "Halicarnassus looks at six cards": "exactly 5 cards",
    "a switch forbids the stack's token": "face-up tokens only",
    "a score is one too high": "scores are 45, 43, 39, 31",
    "the wrong seat wins": "belongs to Rhodes",
}


def in_any_order(events):
    unordered = ("paid", "cards", "winners")
    return [{key: sorted(value) if key in unordered else value for key, value in e.items()} for e in events]


@pytest.mark.parametrize("record", LEGAL, ids=lambda record: record["about"])
def test_a_legal_game_replays_to_its_scores_and_is_written_back_the_same(record):
    game, end = Game.from_record(record), record["events"][-1]
    assert (game.scores, game.winners) == (end["scores"], sorted(end["winners"]))
    assert in_any_order(game.record()["events"]) == in_any_order(record["events"])


@pytest.mark.parametrize("record", ILLEGAL, ids=lambda record: record["about"])
def test_an_illegal_game_is_refused_at_its_fault_in_a_players_words(record):
    with pytest.raises(InvalidRecord, match=REASONS[record["about"]]) as refusal:
        Game.from_record(record)
    assert refusal.value.fault_at == record["fault_at"]
    assert f"事件{record['fault_at']}" in refusal.value.text.render("zh")


def test_any_beginning_of_a_record_is_legal_and_can_be_played_on():
    record = LEGAL[1]
    for length in range(len(record["events"])):
        beginning = record["events"][:length]
        game = finished(Game.from_record({**record, "events": beginning}, seed=length))
        assert in_any_order(game.record()["events"][:length]) == in_any_order(beginning)


def test_a_peeked_card_is_still_on_top_when_play_goes_on():
    record = LEGAL[0]
    at, peek = next((index, event) for index, event in enumerate(record["events"]) if event["type"] == "peek")
    game = Game.from_record({**record, "events": record["events"][: at + 1]})
    game.play("take central")
    assert game.record()["events"][at + 1]["card"] == peek["card"]


def test_unknown_fields_and_events_are_ignored_and_a_missing_switch_is_off():
    events = [each for event in LEGAL[0]["events"] for each in ({**event, "note": 1}, {"type": "cat-moves"})]
    game = Game.from_record({**LEGAL[0], "date": "today", "rules": {}, "events": events})
    assert game.record() == Game.from_record(LEGAL[0]).record()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "has format 3, and this version reads formats up to 2"),
        ({"format": True}, "should be a number from 1 to 2"),
        ({"rules": {"medals": False}}, "no rule called “medals”"),
        ({"wonders": ["giza", "giza"]}, "given twice"),
        ({"wonders": ["giza", None]}, "“wonders” cannot be"),
        ({"events": "none"}, "“events” cannot be"),
        ({"events": [{"type": "reveel"}, {"type": "turn", "seat": 0}]}, "its type “reveel” is unknown"),
        ({"events": [3]}, "Event 0: An event must be a JSON object"),
        ({"events": [{"type": "reveal", "deck": "rhodes"}]}, "“card” is missing"),
        ({"events": [{"type": "reveal", "deck": "rhodes", "card": "iron"}]}, "“card” cannot be “iron”"),
        ({"events": [{"type": "peek", "seat": 0}]}, "one player's log"),
        ({"events": [{"type": "note"}] * 20_001}, "limit of 20000 events"),
        ({"events": LEGAL[0]["events"] + [{"type": "turn", "seat": 0}]}, "The game is over"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(InvalidRecord, match=cause):
        Game.from_record({**LEGAL[0], **change})


def judged(record):
    try:
        return Replay(record)
    except InvalidRecord as refusal:
        return refusal


def test_a_tampered_record_is_refused_in_both_languages_or_is_exactly_a_legal_game():
    rng = random.Random(1)
    values = {
        "seat": [0, 1, 2, -1, 7, "0", None],
        "card": names.CARDS,
        "deck": [*names.WONDERS, "central", []],
        "token": names.TOKENS,
        "stage": names.STAGES,
        "via": ["turn", "extra", "wonder"],
        "from": ["row", "stack"],
        "type": ["take", "turn", "peek", "build", "science", "progress", "browse", "offer", {}],
    }
    lists = [[], [0], ["gold"], ["gear", "gear"], ["wood"] * 5, {}]
    for _ in range(1200):
        record = rng.choice(LEGAL)
        kind = rng.choice(sorted({event["type"] for event in record["events"]}))
        at = rng.choice([index for index, event in enumerate(record["events"]) if event["type"] == kind][:6])
        field = rng.choice(list(record["events"][at]))
        changed = {**record["events"][at], field: rng.choice(values.get(field, lists))}
        events = [*record["events"][:at], rng.choice([changed, rng.choice(record["events"])])]
        verdict = judged({**record, "events": events})
        if isinstance(verdict, InvalidRecord):
            assert verdict.fault_at == at
            assert all(verdict.text.render(language) for language in LANGUAGES)
        else:
            told = {key: verdict.events[at][key] for key in events[at]}
            assert in_any_order([told]) == in_any_order(events[at:])


def test_a_replay_meets_each_choice_and_every_move_and_event_has_words():
    replay = Replay(LEGAL[5])
    texts = [line for event in replay.events for line in describe_event(event, replay.wonders)]
    for game, move in replay.choices():
        assert move in game.legal_moves()
        assert game.events(game.to_move)[-1] in replay.events
        texts += [describe_move(each, game.view(game.to_move)) for each in game.legal_moves()]
    assert all(text.render(language) for text in texts for language in LANGUAGES)
