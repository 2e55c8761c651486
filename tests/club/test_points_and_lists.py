"""Points by place, and sign-up lists as chat groups write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from architects.club.model.evening import Report
from architects.club.model.pasted_names import read_names
from architects.club.model.standings import places, tenths


def placed(scores, stages=None):
    return places(Report(scores=scores, stages=stages, source="member", at=0))


def test_stages_break_a_tie_which_is_otherwise_shared():
    assert placed([40, 40, 50, 40], [4, 5, 3, 4]) == [3, 2, 1, 3]
    assert tenths([3, 2, 1, 3]) == [20, 80, 120, 20]
    assert tenths(placed([40, 40, 10])) == [90, 90, 0]


@given(st.lists(st.integers(0, 3), min_size=2, max_size=7))
def test_a_seat_is_worth_six_points_on_average_at_any_table(scores):
    assert sum(tenths(placed(scores))) == 60 * len(scores)


@pytest.mark.parametrize(
    "pasted",
    [
        "小梅\nLin Bo\n阿强",
        "\ufeff1. 小梅\r\n\r\n2. Lin Bo \r\n3. 阿强\r\n4. \r\n",
        "１．小梅\n２、Lin Bo\n３）\u3000阿强",
        "#接龙\n1.9 周五桌游，七点开始\n例 张三\n\n1. 小梅\n2. Lin Bo\n候补：\n1. 阿强",
        "12.25 圣诞局\n(1) 小梅\n（2）Lin Bo\n【3】阿强",
        "①小梅\n② Lin Bo\n③阿强",
        "1\ufe0f\u20e3小梅\n2\ufe0f\u20e3 Lin Bo\n3\ufe0f\u20e3阿强",
        "1小梅\n2 Lin Bo\n3阿强",
        "1.小梅 2.Lin Bo 3.阿强",
        "小梅、Lin Bo，阿强",
        "- 小梅\n• Lin Bo\n@阿强\u2005",
    ],
)
def test_a_sign_up_list_is_read_however_it_is_written(pasted):
    assert read_names(pasted) == ["小梅", "Lin Bo", "阿强"]


def test_digits_that_belong_to_a_name_stay():
    assert read_names("1. 007\n2. 3号选手\n3. R2.D2") == ["007", "3号选手", "R2.D2"]
    assert read_names("小梅\n007\n7仔\n1号选手") == ["小梅", "007", "7仔", "1号选手"]
