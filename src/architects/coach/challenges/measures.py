"""What a challenge's goals count, worked out from a game's events. The player has the first seat."""

from collections.abc import Callable, Iterator
from functools import cached_property

from architects.game import names
from architects.game.game import Game
from architects.game.records.narrator import Event
from architects.rules.components import STAGE_EFFECT

PLAYER = 0
RESOURCES = (*names.COLOURS["grey"], "gold")


class Story:
    """A game so far, as the player knows it."""

    def __init__(self, game: Game) -> None:
        self.view = game.view(PLAYER)
        self.own = self.view.players[PLAYER]
        self.events = game.events(PLAYER)

    @cached_property
    def turns(self) -> list[list[Event]]:
        """What the player did in each of their turns, the one in progress included."""
        turns: list[list[Event]] = []
        for event in self.events:
            if event.get("seat") == PLAYER and event["type"] == "turn":
                turns.append([])
            elif event.get("seat") == PLAYER:
                turns[-1].append(event)
        return turns

    @cached_property
    def takes(self) -> list[Event]:
        return [event for turn in self.turns for event in turn if event["type"] == "take"]

    @property
    def power_takes(self) -> list[Event]:
        return [take for take in self.takes if take["via"] == "wonder"]

    @property
    def powers_left(self) -> int:
        """How often the wonder's power can still pay off: its unbuilt stages, and those built this turn."""
        effects = STAGE_EFFECT[names.WONDERS.index(self.own.wonder)]
        this_turn = self.turns[-1] if self.view.to_move == PLAYER else []
        settled = set(self.own.built) - {event["stage"] for event in this_turn if event["type"] == "build"}
        return sum(
            bool(has) and stage not in settled for stage, has in zip(names.STAGES, effects, strict=True)
        )


def _far_cards(story: Story) -> int:
    in_reach = (story.own.left_deck, story.own.right_deck, names.CENTRAL_DECK)
    return sum(take["deck"] not in in_reach for take in story.power_takes)


def _seen_draws(story: Story) -> int:
    """The cards that Ephesus's power drew after the player had peeked at them."""
    count, has_seen = 0, False
    for event in story.events:
        is_own = event.get("seat") == PLAYER
        if event["type"] == "peek":
            has_seen |= is_own
        elif event["type"] == "take" and event["deck"] == names.CENTRAL_DECK:
            count += has_seen and is_own and event["via"] == "wonder"
            has_seen = False
    return count


def _spent_at_once(story: Story) -> Iterator[bool]:
    """For each card that the power took: whether one of its kind paid for something later in that turn."""
    for turn in story.turns:
        for index, event in enumerate(turn):
            if event["type"] == "take" and event["via"] == "wonder":
                yield any(event["card"] in later.get("paid", ()) for later in turn[index:])


def _most_in_a_turn(kind: str, story: Story) -> int:
    return max((sum(event["type"] == kind for event in turn) for turn in story.turns), default=0)


def _taken(cards: tuple[str, ...], takes: list[Event]) -> int:
    return sum(take["card"] in cards for take in takes)


MEASURES: dict[str, Callable[[Story], int]] = {
    "win": lambda story: PLAYER in story.view.winners,
    "finish": lambda story: len(story.own.built),
    "turns": lambda story: len(story.turns),
    "gold": lambda story: _taken(("gold",), story.takes),
    "red_cards": lambda story: _taken(names.COLOURS["red"], story.takes),
    "tokens": lambda story: len(story.own.tokens),
    "token_points": lambda story: story.own.score["tokens"],
    "victories": lambda story: story.own.victories,
    "battles": lambda story: sum(
        event["type"] == "battle" and event["won"][PLAYER] > 0 for event in story.events
    ),
    "cards_in_a_turn": lambda story: _most_in_a_turn("take", story),
    "stages_in_a_turn": lambda story: _most_in_a_turn("build", story),
    "far_cards": _far_cards,
    "seen_draws": _seen_draws,
    "resource_draws": lambda story: _taken(RESOURCES, story.power_takes),
    "power_blue": lambda story: _taken(names.COLOURS["blue"], story.power_takes),
    "spent_at_once": lambda story: sum(_spent_at_once(story)),
}
# These measures are limits: a goal is to stay at or under its number.
LIMITS = ("turns", "red_cards")
# These rise only through the wonder's power, and by at most this much at each use.
PER_POWER = {"far_cards": 1, "seen_draws": 1, "spent_at_once": 1, "resource_draws": 1, "power_blue": 2}
