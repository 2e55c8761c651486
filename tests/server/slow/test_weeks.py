"""Three friends play one game over weeks, and are never connected."""

import itertools

from architects.server.limits import DAY


def test_three_friends_play_over_weeks_through_restarts_a_missed_turn_and_a_new_phone(site):
    friends = list(site.game("Mei", "Bo", "Al"))
    began, code = site.clock.now(), friends[0].state["table"]["code"]
    for turn in itertools.count():
        if (seat := friends[0].listed["to_move"]) is None:
            break
        if turn == 4:  # Bo forgets.
            before = friends[1].state["game"]
            site.restart()
            site.let_pass(hours=47)
            assert (site.reminders, friends[1].listed["your_turn"], site.rooms) == (1, True, 0)
            site.let_pass(hours=1)
            assert (friends[1].listed["missed"], friends[2].listed["your_turn"], site.rooms) == (
                True,
                True,
                0,
            )
            continue
        if turn == 7:  # He learns on a new phone of all that has happened since his own last move.
            friends[1] = friends[1].on_a_new_phone()
            game = friends[1].state["game"]
            assert game["since"] == before["since"] < len(before["events"])
            assert [each["seat"] for each in game["events"][game["since"] :] if each["type"] == "turn"] == [
                0,
                1,
                2,
                0,
                1,
            ]
        assert friends[seat].hours_left == 48
        site.let_pass(hours=10)
        if turn % 10 == 9:
            site.sweep()
            site.restart(hours_down=3)
        friends[seat].play_turn()

    site.restart(hours_down=5 * 24)
    assert site.clock.now() - began > 14 * DAY
    assert site.reminders == 1
    state = friends[2].state
    (missed,) = state["game"]["missed"]
    assert (missed["seat"], missed["start"]) == (1, len(before["events"]))
    played = state["game"]["events"][missed["start"] : missed["end"]]
    assert {each["seat"] for each in played if each["type"] == "take"} == {1}
    assert [each["seat"] for each in played if each["type"] == "turn"] == [2]
    assert [seat["host"] for seat in state["table"]["seats"]] == [True, False, False]
    assert state["table"]["code"] == code

    record = friends[0].call(f"/games/{state['game']['id']}/record")
    assert friends[0].listed["scores"] == record["events"][-1]["scores"]
    assert friends[0].listed["winners"] == record["events"][-1]["winners"]
    uploaded = friends[0].call("/replays", record)["id"]
    assert record["missed_turns"] == friends[0].call(f"/replays/{uploaded}")["missed"] == [missed]
    assert [each.call("/me/export")["games"][0].get("helped", False) for each in friends] == [
        False,
        True,
        False,
    ]
