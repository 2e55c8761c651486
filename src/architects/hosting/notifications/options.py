"""Reads the options of `serve` that name a group chat."""

from typing import TYPE_CHECKING

from architects.locales import LANGUAGES, Problem, Text, find_language
from architects.locales.typed_text import quoted

if TYPE_CHECKING:
    from architects.hosting.notifications.group_chat import GroupChat


def read_chat_language(typed: str) -> str:
    if (language := find_language(typed)) is None:
        raise Problem(Text("serve.bad_chat_language", name=quoted(typed), names=LANGUAGES))
    return language


def read_chat(url: str, language: str, trusts_every_table: bool) -> "GroupChat":
    """Where strangers can open tables, they could post in the group, and their games would be shown to it."""
    if not trusts_every_table:
        raise Problem(Text("serve.chat_needs_private"))
    from architects.hosting.notifications.group_chat import GroupChat

    return GroupChat(url, language)
