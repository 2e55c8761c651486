"""The order in which the coach looks through players' games, and what it does when one fails."""

from architects.locales import Problem, Text
from architects.profiles.sql import results
from tests.profiles.results import placed
from tests.server.profiles.local_site import play_a_bot


def test_a_game_is_studied_as_soon_as_it_ends(site):
    mei, studied = site.player(), []

    async def note(player, game, seat):
        studied.append((player, game, seat))

    site.features.lessons.study = note
    site.start_studying()
    game = play_a_bot(mei)
    assert studied == [(mei.player, game["id"], 0)]


def test_players_take_turns_and_a_game_that_fails_is_left_until_the_next_visit(site):
    mei, bo, studied = site.player(), site.player(), []
    for player, count in ((mei, 22), (bo, 2)):
        games = [placed(1, 3, game=f"g{at}", finished=at, recorded=True) for at in range(count)]
        site.write(
            results.add, player.player, [*games, placed(1, 3, finished=99, recorded=True, mark="practice")]
        )

    async def fail(player, game, seat):
        studied.append((player == mei.player, game))
        raise Problem(Text("table.damaged"))

    async def visit_together():
        for player in (mei, bo):
            site.features.background_study.catch_up(player.player)

    site.features.lessons.study = fail
    site.start_studying()
    site.run(visit_together())
    assert studied[:4] == [(True, "g21"), (False, "g1"), (True, "g20"), (False, "g0")]
    assert len(set(studied)) == len(studied) == 22
    assert bo.call("/me/form")["waiting"] == 0
    assert bo.call("/me/page")["form"]["waiting"] == 2
    assert len(studied) == 24
