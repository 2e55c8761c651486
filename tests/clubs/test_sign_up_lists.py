"""Sign-up lists as chat groups and spreadsheets give them, and the people who are meant."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from opencc import OpenCC

from architects.clubs.sign_up_lists import Members, columns, read_list, words
from architects.locales import Problem
from architects.server.player_names import lookalike_key

FOLDER = Path(__file__).with_name("sign_up_lists")
MEANT = json.loads((FOLDER / "expected.json").read_bytes())
CHINESE, ENGLISH = ["小梅", "阿强", "Lin Bo"], ["Mei", "Ken", "Lin Bo"]
THREE, THREE_EN = "1. 小梅\n2. 阿强\n3. Lin Bo", "1. Mei\n2. Ken\n3. Lin Bo"


def sample(name):
    return (FOLDER / f"{name}.txt").read_text(encoding="utf-8")


def read(text, roster=()):
    return read_list(text, Members({lookalike_key(name): name for name in roster}))


def ticked(text, roster=()):
    return [entry.name for entry in read(text, roster) if entry.status == "coming"]


def unticked(text):
    return {entry.name: entry.status for entry in read(text) if entry.status not in ("coming", "other")}


@pytest.mark.parametrize("name", MEANT)
def test_the_sample_lists_give_the_people_who_are_meant(name):
    for text in (
        sample(name),
        "\ufeff" + sample(name).replace("\n", " \r\n"),
        sample(name).replace("\n", "\n\n"),
    ):
        assert ticked(text) == ticked(text, MEANT[name]) == MEANT[name]


NUMBERINGS = [
    "小梅\n阿强\nLin Bo",
    "\ufeff1. 小梅\r\n\r\n2. 阿强 \r\n3. Lin Bo\r\n4. \r\n",
    "１．小梅\n２、阿强\n３）\u3000Lin Bo",
    "(1) 小梅\n（2）阿强\n【3】Lin Bo",
    "①小梅\n② 阿强\n③Lin Bo",
    "①小梅②阿强③Lin Bo",
    "1\ufe0f\u20e3小梅\n2\ufe0f\u20e3 阿强\n3\ufe0f\u20e3Lin Bo",
    "1小梅\n2 阿强\n3Lin Bo",
    "一、小梅\n二、阿强\n三、Lin Bo",
    "01 小梅\n02 阿强\n05 Lin Bo",
    "1 - 小梅\n2 - 阿强\n3 - Lin Bo",
    "#1 小梅\n#2 阿强\n#3 Lin Bo",
    "1.\t小梅\n2.\t阿强\n3.\tLin Bo",
    "1. 小梅\n1. 阿强\n1. Lin Bo",
    "1. 小梅\n3. 阿强\n2. Lin Bo",
    "1. 小梅\n2. 阿强\nLin Bo",
    "1. 小梅\n阿强\n3. Lin Bo",
    "1.小梅 2.阿强 3.Lin Bo",
    "#接龙 周五桌游 1.小梅2.阿强3.Lin Bo",
    "周五桌游：1、小梅，2、阿强，3、Lin Bo",
    "小梅、阿强，Lin Bo",
    "小梅 阿强\nLin Bo",
    "报名：小梅、阿强、Lin Bo\n时间：周五七点",
    "1. 小梅和阿强\n2. Lin Bo",
    "1. 小梅+阿强\n2. Lin Bo",
    "1. 小梅/阿强/Lin Bo",
    "- 小梅\n• 阿强\n@Lin Bo\u2005",
    "@小梅\u2005@阿强\u2005@Lin Bo\u2005",
]
AROUND = [
    f"#接龙\n1.9 周五桌游，七点开始\n例 张三\n\n{THREE}",
    f"週五桌遊\n{THREE} 遲到\n候補：\n1. 小雨",
    f"12.25 圣诞局\n{THREE}",
    "1月8日\n2. 小梅\n3. 阿强\n4. Lin Bo",
    "1.8 桌游夜\n2. 小梅\n3. 阿强\n4. Lin Bo",
    f"2027-01-08 19:00\n12人满，满了候补\n3号楼201\n{THREE}",
    f"时间：周五 19:00\n地点：老周家\n费用：30元/人\n联系人：老王 13800000009\n{THREE}",
    f"1. 时间：周五晚\n2. 地点：老周家\n3. 费用：AA\n报名：\n{THREE}",
    f"1. 不要迟到\n2. 自带水杯\n3. 输的人收拾桌子\n4. 结束后一起吃饭\n{THREE}",
    f"{THREE}\n\n注意事项：\n1. 别迟到\n2. 带零食",
    f"{THREE}\n\n1. 七点开始\n2. 场地费20",
    f"今晚游戏：\n1. 七大奇迹\n2. 卡坦岛\n\n{THREE}",
    f"注意事项：\n请准时\n{THREE}",
    f"规则：\n- 先到先得\n- 迟到罚款\n{THREE}",
    f"请大家看清规则后接龙报名：\n{THREE}",
    f"{THREE}\n还差一位，快来\n地址：幸福路8号\n谢谢大家！",
    f"{THREE}\n4. 还有谁？\n5. 空位\n6. ___",
    f"{THREE}\n共3人",
    "今晚来的：小梅、阿强、Lin Bo",
    "周六下午桌游\n小梅\n阿强\nLin Bo\n共3人\n有问题找我",
    "男生：\n1. 小梅\n2. 阿强\n女生：\n1. Lin Bo",
    f"{THREE}\n@所有人 记得带水\n好的",
    "1. 时间：周五\n2. 小梅\n3. 阿强\n4. Lin Bo",
    "1. 七点开始\n2. 场地费AA\n\n小梅\n阿强\nLin Bo",
    "姓名：小梅 电话：13800000001\n姓名：阿强 电话：13800000002\n姓名：Lin Bo",
    "第一桌\n1. 小梅\n2. 阿强\n第二桌\n1. Lin Bo",
    f"#接龙\n1. 小梅\n2. 老周\n3. 阿强\n\n#接龙\n{THREE}",
    "周五桌游报名\n1月8日 晚上七点\n\n小梅\n阿强\nLin Bo\n\n费用AA，请准时",
    "姓名\n小梅\n阿强\nLin Bo",
    "序号 姓名 电话\n1 小梅 13800000001\n2 阿强 13800000002\n3 Lin Bo 13800000003",
    "小梅:\n我来\n\n阿强:\n+1\n\n老周:\n来不了\n\nLin Bo:\n报名",
]
REMARKS = [
    "1. 小梅+1\n2. 阿强晚到半小时\n3. Lin Bo 带朋友",
    "1. 小梅13800000001\n2. 阿强 138-0000-0002\n3. Lin Bo +86 138 0000 0003",
    "1. 小梅，电话：13800000001\n2. 阿强 微信:aq_88\n3. Lin Bo lin@example.org",
    "1. 小梅 2人\n2. 阿强 x2\n3. Lin Bo ×2",
    "1. 小梅-已付\n2. 阿强：8点到\n3. Lin Bo——新手",
    "1. 小梅（带零食，饮料）\n2. 阿强【已付】\n3. Lin Bo ✅",
    "1. 小梅，可能晚点\n2. 阿强，想玩卡坦岛和别的\n3. Lin Bo。",
    "1. 小梅 女 市场部\n2. 阿强 男 研发部\n3. Lin Bo 研发部",
    "1. 小梅+老公\n2. 阿强 不来吃饭\n3. 姓名：Lin Bo，电话：13800000003",
    "1. 小梅 1\n2. 阿强 19:30\n3. Lin Bo 19:30到",
]
COLUMNS = [
    "序号\t姓名\t电话\n1\t小梅\t13800000001\n2\t阿强\t\n3\tLin Bo\t13800000003\n合计\t3\t",
    "周五桌游报名表\t\t\n\t\t\n电话\t姓名\t备注\n13800000001\t小梅\t晚到\n\t阿强\t\n\tLin Bo\t",
    "提交时间,微信昵称,1、您的姓名,是否参加\n2027/1/5 10:00,梅子,小梅,是\n"
    "2027/1/5,强,阿强,是\n,周,老周,否\n,LB,Lin Bo,是",
    "小梅\t13800000001\n阿强\t13800000002\nLin Bo\t13800000003",
    "1\t小梅\t女\n2\t阿强\t男\n3\tLin Bo\t男",
    "小梅，13800000001\n阿强，13800000002\nLin Bo，13800000003",
    "小梅\t市场部\n阿强\t研发部\nLin Bo\t研发部",
    "小梅\t阿强\tLin Bo",
    "| 姓名 | 电话 |\n|---|---|\n| 小梅 | 1 |\n| 阿强 | 2 |\n| Lin Bo | 3 |",
    "姓名\t状态\n小梅\t已付\n小雨\t候补\n阿强\t\n老周\t已取消\nLin Bo\t",
    "姓名\t电话\n小梅\t1\n阿强\t2\nLin Bo\t3\n候补\t\n小雨\t4",
]
IN_ENGLISH = [
    f"*Board games* 🎲\nFri 8 Jan\n7pm at Joe's\n12 spots\n\n{THREE_EN}\n\nSee you there!",
    f"1/8 Architects\n{THREE_EN}\nThanks\n<This message was edited>",
    f"House rules:\n1. Be kind\n2. No phones\n\nPlayers:\n{THREE_EN}",
    f"1. Doors open at 7\n2. Bring a snack\n3. £3 each\n\n{THREE_EN}",
    f"Games:\n1. Catan\n2. Azul\n\nWho's in?\n{THREE_EN}",
    f"Friday games:\n{THREE_EN}",
    "Friday games:\nMei\nKen\nLin Bo",
    f"First 12 play and the rest go on a waiting list:\n{THREE_EN}",
    f"{THREE_EN}\nJoe is asking about the room",
    f"{THREE_EN}\n4. -\n5. ?\n6. open",
    "1. \u2060Mei\n2. \u2060_Ken_\n3. ~Joe~\n4. @\u2068~Lin Bo\u2069",
    "1) Mei (+1)\n2) Ken - running late, sorry\n3) Lin Bo maybe",
    "1. Mei will be late\n2. Ken bringing snacks\n3. Lin Bo, paid",
    "1. Mei + guest\n2. Ken plus one\n3. Lin Bo gets there around eight",
    "1. Mei +44 7700 900123\n2. Ken (555) 010-0199\n3. Lin Bo <lin@example.org>",
    "1. Mei and kids\n2. Ken - can't come before 8\n3. Lin Bo?",
    "7-9pm\nMei\nKen\nLin Bo\nSee you then",
    "Guests,Member,Name\n1,yes,Mei\n0,no,Ken\n0,yes,Lin Bo",
    "Spring report\t\nMei\t\nKen\tken@example.org\nLin Bo\tlin@example.org",
    "Mei <mei@example.org>; Ken <ken@example.org>; Lin Bo <lin@example.org>; joe@example.org",
    "Mei\nKen\nLin Bo\nDon't forget snacks!",
    "Board Games Club\nRed Lion\n12 High Street\n\nMei\nKen\nLin Bo\n\nBest wishes\nMaria",
    "Mei   555-123-4567   paid\nKen   555-123-4568   owes 5\nLin Bo   555-123-4569   Cash",
    "Nr;Teilnehmer\n1;Mei\n2;Ken\n3;Lin Bo",
    "1. Mei & Ken\n2. Lin Bo",
    "Mei, Ken and Lin Bo",
    "Mei,Ken,Lin Bo",
    "Mei <mei@example.org>; Ken <ken@example.org>; Lin Bo <lin@example.org>",
    "a) Mei\nb) Ken\nc) Lin Bo",
    "Going (3):\n✅ Mei\n✅ Ken\n✅ Lin Bo\nMaybe:\nAnn\nCan’t make it:\nJoe",
    "Game night, Friday\nWhere: Joe's place\nMei\nKen\nLin Bo\nPlease add your name below",
    f"[1/5/27, 7:02 PM] Joe: Friday games\n{THREE_EN}",
    "[05/01/2027, 19:02:11] Joe: 1. Mei\n2. Ken\n3. Lin Bo",
    "05/01/2027, 19:02 - Mei: I'm in!\n05/01/2027, 19:03 - Ann: Sounds fun\n05/01/2027, 19:04 - Ken: +1\n"
    "05/01/2027, 19:05 - Joe: sorry, can't make it\n05/01/2027, 19:06 - Lin Bo: me too",
    "Timestamp,Email Address,What is your name?,Are you coming?\n1/5/2027 10:00,m@example.org,Mei,Yes\n"
    '1/5/2027,j@example.org,Joe,"No, sorry"\n1/5/2027,k@example.org,Ken,Yes\n'
    '1/6/2027,l@example.org,"Lin Bo",Yes',
    'sep=;\nName;Notes\nMei;"late,\nsorry"\nKen;\nLin Bo;',
    "Surname,First name\n,Mei\n,Ken\nBo,Lin",
    "Team name\tPlayer\nOwls\tMei\nOwls\tKen\nFoxes\tLin Bo\nTotal\t3",
    "Player 1\tPlayer 2\nMei\tKen\nLin Bo\t",
    "mei@example.org,Mei\nken@example.org,Ken\nlin@example.org,Lin Bo",
    "Mei, mei@example.org\nKen, ken@example.org\nLin Bo, lin@example.org",
    "Mei\tYes\nKen\tYes\nLin Bo\tYes",
    '"Name"\n"Mei"\n"Ken"\n"Lin Bo"',
]


@pytest.mark.parametrize("text", [*NUMBERINGS, *AROUND, *REMARKS, *COLUMNS, *IN_ENGLISH])
def test_a_list_is_read_however_it_is_written(text):
    meant = ENGLISH if text in IN_ENGLISH else CHINESE
    assert ticked(text) == meant
    assert ticked(text, [*meant, "老周", "Joe", "Lin"]) == meant


@pytest.mark.parametrize(
    "heading",
    [
        "候补：",
        "——候补——",
        "【替补名单】",
        "以下为候补（满12人后）",
        "*Waitlist*",
        "Reserves (2):",
        "满了，后面的算候补",
        "--- FULL ---",
        "後備：",
        "We are full, so waiting list:",
    ],
)
def test_a_waiting_list_comes_unticked(heading):
    for below in ("1. 小雨\n2. Rain", "4. 小雨\n5. Rain", "小雨\nRain", "\n- 小雨\n- Rain"):
        text = f"{THREE}\n{heading}\n{below}"
        assert (ticked(text), unticked(text)) == (CHINESE, {"小雨": "waiting", "Rain": "waiting"})


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("候补：小雨", "waiting"),
        ("4. 小雨（候补）", "waiting"),
        ("4. 候补 小雨", "waiting"),
        ("4. 小雨 - waitlist", "waiting"),
        ("4. 小雨 有事来不了", "withdrawn"),
        ("4. 小雨，取消", "withdrawn"),
        ("4. ~小雨~", "withdrawn"),
        ("4. ❌ 小雨", "withdrawn"),
        ("4. 小雨\n请假：小雨", "withdrawn"),
        ("待定：小雨", "unsure"),
        ("Lista de espera\n1. 小雨", "unsure"),
        ("\n小雨", "unsure"),
    ],
)
def test_whoever_is_not_sure_of_a_seat_comes_unticked(line, status):
    text = f"{THREE}\n{line}"
    assert (ticked(text), unticked(text)) == (CHINESE, {"小雨": status})


NAMES = [
    *(
        "007",
        "7仔",
        "3号选手",
        "R2.D2",
        "🐱喵喵",
        "🐱",
        "周一鸣",
        "林晚",
        "张 三",
        "Amy 王",
        "小梅 Mei",
        "小梅妈妈",
    ),
    *(
        "欧阳娜娜和她的好朋友们",
        "阿依古丽·买买提",
        "快乐的小狗",
        "Will",
        "May",
        "June Sun",
        "Mary-Jane O'Neil",
    ),
    *(
        "Ana de la Cruz",
        "lin bo",
        "J. R. Smith",
        "Ken B.",
        "Player 12",
        "José",
        "晴天☀\ufe0f",
        "Mei's friend",
        "Juan Carlos Gil Paz",
        "Ольга",
        "<b>Sam</b>",
        "Max",
    ),
]


@pytest.mark.parametrize("name", NAMES)
def test_an_unusual_name_stays_whole(name):
    for text in (f"1. 小雨\n2. {name}\n3. Joe", f"1.小雨\n2.{name}\n3.Joe", f"小雨\n{name}\nJoe"):
        assert ticked(text) == ["小雨", name, "Joe"]
    assert ticked(name) == [name]


@pytest.mark.parametrize("script", ["s2tw", "s2hk"], ids=["Taiwan", "Hong Kong"])
def test_a_list_in_traditional_characters_is_read_as_the_simplified_one_is(script):
    convert = OpenCC(script).convert
    for text in [*map(sample, MEANT), *NUMBERINGS, *AROUND, *REMARKS, *COLUMNS, f"{THREE}\n备取：\n4. 老陈"]:
        expected = [(convert(entry.name), entry.status) for entry in read(text)]
        assert [(entry.name, entry.status) for entry in read(convert(text))] == expected, text

    keywords = re.findall(
        f"[{words.HAN}]+", "".join(Path(m.__file__).read_text("utf-8") for m in (words, columns))
    )
    for keyword in set(keywords) - {"".join(pair) for pair in words._TRADITIONAL.items()}:
        assert re.fullmatch(words.any_of("", keyword), convert(keyword)), keyword


def test_nicknames_with_a_notices_words_are_offered_among_numbered_people():
    text = "1. 请叫我女王\n2. 时间旅人\n3. 大家都叫我老王\n4. 阿强"
    assert (ticked(text), unticked(text)) == (
        ["请叫我女王", "时间旅人", "阿强"],
        {"大家都叫我老王": "unsure"},
    )


def test_a_numbered_heading_below_the_people_is_nobody():
    entries = read_list("三、报名\n1、小梅\n2、阿强\n四、注意事项\n请准时", Members({}))
    assert [entry.name for entry in entries if entry.status == "coming"] == ["小梅", "阿强"]


def test_what_is_typed_in_haste_is_taken_for_names():
    assert ticked("ann, bob, carl, dee and ed") == ["ann", "bob", "carl", "dee", "ed"]
    assert ticked("Ann <ann@example.org>; Bob <bob@example.org>; cy@example.org") == ["Ann", "Bob"]
    assert ticked("游戏王") == ["游戏王"]


def test_two_columns_of_a_name_are_joined():
    assert ticked("姓\t名\n王\t小梅\n李\t强") == ticked("王\t小梅\n李\t强") == ["王小梅", "李强"]
    assert ticked("Lin\tBo\nMei\tChen") == ticked("1,Lin,Bo\n2,Mei,Chen") == ["Lin Bo", "Mei Chen"]
    assert ticked("Bo, Lin\nChen, Mei", ["Lin Bo"]) == ["Lin Bo", "Chen Mei"]
    for above in ("sep=,", "Values,,", "# Exported: 2027-01-05\n# Source: a form"):
        assert ticked(f"{above}\n{sample('csv-email')}") == ["Lin Bo", "Mei Chen"]
    assert ticked("Lin,Bo,lin@example.org") == ["Lin Bo"]


def test_members_get_the_rosters_names():
    roster = ["Lin Bo", "小梅", "Mei Chen", "Tom & Jerry", "王伟(大)", "王伟", "Late Kate", "阿强", "阿强 +1"]
    text = (
        "1. LINBO\n2. 小梅🌸 晚到\n3. Chen, Mei\n4. tom & jerry\n5. 王伟（大）\n6. Late Kate +1\n7. 阿强 +1"
    )
    assert ticked(text, roster) == [*roster[:5], "Late Kate", "阿强"]


def test_a_name_is_ticked_once_unless_the_list_tells_two_people_apart():
    text = "1. 小梅\n2. 小梅 +1\n3. 王伟（北京）\n4. 王伟（上海）"
    assert (ticked(text), unticked(text)) == (["小梅", "王伟", "王伟(上海)"], {"小梅": "repeated"})


def test_lines_that_name_nobody_are_kept_for_the_organiser_without_their_phone_numbers():
    entries = read(f"联系老王 13800000009\n{THREE}\n4. 13800000004")
    assert [entry.name for entry in entries if entry.status == "other"] == ["联系老王"]


@pytest.mark.parametrize("text", ["a\n" * 3000, "Ann, " * 3000])
def test_a_list_longer_than_any_roster_is_refused(text):
    with pytest.raises(Problem) as refused:
        read(text)
    assert refused.value.text.key == "club.list_long"


PIECES = [
    *'\n\n\t,;|:.()[]"~*@+-、 1290①²٣\0\r',
    "小梅",
    "Mei",
    "候补",
    "Name",
    "Notes:",
    "13800000001",
    "1. ",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_gives_distinct_names_with_no_phone_number(text):
    names = ticked(text)
    assert len({lookalike_key(name) for name in names} - {""}) == len(names)
    assert not any("13800000001" in name for name in names)


@pytest.mark.parametrize(
    ("text", "new"),
    [
        ("1. 小梅 新手\n2. 阿强（第一次玩）\n3. Lin Bo 不是新手\n4. 老王 带新手", ["小梅", "阿强"]),
        ("新手专场接龙\n1. 小梅 沒玩過\n2. 阿强 可以教新手\n3. 萌新小王", ["小梅"]),
        (
            "1. Mei (first time!)\n2. Ken - not my first time\n3. Jo, newbie\n4. Al - can teach beginners",
            ["Mei", "Jo"],
        ),
        ("Name,Phone,Notes\nMei,07700 900123,never played\nKen,07700 900124,", ["Mei"]),
    ],
)
def test_a_remark_can_say_that_it_is_somebodys_first_time(text, new):
    assert [entry.name for entry in read(text, ["萌新小王"]) if entry.beginner] == new
