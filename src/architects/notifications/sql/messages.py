"""Reads the table and the device of a notification that is due, and makes the message to send, if any."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from architects.locales import Text
from architects.notifications.model import occasions, wording
from architects.notifications.sql import subscriptions
from architects.notifications.sql.outbox import CHAT, Notification
from architects.notifications.sql.subscriptions import KeyPair, Subscription
from architects.server.database.damaged_rows import parsing_row
from architects.server.json_text import decode
from architects.study.sql.schema import games
from architects.tables.model.table import Table
from architects.tables.sql import home_lists, maintenance
from architects.tables.sql.loading import read_table
from architects.tables.sql.schema import tables

_LOOK_AGAIN_SECONDS = 30


class PushMessage(NamedTuple):
    subscription: Subscription
    key_pair: KeyPair
    payload: dict[str, str | int]  # What `page/service-worker/main.js` is given.
    seconds_to_live: int
    is_urgent: bool


class ChatMessage(NamedTuple):
    text: Text
    path: str  # Of the page to link to.


class Later(NamedTuple):
    due_at: float


class Sender(NamedTuple):
    """The process that asks, and how long another may be silent before its connections count as gone."""

    process: str
    dead_after: float


def prepare(
    notification: Notification, now: float, sender: Sender, connection: Connection
) -> PushMessage | ChatMessage | Later | None:
    """None if the notification is out of date, or nobody is left to tell."""
    kind, holder, subscription = notification.kind, notification.holder, None
    if notification.expires_at <= now:
        return None
    if notification.target != CHAT:
        if (subscription := subscriptions.of_device(notification.target, connection)) is None:
            return None
        if subscription.not_before > now:
            return Later(subscription.not_before)
        holder = subscription.player  # A merge may have changed it.
        if kind == "test":
            return _push(notification, subscription, wording.TEST, True, now, connection)

    table = _table(notification.table_id, now, sender, connection)
    if table is None:
        return None
    holder = table.heirs.get(holder, holder)
    if not occasions.is_still_true(kind, notification.moment, holder, table):
        return None
    deadline = table.deadline if table.is_slow else None
    if kind in ("turn", "reminder"):
        # One who is looking may yet leave without moving. After an outage, a deadline may yet be extended.
        if table.is_looking(holder) or (deadline and deadline <= now):
            return Later(now + _LOOK_AGAIN_SECONDS)
        notification = notification._replace(expires_at=deadline or notification.expires_at)
    elif subscription and table.is_looking(holder):
        return None

    summary = _summary(occasions.game_at(notification.moment), connection) if kind == "result" else None
    if subscription is None:
        text = wording.result_for_chat(summary) if summary else wording.for_chat(kind, table, holder, now)
        # A lobby's link would let anybody in the group take the seat. The home page has the invitation.
        return ChatMessage(text, "/" if kind == "invitation" else f"/t/{table.id}")
    words = (
        wording.result_for_device(summary, holder)
        if summary
        else wording.for_device(kind, table, holder, now)
    )
    is_urgent = kind == "reminder" or (kind != "result" and not table.is_slow)
    return _push(notification, subscription, words, is_urgent, now, connection)


def _table(table_id: str, now: float, sender: Sender, connection: Connection) -> Table | None:
    """The table, without the people who were connected to a process that has died since."""
    row = connection.execute(select(tables).filter_by(id=table_id)).first()
    if row is None:
        return None
    table = read_table(row)
    if table.presence.keys() - {sender.process}:
        since = now - sender.dead_after
        alive = {sender.process, *maintenance.processes_since(since, connection)}
        table.presence = {
            key: each for key, each in table.presence.items() if key in alive or each.since > since
        }
    return table


def _summary(game_id: str, connection: Connection) -> wording.Summary:
    with parsing_row(game_id):
        summary: wording.Summary = decode(
            connection.scalar(select(games.c.summary).filter_by(id=game_id)) or ""
        )
    return summary


def _push(
    notification: Notification,
    subscription: Subscription,
    words: wording.Words,
    is_urgent: bool,
    now: float,
    connection: Connection,
) -> PushMessage | None:
    if (key_pair := subscriptions.key_pair(connection)) is None:
        return None
    title, body = (text.render(subscription.language) for text in words)
    payload: dict[str, str | int] = {
        "id": notification.id,
        "kind": notification.kind,
        "title": title,
        "body": body,
        "lang": Text("language.tag").render(subscription.language),
        "table": notification.table_id,
        "player": subscription.player,
        "tag": f"{notification.tag}/{subscription.player}",
        "badge": _waiting_turns(subscription.player, now, connection),
    }
    return PushMessage(subscription, key_pair, payload, int(notification.expires_at - now), is_urgent)


def _waiting_turns(player: str, now: float, connection: Connection) -> int:
    listed = home_lists.open_tables(player, now, connection)["tables"]
    return sum(each["your_turn"] for each in listed if each["days"])
