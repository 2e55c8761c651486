"""Stores the requests to be let in as a player, and announces a change to the requests of any kind."""

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from architects.players.model.requests import Request
from architects.players.sql.schema import request_changes, sign_in_requests
from architects.server import quota
from architects.server.database.notices import Notice, publish
from architects.server.database.upsert import dialect_insert
from architects.server.player_names import lookalike_key

REQUESTS_TOPIC = f"{request_changes.name}/all"
_MOST_READ = 50


class SignInRequest(Request):
    id: str
    name: str
    user_agent: str
    wrong_numbers: int = 0
    declined_by: str = ""


def announce(connection: Connection) -> None:
    """Tell the server's own computer that a request has been made or has ended."""
    first = dialect_insert(request_changes, connection).values(id="all", version=1)
    raised = first.on_conflict_do_update(
        index_elements=["id"], set_={"version": request_changes.c.version + 1}
    )
    publish(
        [(Notice(REQUESTS_TOPIC, connection.scalar(raised.returning(request_changes.c.version))), None)],
        connection,
    )


def topic_of(request_id: str) -> str:
    return f"{sign_in_requests.name}/{request_id}"


def add(request: SignInRequest, connection: Connection) -> None:
    quota.charge(quota.ROW_BYTES)
    row = request.model_dump() | {"version": 1, "name_key": lookalike_key(request.name)}
    connection.execute(insert(sign_in_requests), row)
    announce(connection)


def remove(request_id: str, connection: Connection) -> bool:
    """Returns False if the request has ended already."""
    if not connection.execute(delete(sign_in_requests).where(sign_in_requests.c.id == request_id)).rowcount:
        return False
    publish([(Notice(topic_of(request_id), None), None)], connection)
    announce(connection)
    return True


def count_wrong_number(request_id: str, connection: Connection) -> int:
    raised = update(sign_in_requests).values(wrong_numbers=sign_in_requests.c.wrong_numbers + 1)
    counted = raised.where(sign_in_requests.c.id == request_id).returning(sign_in_requests.c.wrong_numbers)
    return connection.scalar(counted) or 0


def note_decline(request_id: str, player: str, connection: Connection) -> list[str]:
    """Returns all the players who have declined the request."""
    declined_by = sign_in_requests.c.declined_by
    noted = update(sign_in_requests).filter_by(id=request_id).values(declined_by=declined_by + f" {player}")
    return (connection.scalar(noted.returning(declined_by)) or "").split()


def made_since(since: float, connection: Connection, name: str | None = None) -> list[SignInRequest]:
    """The newest requests, or only those for this name."""
    of_name = [] if name is None else [sign_in_requests.c.name_key == lookalike_key(name)]
    return _read(connection, sign_in_requests.c.made_at >= since, *of_name)


def made_before(cutoff: float, connection: Connection) -> list[SignInRequest]:
    return _read(connection, sign_in_requests.c.made_at < cutoff)


def with_id(request_id: str, since: float, connection: Connection) -> list[SignInRequest]:
    """A list of one, or an empty list."""
    return _read(connection, sign_in_requests.c.id == request_id, sign_in_requests.c.made_at >= since)


def _read(connection: Connection, *conditions: ColumnElement[bool]) -> list[SignInRequest]:
    query = select(sign_in_requests).where(*conditions).order_by(sign_in_requests.c.made_at.desc())
    return [SignInRequest(**row) for row in connection.execute(query.limit(_MOST_READ)).mappings()]
