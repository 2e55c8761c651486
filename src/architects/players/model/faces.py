"""The faces that a player can have. `page/art/faces.js` draws them."""

import secrets
from collections.abc import Sequence
from typing import Literal, get_args

Face = Literal[
    "cat",
    "waving-cat",
    "starry-cat",
    "crowned-cat",
    "alexandria",
    "babylon",
    "ephesus",
    "giza",
    "halicarnassus",
    "olympia",
    "rhodes",
    "helmet",
    "lyre",
    "lotus",
    "gem",
    "amphora",
    "compass",
    "shield",
]
FACES: tuple[Face, ...] = get_args(Face)


def rarest_face(taken: Sequence[str]) -> Face:
    """One of the faces that the fewest have, so that the nameless players of a home can be told apart."""
    fewest = min(map(taken.count, FACES))
    return secrets.choice([face for face in FACES if taken.count(face) == fewest])
