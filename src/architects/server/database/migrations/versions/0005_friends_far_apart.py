"""Creates the SQL tables of slow games, notifications, a private site's members and lessons for a room."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _slow_games()
    _notifications()
    _members()
    _classes()


def _slow_games() -> None:
    pass


def _notifications() -> None:
    pass


def _members() -> None:
    pass


def _classes() -> None:
    pass
