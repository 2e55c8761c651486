"""The SQL tables of players. A change here needs a file in server/database/migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, String, Text
from sqlalchemy import Table as SqlTable

from architects.server.database.migrate import metadata

players = SqlTable(
    "players",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),  # Counts changes to the player and to all that is theirs.
    Column("name", Text),  # Null until a name is first needed.
    Column("name_key", Text),  # The name's `lookalike_key`, for signing in.
    Column("face", Text, nullable=False),
    Column("key_hash", String(64), nullable=False),
    Column("has_seen_key", Boolean, nullable=False),
    Column("is_helper", Boolean, nullable=False),  # The server's computer trusts them to let players in.
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Index("players_by_name", "name_key"),
    Index("players_by_last_visit", "seen_at"),
    Index("players_by_version", "version", "seen_at"),  # Finds those who never did anything.
)

# One row for each browser that a player is signed in on.
devices = SqlTable(
    "devices",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player_id", String(16), nullable=False),
    Column("token_hash", String(64), nullable=False),
    Column("user_agent", Text, nullable=False),
    Column("way_in", Text, nullable=False),
    Column("knows_key", Boolean, nullable=False),  # It was given the present key, or that was typed on it.
    # A merge leaves one browser with two rows. The spare, kept for its access tokens, names the other.
    Column("part_of", String(16)),
    # The hash of the secret in the sign-in link that it last showed, until that is used.
    Column("link_hash", String(64)),
    Column("link_made_at", Double),
    Column("created_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
    Index("devices_by_player", "player_id"),
    Index("devices_by_token", "token_hash", unique=True),
    Index("devices_by_link", "link_hash"),
)

# What each device has yet to be told of its player's new devices. A row outlasts the new device, so that
# signing out again hides nothing.
arrivals = SqlTable(
    "arrivals",
    metadata,
    Column("told", String(16), primary_key=True),
    Column("device_id", String(16), primary_key=True),
    Column("user_agent", Text, nullable=False),
    Column("way_in", Text, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Counts the wrong keys of the last hour: for a name, for an address, and for the two together.
wrong_keys = SqlTable(
    "wrong_keys",
    metadata,
    Column("id", String(64), primary_key=True),  # A hash of what is counted.
    Column("tries", Integer, nullable=False),
    Column("since", Double, nullable=False),
)

# Devices that ask to be let in as a player.
sign_in_requests = SqlTable(
    "sign_in_requests",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("number", Text, nullable=False),
    Column("holder", String(64), nullable=False),  # A yes makes this the new device's `token_hash`.
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    Column("user_agent", Text, nullable=False),
    Column("wrong_numbers", Integer, nullable=False),
    Column("declined_by", Text, nullable=False),  # The ids of the players who said no, with spaces between.
    Column("made_at", Double, nullable=False),
    Index("sign_in_requests_by_name", "name_key"),
)

# One row, whose version rises whenever a request of any kind is made or ended.
request_changes = SqlTable(
    "request_changes",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("version", Integer, nullable=False),
)


def player_topic(player_id: str) -> str:
    return f"{players.name}/{player_id}"
