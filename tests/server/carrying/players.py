"""What a player's page sends: answers, notes and files."""

import itertools
import json
from functools import cache
from pathlib import Path

from architects import Game
from architects.coach.puzzles.shipped import named_puzzle
from tests.entering import entries_of
from tests.games import finished

# A file of the first version, with every section. Never edit it: add another when the version rises.
SAMPLE = Path(__file__).parents[2] / "golden" / "player-1.json"
_numbers = itertools.count(1)


def sample():
    return json.loads(SAMPLE.read_bytes())


def answer(player, name, right, **more):
    """Returns when the puzzle comes back, if the answer has moved that."""
    body = {"id": f"a{next(_numbers)}", "position": named_puzzle(name).position, "name": name, "right": right}
    return player.call("/me/puzzles/answers", body | more)["memory"]


def save(player, kind, key, value, base=None, stamp=None):
    """Returns the outcome."""
    text = None if value is None else json.dumps(value)
    body = {"kind": kind, "key": key, "stamp": stamp or next(_numbers), "base": base, "value": text}
    return player.call("/me/notes", body)["outcome"]


def notes(player, kind):
    return {key: json.loads(note["value"]) for key, note in player.call(f"/me/notes/{kind}").items()}


def entered(*entries, **more):
    game = {"date": "2026-05-01T12:00:00.000Z", "names": ["Mei", "Bo"], "wonders": ["giza", "rhodes"]}
    return game | {"rules": {}, "entries": list(entries), "earlier": [], "turn": 1} | more


@cache
def box_game(seed=2):
    return finished(Game(wonders=["giza", "rhodes"], seed=seed))


def entered_whole(seed=2, **more):
    return entered(*entries_of(box_game(seed).record()), turn=None) | more
