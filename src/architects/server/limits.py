"""Every limit and timeout that can be set with `--limit`."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from architects.locales import Problem, Text
from architects.locales.typed_text import quoted, tidy

HOUR = 3600
DAY = 24 * HOUR
_LARGEST = 10**9


@dataclass(frozen=True)
class Limits:
    """See docs/hosts/server.md. Per-address limits are high enough for a club behind one router."""

    message_bytes: int = 8192
    upload_bytes: int = 4 * 1024 * 1024
    player_file_bytes: int = 192 * 1024 * 1024
    list_bytes: int = 128 * 1024
    json_depth: int = 16
    messages_per_minute: int = 600
    requests_per_minute: int = 3000
    new_tables_per_minute: int = 100
    stored_bytes_per_day: int = 32 * 1024 * 1024
    imported_bytes_per_day: int = 256 * 1024 * 1024
    wrong_codes_per_minute: int = 30
    wrong_codes_per_day: int = 300
    new_players_per_minute: int = 100
    wrong_keys_per_name: int = 10  # In an hour, as is the next.
    wrong_keys_per_address: int = 60
    sign_in_requests_per_address: int = 15  # In `claim_seconds`.
    sockets_per_address: int = 500
    sockets_per_table: int = 100
    sockets: int = 10_000
    tables_in_memory: int = 5000
    bot_threads: int = 4
    review_threads: int = 4
    bot_seconds: int = 10
    job_seconds: int = 60
    hints_waiting: int = 50
    analyses_waiting: int = 50
    reviews_waiting: int = 20
    player_files_waiting: int = 3
    hello_seconds: int = 10
    idle_seconds: int = 60
    host_absence_seconds: int = 60
    claim_seconds: int = 600
    lobby_seconds: int = 7 * DAY
    code_seconds: int = 7 * DAY
    slow_idle_seconds: int = 30 * DAY  # Takes the place of the last two at a slow table.
    slow_grace_seconds: int = 12 * HOUR
    upload_seconds: int = 30 * DAY
    unused_player_seconds: int = 30 * DAY
    unused_club_seconds: int = 90 * DAY
    deleted_club_seconds: int = 30 * DAY
    process_seconds: int = 8
    check_seconds: int = 2
    outbox_seconds: int = 30
    slow_check_seconds: int = 5

    @classmethod
    def parse(cls, settings: Iterable[str]) -> "Limits":
        """Read `name=number` settings, as typed on the command line."""
        names = [field.name for field in fields(cls)]
        chosen = {}
        for setting in settings:
            name, _, number = (part.strip() for part in tidy(setting).partition("="))
            name = name.replace("-", "_")
            if name not in names:
                raise Problem(Text("serve.unknown_limit", name=quoted(name), names=names))
            if not (number.isdecimal() and len(number) <= 10 and 1 <= int(number) <= _LARGEST):
                raise Problem(Text("serve.bad_limit", name=name, value=quoted(number), most=_LARGEST))
            chosen[name] = int(number)
        return cls(**chosen)
