"""Who is told of what: once, in their language, only while it is true, and not while they are looking."""

from functools import partial

from sqlalchemy import event

from architects.game.seat_help import Help
from architects.notifications.model.occasions import LEFT_SECONDS
from architects.server import keys
from architects.server.limits import DAY
from architects.tables.model import arranged
from architects.tables.model.commands import NewSeat
from architects.tables.model.table import Terms
from architects.tables.sql.schema import tables
from tests.server.notifications.notifying_site import NotifyingSite, command, finish, take_turn


def words(player):
    return [(message["title"], message["body"]) for message in player.phone.messages]


def test_a_slow_game_tells_of_a_turn_a_reminder_a_result_a_rematch_and_an_invitation(site, mei, bo):
    table = site.table_of(mei, bo, days=3)
    assert words(mei) == [("Your turn, Mei", "Your game with 小波. You have 3 days to move.")]
    assert mei.phone.requests[0].headers["TTL"] == str(3 * DAY)
    take_turn(mei, table)
    site.skip(2 * DAY)
    assert words(bo) == [
        ("小波，轮到你了", "和Mei的对局，还有3天可以行动。"),
        ("小波，时间快到了", "和Mei的对局还剩24小时，到时会由电脑替你走这一回合。"),
    ]
    turn, reminder = (request.headers for request in bo.phone.requests)
    assert (turn["Urgency"], reminder["Urgency"], turn["Topic"]) == ("normal", "high", reminder["Topic"])

    game = finish(table, mei, bo)
    for seat, player in enumerate((mei, bo)):
        result = player.phone.messages[-1]
        assert (result["kind"], result["badge"]) == ("result", 0)
        assert all(str(each["score"]["total"]) in result["body"] for each in game["view"]["players"])
        assert result["title"].endswith(("!", "！")) == (seat in game["view"]["winners"])

    command(bo, table, "vote", game=game["id"], rematch=True)
    assert mei.phone.titles[-1] == "Mei, play again with 小波?"
    assert mei.phone.messages[-1]["tag"] != mei.phone.messages[-2]["tag"]

    lobby = site.table_of(mei, start=False, days=1)
    (person,) = mei.call("/me/people")["people"]
    for _ in range(2):
        mei.call(f"/tables/{lobby}/invitations", {"person": person["id"]})
    assert [each["kind"] for each in bo.phone.messages[-2:]] == ["result", "invitation"]
    assert words(bo)[-1] == ("小波，Mei邀你来一局", "慢棋，每回合限时1天。")
    assert site.rows() == []


def test_an_invitation_that_was_withdrawn_while_the_service_was_down_is_dropped(site, push, mei, bo):
    finish(site.table_of(mei, bo), mei, bo)
    lobby, (person,) = site.table_of(mei, start=False), mei.call("/me/people")["people"]
    push.answers.append(500)
    mei.call(f"/tables/{lobby}/invitations", {"person": person["id"]})
    command(mei, lobby, "uninvite", person=person["id"])
    site.wait(60)
    assert (bo.phone.requests[-1].status, site.rows()) == (500, [])


def test_the_badge_counts_the_slow_games_that_wait_for_the_player(site, mei, bo):
    for players, days in (((mei, bo), 1), ((bo, mei), 1), ((mei, bo), None), ((mei, bo), 1)):
        site.table_of(*players, days=days)
    assert [message["badge"] for message in mei.phone.messages] == [1, 2]


def test_one_who_is_looking_is_told_only_after_leaving_and_only_once(site, mei, bo):
    table = site.table_of(mei, bo, start=False, days=2)
    laptop, phone = site.page(mei, table), site.page(mei, table, is_hidden=True)
    command(mei, table, "start")
    site.wait(60)
    assert site.rows() == []

    laptop.disconnect()
    site.wait(LEFT_SECONDS - 1)
    site.set_hidden(phone, False)
    site.wait(120)
    assert words(mei) == []

    for _ in range(2):
        site.set_hidden(phone, True)
        site.wait(60)
        site.set_hidden(phone, False)
    assert mei.phone.titles == ["Your turn, Mei"]


def test_at_an_ordinary_table_a_hidden_page_is_told_but_a_reload_is_not(site, mei, bo):
    table = site.table_of(mei, bo, start=False)
    meis, _ = site.page(mei, table), site.page(bo, table, is_hidden=True)
    command(mei, table, "start")
    take_turn(mei, table)
    site.wait(3)
    assert bo.phone.titles == ["小波，轮到你了"]

    meis.disconnect()
    take_turn(bo, table)
    site.wait(1)
    site.page(mei, table)
    finish(table, mei, bo)
    site.wait(60)
    assert [each["kind"] for each in bo.phone.messages] == ["turn", "result"]
    assert (words(mei), site.rows()) == ([], [])


def test_one_who_was_looking_through_a_process_that_died_is_told(tmp_path, push):
    with NotifyingSite(path := tmp_path / "site.db", push) as first:
        mei, bo = first.player("Mei"), first.player("Bo")
        phone, table = push.subscribe(mei), first.table_of(mei, bo)
        first.page(mei, table)
        first.wait(10)
        assert (phone.titles, len(first.rows())) == ([], 1)
    with NotifyingSite(path, push) as second:
        assert mei.player in second.rows(tables)[0].document.partition('"presence"')[2]
        second.wait(60)
        assert phone.titles == ["Your turn, Mei"]


def test_a_move_costs_no_more_where_everybody_is_looking_or_against_bots(site, mei, bo):
    together, alone = site.table_of(mei, bo, start=False), site.table_of(mei, bots=["easy"])
    for player in (mei, bo):
        site.page(player, together)
    command(mei, together, "start")
    statements = []
    event.listen(site.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    def about_notifications():
        return [each for each in statements if "INTO outbox" in each or "FROM push_" in each]

    for player, table in ((mei, together), (bo, together), (mei, alone), (mei, alone)):
        take_turn(player, table)
    assert (len(statements) > 4, about_notifications()) == (True, [])
    site.table_of(mei, bo)
    assert about_notifications()


def test_an_idle_server_reads_the_outbox_twice_a_minute(site):
    statements = []
    event.listen(site.database.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    site.wait(120)
    assert [each.split()[0] for each in statements if "outbox.service" in each] == ["SELECT"] * 4


def test_a_damaged_table_blocks_no_other(site, mei, bo):
    damaged, whole = site.table_of(mei, bo), site.table_of(mei, bo)
    damage = tables.update().filter_by(id=damaged).values(document="{")
    site.write(lambda connection: connection.execute(damage))
    site.wait(60)
    assert ([each["table"] for each in mei.phone.messages], site.rows()) == ([whole], [])


def test_a_beginner_is_not_sent_the_places(site, mei, bo):
    table, seats = keys.new_id(), [NewSeat(name=player.name) for player in (mei, bo)]
    room = site.run(site.service.arrange(table, keys.new_id(), seats, {}))
    site.run(site.service.set_terms(table, Terms(beginners=[1]), [Help(), Help()]))
    for seat, player in enumerate((mei, bo)):
        site.run(room.change(partial(arranged.hand_seat, seat_index=seat, holder=player.player)))
    command(mei, table, "settings", settings={"pace": "instant"})
    finish(table, mei, bo)
    told = [any(each["kind"] == "result" for each in player.phone.messages) for player in (mei, bo)]
    assert told == [True, False]


def test_a_turn_with_no_device_to_tell_does_not_wake_the_dispatcher(site):
    al, cy, wakes = site.player("Al"), site.player("Cy"), []
    site.features.notifications.on_added = partial(wakes.append, True)
    take_turn(al, site.table_of(al, cy))
    assert wakes == []
