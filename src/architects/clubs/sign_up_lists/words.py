"""English and Chinese keywords that distinguish a sign-up list's headings, remarks and prose from names.

The patterns expect text whose full-width letters, digits and punctuation have been converted to ASCII.
"""

import re
from typing import Literal, TypeAlias

from architects.clubs.sign_up_lists.entries import Status

HAN = "\u3400-\u9fff"
Heading: TypeAlias = Status | Literal["notes"]

# Maps each simplified Chinese character in the patterns below to its traditional forms.
_TRADITIONAL = dict(
    re.findall(
        r"(\S)(\S+)",
        """补補 后後 备備 选選 队隊 请請 来來 参參 无無 暂暫 确確 报報 单單 与與 员員 认認 号號 组組 项項
        规規 则則 须須 说說説 注註 游遊 戏戲 奖獎 为為爲 区區 龙龍 线線 动動 温溫 两兩 点點 礼禮 这這 周週
        时時 钟鐘鍾 会會 迟遲 转轉 缴繳 带帶 开開 车車 临臨 应應 该該 织織 迹蹟跡 赛賽 间間 场場 费費 谢謝
        欢歡 结結 额額 数數 电電 话話 机機 联聯 记記 还還 满滿 总總 计計 吗嗎 谁誰 昵暱 称稱 状狀 态態
        张張 刘劉 陈陳 杨楊 黄黃 赵趙 吴吳 孙孫 马馬 罗羅 郑鄭 许許 韩韓 冯馮 邓鄧 叶葉 苏蘇 吕呂
        鸽鴿 见見 准準 属屬 乐樂 系繫 问問 题題 对對 儿兒 于於 余餘 范範 蒋蔣 卢盧 谭譚 陆陸 贾賈 韦韋
        邹鄒 闫閆 贺賀 顾顧 龚龔 万萬 钱錢 严嚴 汤湯 赖賴 欧歐 阳陽 诸諸 肖蕭 个個 没沒 过過 础礎 学學""",
    )
)


def any_of(english: str, chinese: str) -> str:
    """A regex that matches any of the space-separated patterns. In English, `_` is an optional separator."""
    whole_words = "|".join(english.split()).replace("_", "[ _-]?")
    return rf"(?i:(?<![a-z])(?:{whole_words})(?![a-z]))|{_in_both_scripts(chinese)}"


def _in_both_scripts(chinese: str) -> str:
    def widen(found: re.Match[str]) -> str:
        more = "".join(_TRADITIONAL.get(character, "") for character in found[0])
        return f"[{found[0].strip('[]')}{more}]" if more else found[0]

    return re.sub(r"\[[^\]]*\]|.", widen, "|".join(chinese.split()))


_WAITING = any_of(
    """wait(?:ing)?_list(?:ed)? waiting wl reserves? stand_by subs? substitutes? back_ups? alternates?
    overflow""",
    "[候后侯替]补 后备 备[选取] 排队 等位 等候",
)
_WITHDRAWN = any_of(
    """can(?:'?t|not)_(?:make|come|attend|play)(?:_it)?(?!.{1,4}(?:before|until|till))
    won'?t_be_there drop(?:ped)?_outs? pulled_out
    not_(?:coming|going|attending|playing|available) cancell?(?:ed|ations?)? withdr[ae]wn? declined absent
    regrets apologies unavailable out(?!.[a-z])""",
    f"取消 退出 请假 缺席 不能?[来去](?:[了啦的]|(?![{HAN}])) [来去]不了 不能?参加 无法参加 鸽了 [❌✖🚫]",
)
_UNSURE = any_of("maybes? tentative tbc tbd unsure interested possibles?", "待定 暂定 不确定 可能来?")
_PLAYERS = any_of(
    """players player(?!.?[0-9]) names? people attendees participants members confirmed going coming
    attending playing in sign_ups? signed_up who'?s_(?:in|coming) main table_[0-9a-z] group_[0-9a-z]""",
    "已?报名 名单 姓名 名字 参[加与]者? 人员 玩家 正式 正[选取] 已?确[认定] 第?.号?[桌组]",
)
_NOTES = any_of(
    "(?:house_)?rules? notes? reminders? agenda schedule details info games? bring menu format prizes?",
    "注意 事项 规[则矩] 须知 说明 备注 提[示醒] 流程 安排 要求 游戏 奖品",
)
_FILLER = any_of(
    "list the our so_far below only please tonight'?s? for of to a few some",
    "名单 人员 以下 如下 下面 [为是的区人] 接龙 列表 分割线 活动 今[晚天] 本次 温馨",
)
_HEADINGS: dict[Heading, re.Pattern[str]] = {
    "waiting": re.compile(_WAITING),
    "withdrawn": re.compile(_WITHDRAWN),
    "unsure": re.compile(_UNSURE),
    "notes": re.compile(_NOTES),
    "coming": re.compile(_PLAYERS),
}
_HEADING_WORD = re.compile("|".join([_WAITING, _WITHDRAWN, _UNSURE, _NOTES, _FILLER, _PLAYERS]))
_BRACKETED = re.compile(r"(?<=\w)\W{0,3}[(\[][^()\[\]]{0,60}[)\]]")

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?"
_NUMERAL = "[0-9一二两三四五六七八九十半]"
_WHEN = any_of(
    rf"""\d\d?[:/]\d\d? \d\d?(?:[.:]\d\d)?_[ap]m \d{{4}}[-./]\d\d?[-./]\d\d? \d\d?h\d\d
    \d\d?[-–~]\d\d?(?:_[ap]m|(?!\d)) ^\d\d?\.\d\d?(?=[\s(周週星]) \d\d?(?:st|nd|rd|th)?_{_MONTH}
    {_MONTH}\.?_\d\d?(?:st|nd|rd|th)? (?:mon|tues|wednes|thurs|fri|satur|sun)days?
    tonight today tomorrow weekend""",
    rf"""{_NUMERAL}{{1,2}}月{_NUMERAL}{{1,3}}[日号]? \d{{4}}年 {_NUMERAL}{{1,2}}点 [今明][晚天] 晚上
    [上中下]午 (?:星期|礼拜|[本这下每]周)[一二三四五六日天末]
    周[一二三四五六日末](?:(?![{HAN}])|(?=[晚上中下早见的桌局聚活]))""",
)
WHEN = re.compile(_WHEN)
_HOW_MANY = any_of(
    r"\d{1,3}_(?:people|players|persons?|spots?|seats?|places|spaces?|guests?|pax|mins?|minutes|tables?)",
    rf"{_NUMERAL}{{1,3}}个?[人位元] {_NUMERAL}个?小时 \d{{1,3}}分钟 [$£€¥￥]\d",
)
_BEGINNER = any_of(
    "beginner newbie novice first_timer? 1st_time never_played new_(?:player|to_(?:this|the_game))",
    "新手 萌新 第一次 [没未]有?玩过 不会玩 零基础",
)
# Before one of those words, these deny it or make it about somebody else, as in "can teach a beginner".
_NOT_ONESELF = re.compile(
    any_of(r"not no \w+n['’]t teach(?:es|ing)? bring(?:s|ing)? with plus \+_\d", "不是 不算 非 教 带 陪 朋友")
)
_ABOUT_ONESELF = any_of(
    """late early paid unpaid bring(?:s|ing)? arriv(?:es?|ing) leav(?:es?|ing) running coming confirmed
    probably might plus host organi[sz]er driving needs? until
    only yes ok sorry vegetarian vegan i'(?:m|ll) count_me_in (?<!['’]s.)(?:guest|friend)s?
    (?-i:will|may|is|in|if|with|at|from|after|can|has|new|no|not)""",
    """会?(?:[晚迟][到点些来一]|早[退走到]|稍晚) 已[付交转缴] 未[付交] 自?带(?=.)
    报名 参加 确[认定] 开车 下班 加班 有事 临时 准时 收到 我[来也要去] 算我 需要 不会 应该 大概
    家属 组织 加一 [✅✔☑✓√👍👌🙋❓]""",
)
# Matches the remarks that people add after their names, such as "late" or "paid".
REMARK = re.compile("|".join([_WAITING, _WITHDRAWN, _UNSURE, _WHEN, _HOW_MANY, _BEGINNER, _ABOUT_ONESELF]))
# Matches words from the parts of a message that are not names: the title, venue, rules and greetings.
NOTICE = re.compile(
    any_of(
        r"""please pls thanks? thx cheers regards hi hello hey everyone everybody welcome see_you let_me
        games? gaming night evening club meet_up tournament event session architects wonders sign_ups? rsvp
        list names? phone e_mail location venue address where when time date cost fee rules? notes?
        max(?=.{1,2}[0-9]) maximum limit total spots? seats? starts? doors room add your we you anyone who no
        message edited omitted forwarded example e\.g tba empty vacant open free sent https? www luck fun
        wishes don'?t (?:community|village|church|town)_hall ^\d+.[a-z]+.(?:street|st|road|rd|lane|avenue)""",
        r"""接龙 桌游 游戏 奇迹 活动 比赛 聚会 俱乐部 时间 日期 地[点址] 场地 费用 请 谢谢 欢迎
        大家 各位 注意 事项 规则 开始 结束 截止 名[额单] 人[数均] 每人 姓名 电话 手机 昵称 序号 格式
        ^例[如:\s] 示例 联系 禁止 不[要得见] 记得 还[有差缺] 满[员了] 已满 [合总共]计 空位 以上
        所有人 ^一?共\s?\d 问题 找我 私[信聊] 提前 AA制 吗$ 谁 老地方 通知""",
    )
)
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏"
    "吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱"
    "严覃武戴莫孔向汤赖洪"
)
CHINESE_NAME = re.compile(
    _in_both_scripts(
        rf"""(?:[小阿老大{_SURNAMES}]|欧阳|司马|上官|诸葛)[{HAN}]{{1,2}} [{HAN}]{{1,2}}[哥姐叔姨仔]
        ([{HAN}])\1""",
    )
)
# Matches a chat reply that signs its sender up, such as "count me in".
ASSENT = re.compile(
    any_of(
        r"(?:i'?m|i_am|count_me)_in in me(?:_too)? yes i'?ll_(?:come|be_there) coming",
        r"\+\d 我也?要?(?:[来去]|报名|参加)? 报名 参加 算我一个 [👍🙋✅]",
    )
)
# Words for an unnamed guest whom somebody brings along.
COMPANION = re.compile(
    any_of(
        "wife husband partner son daughter kids? other", "老[婆公] [男女]?朋?友 对象 [孩儿]子 女儿 小孩 娃"
    )
)
NAME_LABEL = re.compile(rf"^(?:{any_of('name', '姓名 名字 昵称')}) ?: ?")
FULL = re.compile(rf"\W*(?:{any_of('full', '已满员? 满[员了]')})\W*")
NO = re.compile(any_of("no? false", "否 不"))


def heading_of(label: str) -> Heading | None:
    """The kind of heading, if `label` has only heading words, as in "— Waiting list (2) —". Else None."""
    words = _BRACKETED.sub("", label.replace("’", "'"))
    if any(map(str.isalpha, _HEADING_WORD.sub("", words))) or not any(map(str.isalpha, words)):
        return None
    return heading_within(words)


def heading_within(sentence: str) -> Heading | None:
    return next((heading for heading, words in _HEADINGS.items() if words.search(sentence)), None)


def status_in(remarks: str) -> Status:
    """The status that a name's remarks imply. "Maybe" counts as coming, since the person did sign up."""
    heading = heading_within(remarks.replace("’", "'"))
    return "waiting" if heading == "waiting" else "withdrawn" if heading == "withdrawn" else "coming"


def says_beginner(remarks: str) -> bool:
    found = re.search(_BEGINNER, remarks)
    return found is not None and not _NOT_ONESELF.search(remarks[: found.start()])
