"""Turns the note of an entered game that is over into a record, for the player's results."""

from typing import Any, NamedTuple

from architects.game.entered_game import EnteredGame
from architects.game.records.narrator import record_of
from architects.game.replay import Replay
from architects.game.settings import read_rules
from architects.profiles.model.notes import Entered, Note
from architects.server.json_text import decode
from architects.study.outside_records import cleaned_record


class BoxGame(NamedTuple):
    record: dict[str, Any]
    seat: int
    played: float


def box_game(note: Note) -> BoxGame | None:
    """None unless the note is of a finished game in which the player has said which seat was theirs."""
    if note.kind != "entered":
        return None
    entered = Entered.model_validate_json(note.value)
    if entered.turn is not None or entered.seat is None or entered.seat >= len(entered.wonders):
        return None
    game = EnteredGame(entered.wonders, read_rules(entered.rules), entered.entries)
    if game.question.kind != "over":
        return None
    # As the page uploads it for a review, so that both get the same id.
    record = record_of(game.narrator) | {"names": entered.names, "date": decode(note.value)["date"]}
    return BoxGame(cleaned_record(Replay(record)), entered.seat, max(0, entered.date.timestamp()))
