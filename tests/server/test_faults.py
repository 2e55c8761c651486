"""Short versions of the fault run and the load tool."""

from architects import Game, make_bot
from benchmarks.crowd import Cluster, run
from benchmarks.faults import Witness, fault_run
from benchmarks.load import ramp


def test_no_acknowledged_move_is_lost_when_a_server_on_sqlite_is_killed(spare_server):
    result = run(fault_run(Cluster([spare_server], None), kills=3, tables=4))
    assert result.faults == []
    assert len(result.games) >= 4


def test_no_acknowledged_move_is_lost_when_two_servers_and_their_postgresql_are_killed(pair, postgres):
    result = run(fault_run(Cluster(pair, postgres), kills=2, tables=4))
    assert result.faults == []
    assert (result.database_crashes, len(result.games) >= 4) == (1, True)


def test_the_audit_notices_a_lost_move_a_doubled_move_and_a_card_dealt_again():
    game, bot, made = Game(seed=1), make_bot("random", seed=1), []
    while not game.is_over:
        made.append(str(bot.choose(game.view(game.to_move))))
        game.play(made[-1])
    record, acknowledged = game.record(), list(enumerate(made))
    assert Witness(acknowledged, {(0, '{"type": "reveal"}')}, len(made)).faults(record) == []
    assert Witness([(0, "pass")], set(), len(made)).faults(record)
    assert Witness(acknowledged, set(), len(made) - 1).faults(record)
    assert Witness(acknowledged, {(0, '{"card": "another"}')}, len(made)).faults(record)


def test_the_load_tool_moves_every_table(spare_server):
    (stage,) = run(ramp(Cluster([spare_server], None), [5], seconds=2))
    assert (stage.tables, stage.failures) == (5, 0)
    assert stage.moves_a_second > 0
