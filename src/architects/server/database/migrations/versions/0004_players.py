"""Creates the SQL tables of players, and of all that is theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _players_and_devices()
    _seats_and_clubs()
    _results()
    _puzzles_and_notes()
    _deals_and_challenges()


def _players_and_devices() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text),
        sa.Column("face", sa.Text, nullable=False),
        sa.Column("key_hash", sa.String(64), nullable=False),
        sa.Column("has_seen_key", sa.Boolean, nullable=False),
        sa.Column("is_helper", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("players_by_name", "players", ["name_key"])
    op.create_index("players_by_last_visit", "players", ["seen_at"])
    op.create_index("players_by_version", "players", ["version", "seen_at"])
    op.create_table(
        "devices",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("player_id", sa.String(16), nullable=False),
        sa.Column("token_hash", sa.String(64), nullable=False),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("way_in", sa.Text, nullable=False),
        sa.Column("knows_key", sa.Boolean, nullable=False),
        sa.Column("part_of", sa.String(16)),
        sa.Column("link_hash", sa.String(64)),
        sa.Column("link_made_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player_id"])
    op.create_index("devices_by_token", "devices", ["token_hash"], unique=True)
    op.create_index("devices_by_link", "devices", ["link_hash"])
    op.create_table(
        "arrivals",
        sa.Column("told", sa.String(16), primary_key=True),
        sa.Column("device_id", sa.String(16), primary_key=True),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("way_in", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "wrong_keys",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "sign_in_requests",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("number", sa.Text, nullable=False),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False),
        sa.Column("user_agent", sa.Text, nullable=False),
        sa.Column("wrong_numbers", sa.Integer, nullable=False),
        sa.Column("declined_by", sa.Text, nullable=False),
        sa.Column("made_at", sa.Double, nullable=False),
    )
    op.create_index("sign_in_requests_by_name", "sign_in_requests", ["name_key"])
    op.create_table(
        "request_changes",
        sa.Column("id", sa.String(16), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
    )


def _seats_and_clubs() -> None:
    op.create_table(
        "access_tokens",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("device_id", sa.String(16), nullable=False),
    )
    op.create_index("access_tokens_by_device", "access_tokens", ["device_id"])
    op.create_table(
        "players_tables",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("table_id", sa.String(16), primary_key=True),
        sa.Column("listed_until", sa.Double, nullable=False),
    )
    op.create_index("players_tables_by_listing", "players_tables", ["player_id", "listed_until"])
    op.create_table(
        "players_clubs",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("club_id", sa.String(16), primary_key=True),
    )


def _results() -> None:
    op.add_column("games", sa.Column("hinted", sa.Integer))
    op.create_table(
        "results",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("game_id", sa.String(16), primary_key=True),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("kind", sa.String(8)),
        sa.Column("occasion", sa.String(64)),
        sa.Column("shows_skill", sa.Integer, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )
    op.create_index("results_by_time", "results", ["player_id", "finished_at", "game_id"])
    op.create_index("results_by_kind", "results", ["player_id", "kind", "finished_at", "game_id"])
    op.create_index("results_by_skill", "results", ["player_id", "shows_skill", "finished_at", "game_id"])
    op.create_index("results_by_game", "results", ["game_id"])
    op.create_index("results_by_occasion", "results", ["occasion"])
    op.create_table(
        "totals",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("is_behind", sa.Boolean, nullable=False),
        sa.Column("document", sa.Text, nullable=False),
    )


def _puzzles_and_notes() -> None:
    op.create_table(
        "lessons",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("game_id", sa.String(16), primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("accuracy", sa.Double),
        sa.Column("themes", sa.Text, nullable=False),
    )
    op.create_index("lessons_by_time", "lessons", ["player_id", "finished_at"])
    op.create_table(
        "puzzles",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("puzzle_id", sa.String(16), primary_key=True),
        sa.Column("history", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.String(16)),
        sa.Column("seat", sa.Integer),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("missed", sa.Boolean, nullable=False),
        sa.Column("first_answers", sa.Text),
    )
    op.create_index("puzzles_by_due", "puzzles", ["player_id", "due_at"])
    op.create_table(
        "notes",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("note_id", sa.String(16), primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("stamp", sa.BigInteger, nullable=False),
        sa.Column("device_id", sa.String(16)),
        sa.Column("game_id", sa.String(16)),
        sa.Column("value", sa.Text, nullable=False),
    )


def _deals_and_challenges() -> None:
    op.create_table(
        "deal_secret",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.String(64), nullable=False),
    )
    op.create_table(
        "deal_levels",
        sa.Column("day", sa.String(10), primary_key=True),
        sa.Column("scores", sa.Text, nullable=False),
    )
    op.create_table(
        "deal_tries",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("game_id", sa.String(16), primary_key=True),
        sa.Column("day", sa.String(10), nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.Column("own", sa.Integer),
        sa.Column("rival", sa.Integer),
        sa.Column("won", sa.Integer),
        sa.Column("counts", sa.Integer, nullable=False),
        sa.Column("imported", sa.Integer, nullable=False),
    )
    op.create_index("deal_tries_by_player", "deal_tries", ["player_id", "day"])
    op.create_index("deal_tries_by_day", "deal_tries", ["day"])
    op.create_index("deal_tries_by_game", "deal_tries", ["game_id"])
    op.create_table(
        "challenges_done",
        sa.Column("player_id", sa.String(16), primary_key=True),
        sa.Column("challenge", sa.String(32), primary_key=True),
        sa.Column("game_id", sa.String(16), nullable=False),
    )
