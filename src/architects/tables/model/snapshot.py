"""Fills in the state message that `messages.py` declares, with only what each client may see."""

from functools import cached_property
from typing import Any

from architects.coach.feats import feats
from architects.coach.outlook import outlooks
from architects.coach.previews import previews
from architects.game import internal
from architects.game.game import Game
from architects.game.view import View
from architects.tables.model import invitations, messages, rematch_votes, standings
from architects.tables.model.claims import may_answer
from architects.tables.model.table import Claim, Seat, Standing, Table


class GameViews:
    """A cache of each seat's view of a game at one step, shared by all the state messages that show it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        onlooker = game.view(None)
        self.outlooks = outlooks(onlooker)
        self._public = onlooker.to_dict()
        self._seen: dict[int | None, messages.SeatView] = {}

    def seen_by(self, seat: int | None) -> messages.SeatView:
        if seat not in self._seen:
            if seat is not None and (seat == self.game.to_move or seat in self._public["seen_by"]):
                view = self.game.view(seat)
                self._seen[seat] = _with_previews(view, internal.view_as_dict(view, self._public))
            else:  # This seat knows no more than a watcher does.
                self._seen[seat] = {"view": self._public | {"seat": seat}, "previews": None}
        return self._seen[seat]

    def covered(self, seat: int) -> messages.SeatView | None:
        """The seat's view without the card it peeked at, for a shared device. None if it has not peeked."""
        if seat not in self._public["seen_by"]:
            return None
        view = internal.without_secret(self.game.view(seat))
        return _with_previews(view, view.to_dict())


def _with_previews(view: View, as_json: dict[str, Any]) -> messages.SeatView:
    return {"view": as_json, "previews": previews(view) if as_json["moves"] else None}


def seat_summary(table: Table, seat: Seat) -> messages.SeatSummary:
    number = standings.shown_number(table, seat)
    return {"name": seat.name, "bot": seat.bot, "bot_number": number, "wonder": seat.wonder or seat.picked}


def _claim(claim: Claim) -> messages.Claim:
    return {"number": claim.number, "seat_id": claim.seat_id, "name": claim.name}


class Snapshot:
    """Builds the state messages for one version of a table. Discard it after use: it takes much memory."""

    def __init__(self, table: Table, game: Game | None, now: float) -> None:
        self.table, self.game = table, game
        self._now, self._connected = now, table.connected

    def state(self, holder: str | None, events_from: int = 0) -> messages.TableState:
        table = self.table
        seats = table.seats_of(holder)
        shown, own = self._public.copy(), None
        if is_unranked := shown["terms"].hide_places_from(seats):
            shown["standings"] = []
        if table.claims:
            own = next((claim for claim in table.claims if claim.holder == holder), None)
            shown["claims"] = [
                _claim(claim) for claim in table.claims if may_answer(table, holder, claim, self._now)
            ]
        if table.invitations and holder in table.members:
            shown["invited"] = self._invited(holder)
        if table.waiting:
            shown["waiting"] = [
                {
                    "id": s.id,
                    "name": s.name,
                    "connected": s.holder in self._connected,
                    "yours": s.holder == holder,
                }
                for s in table.waiting
            ]
        return {
            "type": "state",
            "version": table.version,
            "table": shown,
            "you": {
                "seats": seats,
                "host": holder == table.host,
                "shared": len(seats) > 1,
                "claim": {"number": own.number, "seat_id": own.seat_id} if own else None,
            },
            "clock": self._turn_clock,
            "game": self._game(seats, events_from, is_unranked),
        }

    def _invited(self, holder: str | None) -> list[messages.Invited]:
        return [
            {
                "person": invitations.person_id(each.player),
                "name": each.name,
                "declined": each.status == "declined",
                "may_withdraw": invitations.may_withdraw(self.table, holder, each),
            }
            for each in self.table.invitations
            if each.status in ("open", "declined")
        ]

    def _rematch(self) -> messages.Rematch | None:
        if (tally := rematch_votes.tally(self.table)) is None:
            return None
        offer = self.table.rematch_offer
        return {
            "yes": [seat.id for seat in tally.yes],
            "no": [seat.id for seat in tally.no],
            "waiting": [seat.id for seat in tally.silent],
            "enough": tally.is_enough,
            "left": None if tally.silent_until is None else self._left(tally.silent_until),
            "refusal": offer.refusal if offer else None,
        }

    def _left(self, moment: float) -> float:
        return round(max(0, moment - self._now), 1)

    @cached_property
    def _views(self) -> GameViews | None:
        return GameViews(self.game) if self.game else None

    def _game(self, seats: list[int], events_from: int, is_unranked: bool) -> messages.Game | None:
        table, views = self.table, self._views
        if views is None or table.game_id is None:
            return None
        # Players who share a device get the public log, and the view of whichever had a turn most recently.
        mover, shared, seat = table.to_move, len(seats) > 1, seats[0] if seats else None
        if shared and mover is not None:
            seat = min(seats, key=lambda seat: (mover - seat) % len(table.seats))
        return {
            "id": table.game_id,
            "step": table.step,
            "events_from": events_from,
            "events": views.game.events(None if shared else seat, events_from),
            "since": max([table.seats[each].events_seen for each in seats]) if seats else None,
            "missed": table.missed_turns,
            **views.seen_by(seat),
            "covered": views.covered(seat) if shared and seat is not None else None,
            "outlook": views.outlooks[seat],
            "feats": self._feats,
            "unranked": is_unranked,
            "remark": self._remark,
        }

    @cached_property
    def _remark(self) -> messages.Remark | None:
        if not self.table.remarks:
            return None
        at, seat, kind, to = self.table.remarks[-1]
        return {"at": at, "seat": seat, "kind": kind, "to": to}

    @cached_property
    def _feats(self) -> list[list[messages.Feat]] | None:
        game = self.game
        if game is None or not game.is_over or not (self.table.help_given or self.table.terms.beginners):
            return None
        return [
            [{"kind": feat.kind, "count": feat.count} for feat in feats(game, seat)]
            for seat in range(len(self.table.seats))
        ]

    @cached_property
    def _turn_clock(self) -> messages.TurnClock | None:
        table, seconds = self.table, self.table.turn_seconds
        if table.deadline is None or seconds is None or table.to_move is None:
            return None
        if not table.person_to_move or table.is_called_off or not (table.attended or table.is_slow):
            return None
        return {"seat": table.to_move, "seconds": seconds, "left": self._left(table.deadline)}

    @cached_property
    def _public(self) -> messages.PublicTable:
        table = self.table
        unseated = (self._connected & table.members.keys()) - {seat.holder for seat in table.seats}
        seat_ids = {row.id: seat.id for seat in table.seats if (row := standings.row_of(table, seat))}
        ranked = sorted(table.standings, key=lambda row: (-row.wins, -row.points))
        return {
            "id": table.id,
            "code": table.public_code,
            "status": table.status,
            "settings": table.settings,
            "seats": [self._seat(seat) for seat in table.seats],
            "waiting": [],
            "host_connected": table.host in self._connected,
            "stand_in": table.has_stand_in,
            "hints": table.hints_are_on,
            "practice": table.practice,
            "family": bool(table.help_given),
            "help_given": table.help_given,
            "watchers": len(unseated) + sum(presence.watchers for presence in table.presence.values()),
            "round": table.round,
            "standings": [self._standing(row, seat_ids.get(row.id)) for row in ranked],
            "games": table.finished_games,
            "evening": table.arrangement.reference if table.arrangement else None,
            "occasion": table.occasion,
            "solo": table.is_solo,
            "called_off": table.is_called_off,
            "terms": table.terms,
            "unjoined": table.is_unjoined,
            "claims": [],
            "invited": [],
            "rematch": self._rematch(),
            "paused": table.turn_stage == "paused",
        }

    def _seat(self, seat: Seat) -> messages.Seat:
        return {
            "id": seat.id,
            **seat_summary(self.table, seat),
            "connected": seat.bot is not None or seat.holder in self._connected,
            "covered": seat.covered,
            "vacant": seat.is_vacant,
            "host": seat.holder == self.table.host,
            "owner": seat.holder == self.table.owner,
            "simple": seat.help.simple,
            "hints": self.table.has_hints(seat),
            "head_start": seat.help.head_start,
            "missed": seat.missed,
        }

    def _standing(self, row: Standing, seat_id: str | None) -> messages.Standing:
        return {
            "id": row.id,
            "seat_id": seat_id or f"left-{row.id}",
            "seated": seat_id is not None,
            "name": row.name,
            "bot": row.bot,
            "bot_number": standings.shown_number(self.table, row),
            "games": row.games,
            "wins": row.wins,
            "points": row.points,
        }
