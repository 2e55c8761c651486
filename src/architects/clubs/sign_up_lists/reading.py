"""Parses a whole sign-up list: normalises the text, reads it as columns or as chat, and flags duplicates."""

import re
from collections.abc import Iterator

from architects.clubs.model import limits
from architects.clubs.sign_up_lists.chat import read_chat
from architects.clubs.sign_up_lists.columns import read_columns
from architects.clubs.sign_up_lists.entries import Entry, Members
from architects.clubs.sign_up_lists.names import without_contacts
from architects.clubs.sign_up_lists.words import REMARK, says_beginner
from architects.locales import Problem, Text
from architects.server.player_names import LONGEST_NAME, lookalike_key

_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SPACES = re.compile("[ \xa0\u2000-\u200a\u202f\u3000]+")


def read_list(pasted: str, members: Members) -> list[Entry]:
    """The entries, in the list's order. A member's name is spelt as on the roster."""
    visible = _INVISIBLE.sub("", pasted.translate(_HALF_WIDTH))
    text = "\n".join(_SPACES.sub(" ", visible).splitlines())
    _require_few(sum(bool(line.strip()) for line in text.splitlines()))
    entries = read_columns(text, members)
    if entries is None:
        entries = read_chat(text, members)
    _require_few(len(entries))
    return list(_once_each([_with_beginner(entry) for entry in entries if lookalike_key(entry.name)]))


def _with_beginner(entry: Entry) -> Entry:
    remarks = entry.written.replace(entry.name, "", 1)
    return entry._replace(beginner=entry.status != "other" and says_beginner(remarks))


def _require_few(count: int) -> None:
    if count > limits.ROSTER:
        raise Problem(Text("club.list_long", given=count, most=limits.ROSTER))


def _once_each(entries: list[Entry]) -> Iterator[Entry]:
    """Flags repeated names, and people who withdraw later in the list.

    A suffix can tell namesakes apart: "王伟(大)" and "王伟(小)" (elder and younger) are not repeats.
    """
    withdrawn = {
        lookalike_key(each.name): at for at, each in enumerate(entries) if each.status == "withdrawn"
    }
    coming: dict[str, Entry] = {}
    for at, entry in enumerate(entries):
        first = coming.get(lookalike_key(entry.name))
        if entry.status != "coming":
            yield entry
        elif withdrawn.get(lookalike_key(entry.name), at) > at:
            yield entry._replace(status="withdrawn")
        else:
            whole = without_contacts(entry.written)
            if first and whole != without_contacts(first.written) and _tells_apart(whole, entry.name):
                entry = entry._replace(name=whole)
            is_new = coming.setdefault(lookalike_key(entry.name), entry) is entry
            yield entry if is_new else entry._replace(status="repeated")


def _tells_apart(whole: str, name: str) -> bool:
    return (
        whole.startswith(name) and len(whole) <= LONGEST_NAME and not (REMARK.search(whole) or "·" in whole)
    )
