"""A play: a game with the real box, saved from the score pad for each player who took part."""

from typing import Annotated

from pydantic import Field

from architects.locales import Problem, Text
from architects.profiles.model.result import Finisher, Result, Timestamp
from architects.rules.components import MAX_SEATS
from architects.server.fields import AccessTokenText, StrictModel
from architects.study.outside_records import cleaned_names
from architects.study.score_pad import Pad

MOST_DEVICE_PLAYERS = 50
# The page makes the id, so that saving twice makes one play. No game's id starts with a zero.
PlayId = Annotated[str, Field(max_length=16, pattern="^0[a-z0-9]{15}$")]
Column = Annotated[int, Field(ge=0, lt=MAX_SEATS)] | None  # None for a player who did not take part.


class PlayOnDevice(StrictModel):
    game: PlayId
    # The tokens of the device's other players. Holding one is what allows a change to their results.
    others: Annotated[list[AccessTokenText], Field(max_length=MOST_DEVICE_PLAYERS, default_factory=list)]


class SavedPlay(PlayOnDevice):
    pad: Pad
    finished: Timestamp
    # The asker's column, then each of the others'. A play in which nobody has a column is deleted.
    seats: Annotated[list[Column], Field(min_length=1, max_length=MOST_DEVICE_PLAYERS + 1)]

    def results(self) -> list[Result | None]:
        """The result for each of `seats`. Raises a `Problem` if the pad cannot be right."""
        columns, taken = self.pad.players, [seat for seat in self.seats if seat is not None]
        is_whole = len(self.seats) == len(self.others) + 1 and all(seat < len(columns) for seat in taken)
        if not is_whole or len(set(taken)) < len(taken):
            raise Problem(Text("play.bad_columns"))
        scored = self.pad.scored()
        if scored.faults:
            raise Problem(scored.faults[0].text)
        names = cleaned_names([column.name for column in columns], len(columns))
        seats = [
            Finisher(name=name, wonder=column.wonder, score=score["total"] if score else 0, place=place)
            for name, column, score, place in zip(names, columns, scored.scores, scored.places, strict=True)
        ]
        play = Result(game=self.game, finished=self.finished, kind="box", seats=seats, pad=self.pad)
        return [None if seat is None else play.model_copy(update={"seat": seat}) for seat in self.seats]
