"""Parses one line of a sign-up list: separates names from each other, and from remarks and phone numbers."""

import re
from collections.abc import Iterator
from itertools import islice

from architects.clubs.model import limits
from architects.clubs.sign_up_lists import words
from architects.clubs.sign_up_lists.entries import Entry, Members, Status
from architects.clubs.sign_up_lists.words import CHINESE_NAME, HAN, NOTICE, REMARK

_LONGEST_PART = 120  # The most characters read for one name and its remarks. The rest is ignored.
_MOST_WORDS = 5
_MOST_HAN = 12

CONTACT = re.compile(
    r"(?i:(?:tel|phone|mobile|[电電][话話]|手[机機][号號]?)[.: ]{0,2})?"
    r"(?:[a-zA-Z0-9_.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,63}|[+(]{0,2}\d(?:[ ().*-]{0,2}\d){6,17})"
    r"|(?i:微信[号號]?|wechat|wx|vx|qq) ?: ?[\w-]{1,30}|https?://\S+"
)
_GUESTS = re.compile(r"[+➕] ?\d\d?[人位]?|(?<![a-zA-Z])[x×*] ?\d(?!\w)")
_STRUCK_OUT = re.compile(r"~~?[^~\s][^~]{0,60}~|.\u0336")
_MARKUP = re.compile(r"(?<![^\W_])([*_~`\"]{1,3})(?=\S)(.{1,60}?)\1(?![^\W_])")
_BRACKETED = re.compile(r"[(\[【][^()\[\]【】]{0,80}(?:[)\]】]|$)|< ?>")
_BETWEEN_NAMES = re.compile(
    rf"(?:[,、;\t]|(?<![\d<])/|(?<=\s)(?=@)|(?<=\s)(?:and|[&+和跟与與])\s|(?<=[{HAN}])[&+](?=\D))(?![^(]{{0,80}}\))"
)
_BEFORE_REMARK = re.compile(rf"\s[-–|]|-\s|--|[—。!?…→]|(?<!\d):|\.\.\.|(?<=[{HAN}]{{2}})[-–]")
_AROUND_NAME = ' \t,.;:、。!?-–—~*"“”「」@'
_TICKS = "❌✅✔☑✓√\ufe0f "
_PARTICLE = re.compile("de[lnr]?|della|l[ae]|los|da|dos|di|v[ao]n|bin|al")
_HAS_HAN = re.compile(f"[{HAN}]")


def people_on(line: str, members: Members) -> list[Entry]:
    """The people that a line names. Empty if the line does not begin with a name."""
    line = words.NAME_LABEL.sub("", line)
    if member := members.find(without_contacts(line)) or find_surname_first(line, members):
        return [Entry(member, line, "coming")]
    people: list[Entry] = []
    is_remark = False
    for part in islice(_parts(line, members), limits.ROSTER + 1):
        person = person_in(part, members)
        if people and (is_remark or not _is_another_name(person, people[-1].name, members)):
            last = people.pop()
            people.append(_with_remark(last._replace(written=f"{last.written}, {part}"), part))
        elif person.status == "other":
            return []
        else:
            people.append(person)
        is_remark = is_remark or bool(_BEFORE_REMARK.search(_BRACKETED.sub("", part).rstrip(_AROUND_NAME)))
    return [people[0]._replace(written=line)] if len(people) == 1 else people


def person_in(text: str, members: Members, status: Status = "coming") -> Entry:
    """Parses text that names at most one person."""
    written = text[:_LONGEST_PART]
    unmarked = _MARKUP.sub(r"\2", written).replace("\u0336", "")
    plain = without_contacts(unmarked)
    if _STRUCK_OUT.match(written) and not members.find(written):
        status = "withdrawn"
    if member := members.find(written if plain == without_contacts(written) == written else plain):
        return Entry(member, written, status)
    # Whatever follows a phone number is a remark, unless the number comes first.
    name = _name_in(without_contacts(CONTACT.split(unmarked)[0].rstrip("<")) or plain, members)
    if not (member := members.find_undecorated(name)) and not _could_be_name(name):
        return other_line(written)
    return _with_remark(Entry(member or name, written, status), plain.replace(name, "", 1))


def other_line(text: str) -> Entry:
    written = text[:_LONGEST_PART]
    return Entry(without_contacts(written), written, "other")


def without_contacts(text: str) -> str:
    """Removes phone numbers, email and web addresses, chat ids, and guest counts such as "+1"."""
    return " ".join(_GUESTS.sub(" ", CONTACT.sub(" ", text)).split())


def is_clearly_name(name: str, members: Members) -> bool:
    """True for a member's name, a typical Chinese name, or up to four capitalised words."""
    if members.find(name):
        return True
    if NOTICE.search(name) or REMARK.search(name):
        return False
    if _HAS_HAN.search(name):
        return bool(CHINESE_NAME.fullmatch(name))
    parts = [word for word in name.split() if not _PARTICLE.fullmatch(word)]
    return 0 < len(parts) <= 4 and all(word[0].isupper() and not word[-1].isdigit() for word in parts)


def find_surname_first(line: str, members: Members) -> str | None:
    surname, comma, given = line.partition(",")
    return members.find(f"{given} {surname}") if comma else None


def _parts(line: str, members: Members) -> Iterator[str]:
    for part in _BETWEEN_NAMES.split(line):
        spaced = re.split(rf"\s+|(?<=[{HAN}]{{2}})和(?=[{HAN}]{{2}})", part.strip())
        if len(spaced) > 1 and not members.find(part) and _are_people(spaced, members):
            yield from spaced
        elif spaced[0]:
            yield part.strip()


def _are_people(spaced: list[str], members: Members) -> bool:
    """Whether each word names a different person, as in "小梅 阿强".

    False for one full name ("Lin Bo"), and for a nickname and a name that share a character ("小梅 王梅").
    """
    if len(spaced) == 2 and (set(spaced[0]) & set(spaced[1])) - set("小阿老大"):
        return False
    chinese = [name for name in spaced if _HAS_HAN.search(name)]
    clear = sum(is_clearly_name(name, members) for name in chinese)
    if len(spaced) == 2 or not chinese:
        return clear == 2 or (len(spaced) > 2 and all(map(members.find, spaced)))
    return clear >= 2 and len(chinese) == len(spaced)


def _is_another_name(person: Entry, before: str, members: Members) -> bool:
    """Whether what follows a comma is a second person, and not a remark."""
    name = person.name
    if person.status == "other" or words.COMPANION.fullmatch(name):
        return False
    if is_clearly_name(name, members):
        return True
    if NOTICE.search(name) or not any(map(str.isalpha, name)):
        return False
    if _HAS_HAN.search(name):
        return 2 <= len(name) <= 4
    return len(name.split()) <= 2 and not (name[0].islower() and before[0].isupper())


def _with_remark(person: Entry, remark: str) -> Entry:
    status = words.status_in(remark)
    return person if status == "coming" else person._replace(status=status)


def _name_in(text: str, members: Members) -> str:
    unbracketed = _BRACKETED.sub("|", text).strip("| ").partition("|")[0] or text.strip("()[]【】")
    label, *rest = re.split("[: ]", unbracketed.lstrip(_TICKS), maxsplit=1)
    is_label = rest and words.heading_of(label) in ("waiting", "withdrawn")
    name = _trimmed(_BEFORE_REMARK.split(rest[0] if is_label else unbracketed.lstrip(_TICKS))[0])
    if members.find(name):
        return name
    # Ignore a remark word at the second character, as names have them too: 晚 (late), 带 (bringing).
    if remark := REMARK.search(name, 0 if REMARK.match(name) else 2):
        name = name[: remark.start()]
    kept: list[str] = []
    spaced = name.split()
    for index, word in enumerate(spaced):
        if kept and _begins_remark(word, kept, spaced[index + 1 :]):
            break
        kept.append(word)
    return _trimmed(" ".join(kept).rstrip("("))


def _trimmed(name: str) -> str:
    """Strips punctuation from both ends of the name, but keeps the full stop after an initial."""
    return name.lstrip(_AROUND_NAME) if re.search(r" [A-Z]\.$", name) else name.strip(_AROUND_NAME)


def _begins_remark(word: str, before: list[str], after: list[str]) -> bool:
    """Whether `word` starts a remark. In WeChat lists, only a space separates a name from a remark."""
    if not any(map(str.isalnum, before[-1])):
        return len(before) > 1
    if _HAS_HAN.search(word):
        if _HAS_HAN.search(before[-1]):
            return len(before[-1]) > 1
        return len(word) > 1 and not CHINESE_NAME.fullmatch(word) and len(before[-1]) > 1
    if word[0].isdigit():
        return bool(_HAS_HAN.search(before[-1]))
    is_sentence = bool(after) and word.islower() and after[0].islower() and not _PARTICLE.fullmatch(word)
    return is_sentence and not before[0].islower()


def _could_be_name(name: str) -> bool:
    has_substance = any(c.isalnum() or c >= "\U0001f000" for c in name)
    return has_substance and len(name.split()) <= _MOST_WORDS and len(_HAS_HAN.findall(name)) <= _MOST_HAN
