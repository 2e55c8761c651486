"""The states that a table sends: each seat's own view, in the shape that the typed messages declare."""

from hypothesis import given, settings
from pydantic import TypeAdapter

from architects.tables.model import messages
from architects.tables.model.snapshot import GameViews
from tests.games import choices, new_games


@settings(max_examples=8)
@given(new_games)
def test_each_seat_is_sent_its_own_view(game):
    for position in choices(game):
        shared = GameViews(position)
        for seat in (*range(len(game.wonders)), None):
            assert shared.seen_by(seat)["view"] == position.view(seat).to_dict()


def test_states_and_home_lists_have_just_the_declared_fields(local):
    mei, _ = local.started_group("Mei", "Bo", clock=60)
    mei.guest("Late", wait=True)
    sent = [
        (messages.TableState, mei.state),
        (messages.TableState, mei.finish_game()),
        (messages.ListedTable, *local.mine(mei)["tables"]),
    ]
    for model, message in sent:
        adapter = TypeAdapter(model)
        assert adapter.dump_python(adapter.validate_python(message)) == message


def test_a_shared_device_is_also_sent_the_view_without_the_cats_card(local):
    device = local.open({}, {}, {}, start=True, hints=True)
    while (game := device.state["game"])["view"]["decks"]["central"]["top"] is None or not game["view"][
        "moves"
    ]:
        assert game["covered"] is None or game["view"]["is_over"]
        device.move() if game["view"]["moves"] else device.command("rematch")
    covered = game["covered"]
    assert covered["view"]["decks"] == device.watcher().state["game"]["view"]["decks"]
    assert list(covered["previews"]["moves"]) == covered["view"]["moves"] == game["view"]["moves"]
    for_hint = local.run(local.service.hint_view(device.table, device.token, covered=True))
    assert for_hint.to_dict() == covered["view"]
