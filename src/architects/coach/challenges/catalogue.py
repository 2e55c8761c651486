"""The 21 challenges. Their words are in locales/*/challenges.json, and their ids are stored with games.

A wonder's first challenge is an ending that shows its power. The second is a whole game played to the
wonder's strength, and the third asks for that and a win over a stronger opponent.
After a change here, run `python -m benchmarks.challenges`.
"""

from architects.coach.challenges.challenge import Challenge
from architects.coach.challenges.prepared import Prepared, Side

_FINISH_NOW = {"finish": 5, "turns": 1, "win": 1}

_FAR_GLASS = Prepared(
    sides=(
        Side(3, "wood wood stone clay papyrus blue-3", top="wood"),
        Side(4, "blue-3 blue-3 stone", top="blue-3"),
        Side(3, "blue-3 blue-3 gear", victories=1, top="glass"),
        Side(4, "blue-3 shield clay", top="papyrus"),
    )
)
_ENGINEERING = Prepared(
    sides=(
        Side(3, "wood wood stone stone clay clay blue-3", top="stone"),
        Side(4, "blue-3 glass papyrus", top="blue-3", spent="gold"),
    ),
    row="decor engineering culture",
)
_SEEN_WOOD = Prepared(
    sides=(
        Side(3, "wood wood stone stone clay glass blue-cat", top="gold"),
        Side(4, "blue-3 clay papyrus", top="blue-3"),
    ),
    peek="wood",
)
_TOO_SOON = Prepared(
    sides=(
        Side(4, "wood stone clay", top="glass"),
        Side(2, "blue-3 blue-3 blue-3 blue-3 blue-3 blue-cat", "culture", victories=3, top="blue-3"),
    ),
)
_EMPTY_QUARRY = Prepared(
    sides=(
        Side(
            3,
            "wood wood stone clay papyrus blue-3",
            top="blue-3",
            spent="stone clay papyrus compass gear tablet",
        ),
        Side(4, "blue-3 blue-3 stone", top="shield", spent="wood glass gold"),
    ),
    peek="wood",
)
_BOTH_HANDS = Prepared(
    sides=(
        Side(3, "stone stone clay clay papyrus blue-cat", top="glass"),
        Side(4, "blue-3 wood stone", top="clay"),
    ),
    peek="gold",
)
_LAST_HORN = Prepared(
    sides=(
        Side(3, "wood wood stone clay papyrus glass", "architecture", top="wood"),
        Side(4, "shield shield blue-3 blue-3 blue-3 blue-3 stone", top="shield-1-horn"),
    ),
    flipped=2,
)

CHALLENGES = {
    challenge.id: challenge
    for challenge in (
        Challenge("alexandria", 1, 3, ("babylon", "olympia", "rhodes"), _FINISH_NOW, _FAR_GLASS),
        Challenge("alexandria", 2, 4, ("ephesus",), {"gold": 4, "finish": 5}),
        Challenge("alexandria", 3, 6, ("babylon", "ephesus", "giza", "olympia"), {"far_cards": 2, "win": 1}),
        Challenge("babylon", 1, 2, ("olympia",), _FINISH_NOW, _ENGINEERING),
        Challenge("babylon", 2, 3, ("giza",), {"tokens": 5}),
        Challenge("babylon", 3, 6, ("alexandria",), {"token_points": 12, "win": 1}),
        Challenge("ephesus", 1, 2, ("rhodes",), _FINISH_NOW, _SEEN_WOOD),
        Challenge("ephesus", 2, 3, ("olympia",), {"seen_draws": 2}),
        Challenge("ephesus", 3, 6, ("babylon",), {"resource_draws": 2, "win": 1}),
        Challenge("giza", 1, 1, ("babylon",), {"finish": 5, "win": 1}, _TOO_SOON),
        Challenge("giza", 2, 3, ("rhodes",), {"finish": 5, "turns": 25}),
        Challenge("giza", 3, 5, ("ephesus",), {"red_cards": 1, "finish": 5, "win": 1}),
        Challenge("halicarnassus", 1, 2, ("olympia",), _FINISH_NOW, _EMPTY_QUARRY),
        Challenge("halicarnassus", 2, 3, ("alexandria",), {"spent_at_once": 1}),
        Challenge("halicarnassus", 3, 6, ("babylon",), {"stages_in_a_turn": 2, "win": 1}),
        Challenge("olympia", 1, 2, ("alexandria",), _FINISH_NOW, _BOTH_HANDS),
        Challenge("olympia", 2, 3, ("giza",), {"cards_in_a_turn": 4}),
        Challenge("olympia", 3, 5, ("rhodes",), {"power_blue": 2, "win": 1}),
        Challenge("rhodes", 1, 2, ("ephesus",), {"battles": 1, **_FINISH_NOW}, _LAST_HORN),
        Challenge("rhodes", 2, 3, ("babylon",), {"victories": 4}),
        Challenge("rhodes", 3, 6, ("halicarnassus", "olympia"), {"victories": 6, "win": 1}),
    )
}
