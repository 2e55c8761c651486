"""One WebSocket connection to a table. Tracks which game events the client has been sent."""

from collections.abc import Callable

from architects.game import internal
from architects.server.json_text import encode
from architects.server.push.session import Session
from architects.tables.model.snapshot import Snapshot
from architects.tables.model.table import Table


class Viewer:
    def __init__(self, holder: str | None, session: Session, may_watch: bool = False) -> None:
        """With `may_watch`, a holder who has nothing at the table watches until they do."""
        self.holder = None if may_watch else holder
        self.on_new_holder: Callable[[str | None], None] = lambda holder: None
        self._watching_as = holder if may_watch else None
        self.session = session
        self.is_hidden = False  # Its tab is in the background, or its phone is locked.
        self._log: tuple[str | None, list[int]] | None = None
        self._events_sent = 0

    def follow_holder(self, table: Table) -> None:
        """Keep up if this socket's player sits down on another device, or its guest becomes a player."""
        if self.holder is None:
            if self._watching_as in table.members:
                self.holder = self._watching_as
        elif self.holder not in table.members and table.heirs.get(self.holder) in table.members:
            self.holder = table.heirs[self.holder]
            self.on_new_holder(self.holder)

    def start_over(self) -> None:
        self._log = None

    def show(self, snapshot: Snapshot, encoded: dict[tuple[str | None, int], str]) -> None:
        """Send the snapshot. `encoded` caches the JSON for viewers who get the same message."""
        log = (snapshot.table.game_id, snapshot.table.seats_of(self.holder))
        key = (self.holder, self._events_sent if log == self._log else 0)
        if key not in encoded:
            encoded[key] = encode(snapshot.state(*key))
        self._log = log
        self._events_sent = internal.event_count(snapshot.game) if snapshot.game else 0
        self.session.send_state(encoded[key])
