"""The words of a notification: a title and a body for a player's device, or one line for the group chat."""

import string
from collections.abc import Callable, Mapping
from typing import Any

from architects.locales import Text
from architects.notifications.model.occasions import Kind
from architects.server.limits import DAY, HOUR
from architects.server.player_names import bot_name
from architects.tables.model import invitations
from architects.tables.model.snapshot import seat_summary
from architects.tables.model.table import Table

Summary = Mapping[str, Any]  # Of a finished game. See `tables/model/finished_games.py`.
Name = Text | str
Words = tuple[Text, Text]

TEST: Words = Text("notification.test"), Text("notification.test.body")

# Chats read mentions, markup and links in ASCII punctuation. Its full-width twins look alike, and are inert.
_FULL_WIDTH = {ord(mark): ord(mark) + 0xFEE0 for mark in string.punctuation if mark not in "-',"}


def for_device(kind: Kind, table: Table, player: str, now: float) -> Words:
    """Any kind but a result. The title names the player, since several may share the device."""
    name, others = _people(kind, table, player, _isolated)
    title = Text(f"notification.{kind}", name=name, others=others)
    if kind == "invitation":
        days = table.settings.days
        return title, Text("notification.slow_game", count=days) if days else Text("notification.open_now")
    if kind == "rematch":
        return title, Text("notification.rematch.body")
    if left := _time_left(table, now):
        return title, Text(f"notification.{kind}.body", others=others, left=left)
    return title, Text("notification.waiting", others=others)


def result_for_device(summary: Summary, player: str) -> Words:
    seats = [seat for seat, holder in enumerate(summary["holders"]) if holder == player]
    title = Text("notification.result", winners=_winners(summary, _isolated))
    if len(seats) == 1 and seats[0] in summary["winners"]:
        key = "notification.result.won" if len(summary["winners"]) == 1 else "notification.result.shared"
        title = Text(key, name=_name(summary["seats"][seats[0]], _isolated))
    return title, _scores(summary, _isolated)


def for_chat(kind: Kind, table: Table, holder: str, now: float) -> Text:
    name, others = _people(kind, table, holder, _inert)
    left = _time_left(table, now)
    if kind in ("turn", "reminder") and left is None:
        return Text("notification.turn", name=name)
    return Text(f"notification.chat.{kind}", name=name, others=others, left=left or "")


def result_for_chat(summary: Summary) -> Text:
    return Text(
        "notification.chat.result", winners=_winners(summary, _inert), scores=_scores(summary, _inert)
    )


def _inert(name: str) -> str:
    return name.translate(_FULL_WIDTH)


def _isolated(name: str) -> str:
    """Keeps a right-to-left name from reordering the numbers beside it."""
    return f"\u2068{name}\u2069" if any("\u0590" <= letter <= "\u08ff" for letter in name) else name


def _name(seat: Mapping[str, Any], shown: Callable[[str], str]) -> Name:
    if seat["name"]:
        return shown(seat["name"])
    return bot_name(seat["bot"], seat["bot_number"]) if seat["bot"] else Text(f"wonder.{seat['wonder']}")


def _people(kind: Kind, table: Table, holder: str, shown: Callable[[str], str]) -> tuple[Name, list[Name]]:
    """Who is told, and the others: who invites them, who wants the rematch, or whom they are playing."""
    if kind == "invitation":
        invitation, nameless = invitations.require_open(table, holder), Text("notification.friend")
        return shown(invitation.name or "") or nameless, [shown(invitation.by_name or "") or nameless]
    if kind == "rematch":
        own, others = table.seats[table.seats_of(holder)[0]], [s for s in table.seats if s.wants_rematch]
    else:
        own, others = table.seats[table.to_move or 0], [s for s in table.seats if not table.is_to_move(s)]
    name, *rest = (_name(seat_summary(table, seat), shown) for seat in (own, *others))
    return name, rest


def _winners(summary: Summary, shown: Callable[[str], str]) -> list[Name]:
    return [_name(summary["seats"][seat], shown) for seat in summary["winners"]]


def _scores(summary: Summary, shown: Callable[[str], str]) -> Text:
    ranked = sorted(zip(summary["scores"], summary["seats"], strict=True), key=lambda each: -each[0])
    scores = [Text("notification.score", name=_name(seat, shown), score=score) for score, seat in ranked]
    return Text("notification.scores", scores=scores)


def _time_left(table: Table, now: float) -> Text | None:
    """Of a slow game's turn. A few minutes are forgiven, so that a turn of 3 days does not start with 2."""
    if not (table.is_slow and table.deadline):
        return None
    left = table.deadline - now + 300
    if left >= 2 * DAY:
        return Text("notification.days", count=int(left // DAY))
    if left >= HOUR:
        return Text("notification.hours", count=int(left // HOUR))
    return Text("notification.minutes", count=max(1, int((table.deadline - now) // 60)))
