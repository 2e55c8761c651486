"""The Traditional Chinese catalogue, which is generated from the Simplified one."""

import json
import re

import pytest

from architects.hosting.page.assets import PAGE
from architects.locales import catalogue
from scripts.traditional_chinese import TARGET, convert, generated_files
from tests.support.chinese import simplified_only


def test_the_catalogue_is_not_stale():
    committed = {area.name: area.read_text("utf-8") for area in TARGET.glob("*.json")}
    assert committed == generated_files(), "Run: python -m scripts.traditional_chinese"


def test_no_string_has_a_simplified_character_or_quotation_mark():
    simplified, traditional = (json.dumps(catalogue(each), ensure_ascii=False) for each in ("zh", "zh-Hant"))
    assert len(simplified_only(simplified)) > 300
    assert simplified_only(traditional) == set()
    assert not set("“”‘’") & set(traditional)


@pytest.mark.parametrize(
    ("simplified", "traditional"),
    [
        ("拿了进步标记“{token}”，标记为已用", "拿了進步指示物「{token}」，標記為已用"),
        ("最多只能留住一只猫", "最多只能留住一隻貓"),
        ("复制后恢复，重复复盘，还没回复", "複製後恢復，重複覆盤，還沒回覆"),
        ("这台设备存不下游戏", "這台裝置存不下遊戲"),
        ("局面代码和服务器的文件夹", "局面代碼和伺服器的資料夾"),
        ("存到 U 盘里", "存到隨身碟裡"),
    ],
)
def test_the_terms_correct_opencc(simplified, traditional):
    assert convert(simplified) == traditional


def test_the_terminal_speaks_it_and_takes_its_words(architects, monkeypatch):
    monkeypatch.setenv("ARCHITECTS_LANG", "zh_TW.UTF-8")
    answers = iter(["幫助", "離開"])
    monkeypatch.setattr("builtins.input", lambda: next(answers))
    status, out, _ = architects("play", "--bots", "小黃鴨", "--wonders", "燈塔,神廟", "--seed", 1)
    assert status == 0
    assert "拿走中央牌庫最上面的牌" in out
    assert simplified_only(out) == set()


def test_no_stylesheet_takes_english_for_the_only_language_with_long_words():
    assert [
        path.name for path in PAGE.rglob("*.css") if re.search(r":lang\(en\)", path.read_text("utf-8"))
    ] == []
