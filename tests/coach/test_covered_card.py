"""While the cat's card is covered on a shared device, all that is drawn is the same whatever that card is."""

import itertools

from hypothesis import given, settings

from architects import Game
from architects.coach.hints import hint
from architects.game.internal import without_secret
from architects.tables.model.snapshot import GameViews
from tests.games import choices, new_games


def twins(game, most):
    """The same game, had the cat seen another card. None unless the seat to move knows that card."""
    central = game.view(game.to_move).decks["central"]
    for card in itertools.islice(
        (each for each in central.unseen if each != central.top), most if central.top else 0
    ):
        record = game.record()
        for event in reversed(record["events"]):
            if event["type"] == "take" and event["deck"] == "central":
                break
            if event["type"] == "peek":
                event["card"] = card
        twin = Game.from_record(record)
        assert twin.view(twin.to_move).decks["central"].top == card
        yield twin


def drawn(game):
    views, seat = GameViews(game), game.to_move
    return views.covered(seat), views.outlooks[seat], game.events(None), hint(without_secret(game.view(seat)))


@settings(max_examples=4)
@given(new_games)
def test_the_covered_state_and_its_hint_are_the_same_whatever_the_card_is(game):
    secrets = (each for each in choices(game) if each.view(each.to_move).decks["central"].top)
    for position in itertools.islice(secrets, 0, None, 8):
        for twin in twins(position, 1):
            assert drawn(twin) == drawn(position)


def test_a_side_decks_preview_that_rests_on_the_card_is_covered_too():
    """Ephesus's effect takes the central card, so what a side deck leads to depends on it."""
    for seed in range(20):
        for game in choices(Game(wonders=["ephesus", "giza", "rhodes"], seed=seed), seed):
            if game.to_move == 0 and "take left" in map(str, game.legal_moves()):
                others = list(twins(game, 14)) if builds_from_the_left(game) else []
                if any(left_preview(twin) != left_preview(game) for twin in others):
                    assert all(drawn(twin) == drawn(game) for twin in others)
                    return
    raise AssertionError("no side deck's preview rested on the cat's card")


def left_preview(game):
    return GameViews(game).seen_by(0)["previews"]["moves"]["take left"]["facts"]


def builds_from_the_left(game):
    return any(fact["kind"] == "effect" for fact in left_preview(game))
