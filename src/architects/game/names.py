"""What records and people call the things that the rules number."""

from collections.abc import Iterable, Sequence

from architects.rules.components import Card, Switch, Token, Wonder

CARDS = tuple(card.name.lower().replace("_", "-") for card in Card)
TOKENS = tuple(token.name.lower() for token in Token)
WONDERS = tuple(wonder.name.lower() for wonder in Wonder)
SWITCHES = tuple(switch.name.lower() for switch in Switch)
STAGES = ("2-different", "2-same", "3-different", "3-same", "4-different")
CENTRAL_DECK = "central"
SCORE_PARTS = ("stages", "blue", "military", "tokens", "cat")


def counted(names: Sequence[str], counts: Iterable[int]) -> dict[str, int]:
    """{"wood": 2}, from a count for each kind."""
    return {name: count for name, count in zip(names, counts, strict=False) if count}


def listed(names: Sequence[str], counts: Iterable[int]) -> list[str]:
    """["wood", "wood"], from a count for each kind."""
    return [name for name, count in zip(names, counts, strict=False) if count for _ in range(count)]


def bits(number: int) -> list[int]:
    """The seats or stages that a number has a bit for."""
    return [place for place in range(number.bit_length()) if number >> place & 1]
