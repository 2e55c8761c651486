"""Plays with the box, saved from the score pad."""

from tests.server.profiles.local_site import listed
from tests.support.client import refused

GAME = "0123456789abcdef"
# Level on 6 points, so Mei's stage breaks the tie.
COLUMNS = [
    {"name": " Bo ", "blue_3": 2},
    {"name": "Mei", "wonder": "alexandria", "built": ["2-different"], "blue_cat": 1},
    {"wonder": "giza", "blue_3": 1},
]


def save(player, seats, others=(), columns=COLUMNS):
    tokens = [other.token for other in others]
    body = {"game": GAME, "finished": 1000.5, "pad": {"players": columns}, "seats": seats, "others": tokens}
    return player.call("/me/plays", body)


def test_a_play_goes_once_to_each_of_the_devices_players_who_took_part(either_site):
    mei, bo, al = (either_site.player(name) for name in ("Mei", "Bo", "Al"))
    for _ in range(2):
        save(mei, [1, 0, None], [bo, al])
    fields = ("kind", "wonder", "score", "place", "has_pad")
    assert listed(mei, *fields) == [("box", "alexandria", 6, 1, True)]
    assert (listed(bo, *fields), listed(al)) == ([("box", None, 6, 2, True)], [])
    assert mei.call("/me/page")["people"] == [
        {"name": "Bo", "bot": None, "games": 1, "ahead": 1, "behind": 0}
    ]
    assert bo.call("/me/plays/names") == {"names": ["Mei"]}


def test_a_play_is_corrected_deleted_and_brought_back_for_all_of_them(site):
    mei, bo, al = (site.player(name) for name in ("Mei", "Bo", "Al"))
    save(mei, [1, 0, None], [bo, al])
    save(mei, [1, None, 0], [bo, al], [{"name": "Al", "blue_3": 3}, *COLUMNS[1:]])
    assert [listed(each, "place") for each in (mei, bo, al)] == [[(2,)], [], [(1,)]]
    page, device = mei.call("/me/page"), {"others": [bo.token, al.token]}
    assert ([rival["name"] for rival in page["people"]], page["career"]["wins"]) == (["Al"], 0)

    kept = mei.call("/me/plays/read", {"game": GAME} | device)
    save(mei, [None] * 3, [bo, al])
    assert listed(mei) == listed(al) == []
    with refused("play.unknown", 404):
        mei.call("/me/plays/read", {"game": GAME})
    mei.call("/me/plays", kept | device)
    assert (mei.call("/me/page"), listed(al, "place")) == (page, [(1,)])


def test_knowing_a_plays_id_changes_nobody_elses(site):
    mei, stranger = site.player("Mei"), site.player()
    save(mei, [1])
    save(stranger, [0], columns=[{}, {}])
    save(stranger, [None])
    assert listed(mei, "score") == [(6,)]


def test_a_play_that_cannot_be_right_is_refused_whole(site):
    mei, bo, gone = site.player("Mei"), site.player("Bo"), site.browser("x" * 43)
    for seats, others in (([3], []), ([1, 1], [bo]), ([1], [bo])):
        with refused("play.bad_columns"):
            save(mei, seats, others)
    with refused("pad.fault.wonder_twice"):
        save(mei, [0], columns=[{"wonder": "giza"}] * 2)
    with refused("play.signed_out", 409):
        save(mei, [1, 0], [gone])
    assert listed(mei) == []
    save(mei, [1, None], [gone])
    assert listed(mei, "seat") == [(1,)]
