"""The one function that builds what a client is sent. It lists what is allowed, and nothing else goes."""

import time
from functools import cached_property
from typing import Any

from architects import coach
from architects.game.game import Game
from architects.tables.model.members import may_answer
from architects.tables.model.table import Seat, Table

Json = dict[str, Any]


class GameViews:
    """A game at one step. Each seat's view of it is built once, however many states show it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._seen: dict[int | None, Json] = {}

    def seen_by(self, seat: int | None) -> Json:
        if seat not in self._seen:
            onlookers, outlooks = self._public
            seen = {"view": onlookers | {"seat": seat}, "previews": None, "outlook": outlooks[seat]}
            to_move = seat is not None and seat == self.game.to_move
            if to_move or seat in onlookers["seen_by"]:  # The other seats know just what an onlooker does.
                view = self.game.view(seat)
                seen |= {
                    "view": view._beyond(onlookers),
                    "previews": coach.previews(view) if to_move else None,
                }
            self._seen[seat] = seen
        return self._seen[seat]

    @cached_property
    def _public(self) -> tuple[Json, dict[int | None, Json]]:
        view = self.game.view(None)
        return view.to_dict(), coach.outlooks(view)


class Snapshot:
    """A table at one version."""

    def __init__(self, table: Table, position: GameViews | None) -> None:
        self.table = table
        self.position = position

    def state(self, holder: str | None, events_from: int = 0) -> Json:
        table = self.table
        seats = table.seats_of(holder)
        answerable = [claim for claim in table.claims if may_answer(table, holder, claim)]
        own = next((claim for claim in table.claims if claim.holder == holder), None)
        claims = [{"number": claim.number, "seat_id": claim.seat_id} for claim in answerable]
        return {
            "type": "state",
            "version": table.version,
            "table": self._public | {"claims": claims},
            "you": {
                "seats": seats,
                "host": holder == table.host,
                "shared": len(seats) > 1,
                "claim": own and {"number": own.number, "seat_id": own.seat_id},
            },
            "clock": self._clock(),
            "game": self._game(seats, events_from),
        }

    def _game(self, seats: list[int], events_from: int) -> Json | None:
        if self.position is None:
            return None
        # People who pass one device all read its log.
        reader = seats[0] if len(seats) == 1 else None
        return {
            "id": self.table.game_id,
            "step": self.table.step,
            "events_from": events_from,
            "events": self.position.game.events(reader, events_from),
            **self.position.seen_by(self._seat_in_view(seats)),
        }

    def _seat_in_view(self, seats: list[int]) -> int | None:
        table = self.table
        if not seats:
            return None
        if table.to_move is None:
            return seats[0]
        to_move = table.to_move
        return min(seats, key=lambda seat: (to_move - seat) % len(table.seats))

    def _clock(self) -> Json | None:
        table = self.table
        if table.deadline is None or table.to_move is None or not table.is_attended:
            return None
        seat = table.seats[table.to_move]
        if seat.bot or seat.covered:
            return None
        left = round(max(0, table.deadline - time.time()), 1)
        return {"seat": table.to_move, "seconds": table.settings.clock, "left": left}

    @cached_property
    def _public(self) -> Json:
        table = self.table
        ranked = sorted(table.seats, key=lambda seat: (-seat.wins, -seat.points))
        unseated = [h for h in table.members if not table.seats_of(h) and table.is_connected(h)]
        return {
            "id": table.id,
            "code": table.code,
            "status": table.status,
            "settings": table.settings.model_dump(),
            "seats": [self._seat(seat) for seat in table.seats],
            "hints": table.hints_are_on,
            "practice": table.practice,
            "watchers": len(unseated) + sum(presence.watchers for presence in table.presence.values()),
            "round": table.round,
            "standings": [
                {"seat_id": seat.id, "games": seat.games, "wins": seat.wins, "points": seat.points}
                for seat in ranked
                if seat.games
            ],
            "games": table.finished_games,
        }

    def _seat(self, seat: Seat) -> Json:
        return {
            "id": seat.id,
            "name": seat.name,
            "bot": seat.bot,
            "wonder": seat.wonder or seat.picked,
            "connected": seat.bot is not None or self.table.is_connected(seat.holder),
            "covered": seat.covered,
            "vacant": seat.bot is None and seat.holder is None,
            "host": seat.holder == self.table.host,
        }
