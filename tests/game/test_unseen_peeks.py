"""Records of format 2 whose peeks leave the card out."""

import io
import json
import pickle

import pytest

from architects import Game, InvalidRecord
from architects.game.replay import Replay
from tests.entering import without_peeked_cards
from tests.games import choices, finished, reference

WHOLE = [Game.from_record(record).record() for record in reference("legal")]


def untold_peeks(record):
    """The places of the peeks after the last card that was taken from the centre."""
    places = []
    for at, event in enumerate(record["events"]):
        if event["type"] == "peek":
            places.append(at)
        elif (event["type"], event.get("deck")) == ("take", "central"):
            places = []
    return places


UNTOLD = next(record for record in WHOLE if len(untold_peeks(record)) > 1)


def cut_after_a_peek():
    return without_peeked_cards(UNTOLD) | {
        "events": without_peeked_cards(UNTOLD)["events"][: untold_peeks(UNTOLD)[0] + 1]
    }


def test_a_later_take_tells_the_card_and_only_an_untold_one_needs_format_2():
    formats = set()
    for record in WHOLE:
        untold, blank = untold_peeks(record), without_peeked_cards(record)
        events = [(blank if at in untold else record)["events"][at] for at in range(len(record["events"]))]
        game = Game.from_record(blank)
        assert game.record() == record | {"format": 2 if untold else 1, "events": events}
        assert pickle.loads(pickle.dumps(game)).record() == game.record()
        formats.add(game.record()["format"])
    assert formats == {1, 2}


def test_each_mover_sees_what_they_saw_unless_the_card_is_never_told():
    known, blank = Replay(UNTOLD), Replay(without_peeked_cards(UNTOLD))
    views = [[game.view(game.to_move) for game, _ in replay.choices()] for replay in (known, blank)]
    differing = {at for at, (real, read) in enumerate(zip(*views, strict=True)) if real != read}
    assert differing == blank.blind_choices != set()
    assert {views[1][at].decks["central"].top for at in differing} == {None}
    assert (known.blind_choices, known.guessed_steps) == (set(), set())
    stepper = blank.start()
    for action in blank.actions:
        stepper.apply(action)
    assert len(blank.guessed_steps) == len(untold_peeks(UNTOLD))


def test_a_game_that_goes_on_draws_the_card_and_then_keeps_it():
    record = cut_after_a_peek()
    games = [Game.from_record(record, seed) for seed in range(30)]
    seen = [game.view(game.to_move).decks["central"].top for game in games]
    assert len(set(seen)) > 3
    assert set(seen) <= set(games[0].view(None).decks["central"].unseen)
    assert [game.record()["events"][len(record["events"]) - 1]["card"] for game in games] == seen
    assert Game.from_record(finished(games[0]).record()).record()["format"] == 1


def test_a_take_tells_a_card_that_was_seen_before_the_start():
    game = next(game for game in choices(Game(2, seed=3)) if game.view(None).seen_by == [game.to_move])
    seat, card = game.to_move, game.view(game.to_move).decks["central"].top
    record = Game.from_position(game.view(seat).position()).record() | {"start": game.view(None).position()}
    take = {"type": "take", "seat": seat, "deck": "central", "card": card, "via": "turn"}
    replay = Replay(record | {"events": [take]})
    assert [each.view(seat).decks["central"].top for each, _ in replay.choices()] == [card]
    assert replay.plain_record()["start"] == game.view(seat).position()


def test_a_peek_that_is_left_open_still_cannot_contradict_one_that_is_not():
    first, second = untold_peeks(UNTOLD)[:2]
    events = without_peeked_cards(UNTOLD)["events"]
    events[first] = UNTOLD["events"][first]
    assert Replay(UNTOLD | {"format": 2, "events": events}).events[second] == UNTOLD["events"][second]
    events[second] |= {"card": "gear" if events[first]["card"] != "gear" else "wood"}
    with pytest.raises(InvalidRecord) as refused:
        Replay(UNTOLD | {"format": 2, "events": events})
    assert refused.value.fault_at == second


def test_the_terminal_numbers_turns_from_the_start_position(architects, tmp_path):
    view = next(game for game in choices(Game(2, seed=3)) if game.view(None).turn == 9).view(None)
    (tmp_path / "game.json").write_text(json.dumps(finished(Game.from_position(view.position(), 1)).record()))
    margins = [line[:4].strip() for line in architects("replay", tmp_path / "game.json")[1].splitlines()]
    assert [margin for margin in margins if margin.isdigit()][:2] == ["9", "10"]


def test_the_commands_read_format_2(architects, tmp_path, monkeypatch):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(without_peeked_cards(UNTOLD)))
    status, out, _ = architects("replay", file)
    assert (status, out.count("peeked at the central deck")) == (0, len(untold_peeks(UNTOLD)))
    file.write_text(json.dumps(cut_after_a_peek()))
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n" * 200))
    assert architects("play", "--resume", file, "--bots", "random", "--seed", 1)[0] == 0
    assert Game.from_record(json.loads(file.read_text())).is_over
