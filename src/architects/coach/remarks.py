"""Remarks: what the animals of the ten levels say during a game.

Each remark follows from something that everybody has just seen, so it tells no secret and gives no advice.
The words are the page's, in `locales/*/remarks.json`.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from architects.bots.levels import NUMBERED_LEVELS
from architects.coach.outlook import outlook
from architects.game import internal, names
from architects.game.game import Game
from architects.game.records.narrator import Event
from architects.rules.components import RESOURCES


class Remark(NamedTuple):
    at: int  # How many events the game had, once the move that prompted the remark was made.
    seat: int
    kind: str
    to: int | None  # The person who is spoken to, if any.


Bots: TypeAlias = Sequence[str | None]  # Each seat's bot, or None for a person.
_Topic: TypeAlias = tuple[str, int, int | None]  # Something to say: (kind, speaker, person spoken to).

# What may be said between the greeting and the farewell, each once a game at most, and how often a chance
# to say it is taken. Common things are mostly passed over, to leave room for rare ones.
CHANCES = {
    "you_almost": 1.0,
    "almost": 1.0,
    "wanted": 0.6,
    "battle_lost": 0.5,
    "battle_won": 0.5,
    "cat_lost": 0.4,
    "you_built": 0.3,
    "built": 0.25,
    "cat": 0.25,
    "token": 0.2,
}
FAREWELLS = ("won", "won_narrowly", "lost", "lost_narrowly", "goodbye")
KINDS = ("hello", *CHANCES, *FAREWELLS)

MOST_A_GAME = 6  # The greeting counts, and the farewell does not.
QUIET_EVENTS_A_SEAT = 11  # The silence after a remark: about three rounds, at any size of table.
NARROW_POINTS = 3
_ALMOST = len(names.STAGES) - 1


def remark_on(before: Game, after: Game, bots: Bots, said: Sequence[Remark], game_id: str) -> Remark | None:
    """What an animal says about the move from `before` to `after`, given what was `said` in this game.

    `game_id` stands in for chance, so the same game always gets the same remarks.
    """
    animals = [seat for seat, bot in enumerate(bots) if bot in NUMBERED_LEVELS]
    if not animals:
        return None
    at = internal.event_count(after)
    if said and at - said[-1].at < QUIET_EVENTS_A_SEAT * len(bots) and not after.is_over:
        return None

    def roll(subject: str) -> float:
        return zlib.crc32(f"{subject} {at} {game_id}".encode()) % 1000 / 1000

    # Of several animals that could speak, the one that has been quiet for longest does.
    spoke = {remark.seat: remark.at for remark in said}
    animals.sort(key=lambda seat: (spoke.get(seat, -1), roll(str(seat))))
    if after.is_over:
        kind, seat, to = _farewell(after, bots, animals)
        return Remark(at, seat, kind, to)
    if not said and None in bots:
        # The greeting waits for a person's first move, when somebody is sure to be looking.
        return Remark(at, animals[0], "hello", None) if bots[before.to_move or 0] is None else None

    # The last remark is kept for a wonder that is nearly finished.
    left, told = MOST_A_GAME - len(said), {remark.kind for remark in said}
    kinds = [
        kind
        for kind, chance in CHANCES.items()
        if kind not in told and left > (chance < 1) and roll(kind) < chance
    ]
    if not kinds:
        return None
    topics = [
        topic
        for event in after.events(None, internal.event_count(before))
        for topic in _topics(event, before, after, bots, animals, kinds)
        if topic[0] in kinds
    ]
    if not topics:
        return None
    kind, seat, to = min(topics, key=lambda topic: kinds.index(topic[0]))
    return Remark(at, seat, kind, to)


def _topics(
    event: Event, before: Game, after: Game, bots: Bots, animals: list[int], kinds: list[str]
) -> Iterator[_Topic]:
    """What could be said of one event. Facts that are slow to check are checked only for these `kinds`."""
    if event["type"] == "battle":
        shields = event["shields"]
        for animal in animals:
            if event["won"][animal]:
                yield "battle_won", animal, None
            elif any(shields[(animal + side) % len(bots)] > shields[animal] for side in (-1, 1)):
                yield "battle_lost", animal, None
    if event["type"] not in ("build", "progress", "take"):
        return
    seat = event["seat"]
    is_animal, is_person = seat in animals, bots[seat] is None
    if event["type"] == "build":
        standing = len(after.view(None).players[seat].built)
        if is_animal and standing <= _ALMOST:
            yield "almost" if standing == _ALMOST else "built", seat, None
        if is_person and standing <= _ALMOST:
            yield "you_almost" if standing == _ALMOST else "you_built", animals[0], seat
    elif event["type"] == "progress":
        if is_animal:
            yield "token", seat, None
    elif event.get("cat"):
        if is_animal:
            yield "cat", seat, None
        if (holder := before.view(None).cat) in animals and holder is not None:
            yield "cat_lost", holder, seat if is_person else None
    elif is_person and "wanted" in kinds and event["deck"] != names.CENTRAL_DECK:
        for animal in animals:
            if _could_have_built(before, animal, event["deck"], event["card"]):
                yield "wanted", animal, seat


def _could_have_built(game: Game, seat: int, deck: str, card: str) -> bool:
    """Whether `card` lay face up on one of the seat's two decks, and was all that it needed for a stage."""
    kind = names.CARDS.index(card)
    if kind >= RESOURCES:
        return False
    view = game.view(None)  # A view is a copy, so the card can be put into the seat's hand.
    player = view.players[seat]
    if deck not in (player.left_deck, player.right_deck) or view.decks[deck].top != card:
        return False
    internal.states_of(view)[0].players[seat].cards[kind] += 1
    return any(None not in need["slots"] for need in outlook(view)["needs"][seat])


def _farewell(game: Game, bots: Bots, animals: list[int]) -> _Topic:
    """The best-placed animal has the last word."""
    scores, winners = game.scores, game.winners
    animal = max(animals, key=lambda seat: (seat in winners, scores[seat]))
    if winners == [animal]:
        margin = scores[animal] - max(score for seat, score in enumerate(scores) if seat != animal)
        return "won_narrowly" if margin <= NARROW_POINTS else "won", animal, None
    if len(winners) == 1 and bots[winners[0]] is None:
        margin = scores[winners[0]] - scores[animal]
        return "lost_narrowly" if margin <= NARROW_POINTS else "lost", animal, winners[0]
    return "goodbye", animal, None
