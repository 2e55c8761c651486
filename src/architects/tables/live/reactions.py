"""Sends a seat's reaction to everybody at the table, on every process. Reactions are not stored."""

from functools import partial

from architects.locales import Text
from architects.server.context import Context
from architects.server.database.notices import Notice, publish
from architects.server.errors import Forbidden
from architects.server.json_text import encode
from architects.tables.live.room import Room
from architects.tables.model import members, messages
from architects.tables.model.commands import Reaction
from architects.tables.sql.schema import table_topic


async def react(context: Context, room: Room, holder: str, reaction: Reaction) -> None:
    table = room.table
    members.require_member(table, holder)
    if not (seats := table.seats_of(holder)):
        raise Forbidden(Text("table.watching"))
    seat = next((seat for seat in seats if seat == table.to_move), seats[0])
    message = encode(messages.Reacted(type="reaction", seat=seat, reaction=reaction))
    if context.database.is_postgresql and (others := table.presence.keys() - {context.channels.process}):
        notice = Notice(table_topic(table.id), table.version, message)
        await context.database.run(partial(publish, [(notice, others)]))
    else:
        room.broadcast(message)
