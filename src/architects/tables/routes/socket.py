"""The WebSocket of a table."""

from fastapi import APIRouter, WebSocket

from architects.server import keys
from architects.server.fields import StrictModel
from architects.server.json_text import encode
from architects.server.push.messages import Envelope, Hello
from architects.server.push.session import Session
from architects.tables.live.service import TablesDep
from architects.tables.live.viewer import Viewer
from architects.tables.model.commands import COMMAND
from architects.tables.model.messages import Ack, Beat

router = APIRouter(prefix="/api/v1")

# These messages count extra against the rate limit: `sync` resends the log, and `react` shows to everyone.
_COSTS = {"sync": 10, "react": 10}


class Visibility(StrictModel):
    """A player whose page is hidden stays connected, but is sent notifications."""

    hidden: bool = False


class TableHello(Hello, Visibility):
    pass


@router.websocket("/tables/{table}/socket")
async def table_socket(table: str, websocket: WebSocket, tables: TablesDep) -> None:
    session = Session(websocket)

    async def serve(hello: TableHello) -> None:
        async with tables.access.watch(session, hello.token, table, follows_holder=True) as watch:
            viewer = Viewer(watch.holder, session, may_watch=keys.is_players_token(hello.token))
            viewer.on_new_holder, viewer.is_hidden = watch.expect, hello.hidden
            await follow(viewer, hello.token)

    async def follow(viewer: Viewer, token: str | None) -> None:
        async def answer(envelope: Envelope, data: bytes) -> None:
            if envelope.type == "sync":
                room.show(viewer)
                return
            if envelope.type == "visibility":
                room.set_hidden(viewer, Visibility.model_validate_json(data).hidden)
                return
            step = room.table.step
            version = await tables.command(room, viewer.holder, COMMAND.validate_json(data))
            if room.table.step > step:
                session.rate_limit.refund()  # Successful moves do not count against the rate limit.
            session.send(encode(Ack(type="ack", id=envelope.id, version=version)))

        async with tables.visit(table, viewer, token) as room:
            await session.answer_commands(
                answer, lambda: Beat(type="beat", version=room.table.version), _COSTS
            )

    await session.run(TableHello, serve)
